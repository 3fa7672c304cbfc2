// Selectable HTML that is as tall as its text.
#pragma once

#include <QTextBrowser>

namespace opmend {

/// Unlike QLabel, it breaks long names anywhere.
class RichText : public QTextBrowser
{
    Q_OBJECT

public:
    explicit RichText(QWidget *parent = nullptr);

    /// A longer text scrolls.
    void setMostLines(int count);
    QSize minimumSizeHint() const override { return {60, 0}; }

    /// Models bring their own text, which must not make us read files.
    QVariant loadResource(int, const QUrl &) override { return {}; }

protected:
    void wheelEvent(QWheelEvent *event) override;

private:
    int m_mostHeight = QWIDGETSIZE_MAX;
};

} // namespace opmend
