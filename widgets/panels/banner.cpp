#include "banner.h"

#include "fixbuttons.h"
#include "widgets/drawing/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace opmend {

Banner::Banner(bool isDismissable, QWidget *parent)
    : QFrame(parent)
    , m_icon(new QLabel(this))
    , m_text(new QLabel(this))
    , m_buttons(new QHBoxLayout)
{
    setAutoFillBackground(true);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(100);
    auto *close = new QToolButton(this);
    close->setText("✕");
    close->setAccessibleName(tr("Dismiss"));
    close->setAutoRaise(true);
    close->setVisible(isDismissable);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto *columns = new QHBoxLayout(this);
    columns->setContentsMargins(8, 4, 4, 4);
    columns->addWidget(m_icon);
    columns->addWidget(m_text, 1);
    columns->addLayout(m_buttons);
    columns->addWidget(close);
    hide();
}

void Banner::showMessage(Tone tone, const QString &text)
{
    constexpr std::array verdicts{Verdict::Unknown, Verdict::Supported, Verdict::Doubtful,
                                  Verdict::Unsupported};
    const Theme theme = Theme::current();
    const Swatch swatch = theme.swatch(verdicts[size_t(tone)]);
    QPalette colours = palette();
    colours.setColor(QPalette::Window, theme.calm({}, {}, swatch.fill).fill);
    colours.setColor(QPalette::WindowText, theme.text);
    setPalette(colours);
    m_icon->setPixmap(swatch.icon().pixmap(18));
    m_tone = tone;
    m_text->setText(text.left(1200));
    clearLayout(m_buttons);
    show();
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
    return m_text->text();
}

} // namespace opmend
