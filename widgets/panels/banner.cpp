#include "banner.h"

#include "fixbuttons.h"
#include "richtext.h"
#include "widgets/drawing/icons.h"
#include "widgets/drawing/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace opmend {

Banner::Banner(bool isDismissable, QWidget *parent)
    : QFrame(parent)
    , m_text(new RichText(this))
    , m_buttons(new QHBoxLayout)
{
    m_text->setMostLines(5);
    m_text->setFocusPolicy(Qt::ClickFocus);
    auto *close = new QToolButton(this);
    close->setIcon(themedIcon("close"));
    close->setAccessibleName(tr("Dismiss"));
    close->setAutoRaise(true);
    close->setVisible(isDismissable);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto *columns = new QHBoxLayout(this);
    columns->setContentsMargins(34, 6, 4, 6);
    columns->addWidget(m_text, 1);
    columns->addLayout(m_buttons);
    columns->addWidget(close);
    hide();
}

void Banner::showMessage(Tone tone, const QString &text)
{
    constexpr std::array verdicts{Verdict::Unknown, Verdict::Supported, Verdict::Doubtful,
                                  Verdict::Unsupported};
    m_tone = tone;
    showVerdict(verdicts[size_t(tone)], text);
}

void Banner::showVerdict(Verdict verdict, const QString &text)
{
    m_verdict = verdict;
    m_text->setPlainText(text.left(1200));
    clearLayout(m_buttons);
    show();
    update();
}

void Banner::paintEvent(QPaintEvent *)
{
    const Theme theme = Theme::current();
    const Swatch swatch = theme.swatch(m_verdict);
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), mixed(theme.box, swatch.fill, swatch.standsOut ? 0.18 : 0.6));
    swatch.icon().paint(&painter, QRect(9, std::min((height() - 18) / 2, 12), 18, 18));
}

void Banner::addButton(const QString &text, const std::function<void()> &handler)
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, [this, handler] {
        hide();
        handler();
    });
    m_buttons->addWidget(button);
}

QString Banner::text() const
{
    return m_text->toPlainText();
}

} // namespace opmend
