// Labels and buttons that take any text in any width without cutting it off.
#pragma once

#include <QLabel>
#include <QPushButton>

namespace opmend {

/// One line of plain text. What does not fit ends in "…", and is in the tooltip.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(const QString &text = {}, Qt::TextElideMode mode = Qt::ElideRight);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Qt::TextElideMode m_mode;
};

/// Its text goes on in further lines.
class WrappingButton : public QPushButton
{
    Q_OBJECT

public:
    explicit WrappingButton(const QString &text);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QString m_text;
};

/// Plain text that wraps, also inside a long name.
QLabel *wrappingLabel(const QString &text, QPalette::ColorRole colour = QPalette::WindowText);
void setWrappingText(QLabel *label, const QString &text);
void makeBold(QWidget *widget);

} // namespace opmend
