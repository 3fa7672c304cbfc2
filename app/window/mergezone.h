// The place to drop a model on in order to merge it, while one is dragged over the window.
#pragma once

#include <QLabel>

namespace opmend {

class MergeZone : public QLabel
{
    Q_OBJECT

public:
    explicit MergeZone(QWidget *window);

    /// Over the lower part of `graph`.
    void offerOn(const QWidget *graph);
    /// `position` is in the window. It lights up while that lies on it.
    bool aimAt(QPoint position);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool m_isAimedAt = false;
};

} // namespace opmend
