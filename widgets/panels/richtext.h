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

    /// Models bring their own text, which must not make us read files.
    QVariant loadResource(int, const QUrl &) override { return {}; }

protected:
    void wheelEvent(QWheelEvent *event) override;
};

} // namespace opmend
