#include "fitting.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTextLayout>
#include <QToolTip>

namespace opmend {

ElidedLabel::ElidedLabel(const QString &text, Qt::TextElideMode mode)
    : m_mode(mode)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

QSize ElidedLabel::sizeHint() const
{
    const int height =
        fontMetrics().height() + contentsMargins().top() + contentsMargins().bottom();
    return QSize(QLabel::sizeHint().width() + 2, height).boundedTo(maximumSize());
}

QSize ElidedLabel::minimumSizeHint() const
{
    return sizeHint().boundedTo({6 * fontMetrics().averageCharWidth(), QWIDGETSIZE_MAX});
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text()) <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(),
                       "<p>" + text().toHtmlEscaped() + "</p>", this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.drawText(contentsRect(), int(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), m_mode, contentsRect().width()));
}

WrappingButton::WrappingButton(const QString &text)
    : QPushButton(QString(text).replace('&', "&&"))
    , m_text(text)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAutoDefault(false);
}

void WrappingButton::resizeEvent(QResizeEvent *)
{
    const int padding = menu() ? 48 : 28;
    QTextLayout layout(m_text, font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(width() - padding, 60));
        lines += m_text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    setText(lines.join('\n').replace('&', "&&"));
}

QLabel *wrappingLabel(const QString &text, QPalette::ColorRole colour)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(colour);
    setWrappingText(label, text);
    return label;
}

void setWrappingText(QLabel *label, const QString &text)
{
    constexpr int longestWord = 22;
    constexpr QChar zeroWidthSpace(0x200b);
    QString breakable;
    int length = 0;
    for (const QChar sign : text) {
        length = sign.isSpace() ? 0 : length + 1;
        const bool isAtHump = (sign.isUpper() || sign == '_') && length > longestWord / 2 + 1;
        if ((isAtHump || length > longestWord) && !sign.isLowSurrogate()) {
            breakable += zeroWidthSpace;
            length = isAtHump ? 1 : longestWord / 2;
        }
        breakable += sign;
        if (sign == u'×' && length > 2) {
            breakable += zeroWidthSpace;
            length = 0;
        }
    }
    label->setText(breakable);
}

void makeBold(QWidget *widget)
{
    QFont font = widget->font();
    font.setBold(true);
    widget->setFont(font);
}

} // namespace opmend
