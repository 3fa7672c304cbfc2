#include "theme.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace opmend {

QIcon Swatch::icon() const
{
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(pixmap.rect().adjusted(1, 1, -1, -1), 7, 7);
    QFont font = sceneFont(TextStyle::Title);
    font.setPixelSize(22);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(pixmap.rect(), Qt::AlignCenter, glyph);
    return pixmap;
}

Theme Theme::light()
{
    return {false, 0xf6f7f9, 0xffffff, 0xaab1bc, 0x1c2128, 0x646d7a, 0x7d8693, 0x1f6feb};
}

Theme Theme::current()
{
    if (QGuiApplication::palette().window().color().lightness() >= 128)
        return light();
    return {true, 0x1b1e23, 0x282c34, 0x555d6b, 0xe6e9ee, 0x9ba4b2, 0x808a99, 0x58a6ff};
}

Swatch Theme::calm(const QString &title, const QString &glyph, const QColor &hue) const
{
    const auto mix = [](int from, int to) { return (2 * from + to) / 3; };
    return {title, glyph,
            QColor(mix(box.red(), hue.red()), mix(box.green(), hue.green()),
                   mix(box.blue(), hue.blue())),
            text};
}

Swatch Theme::neutral() const
{
    return calm({}, {}, 0x8da2c0);
}

Swatch Theme::terminal() const
{
    return {{}, {}, isDark ? 0x5b6575 : 0x47505e, Qt::white};
}

// The hues follow Okabe and Ito's palette for colour-blind readers.
Swatch Theme::swatch(Verdict verdict) const
{
    const QString title = verdictTitle(verdict);
    switch (verdict) {
    case Verdict::Folded:
        return {title, "≡", background, faintText, false, true};
    case Verdict::Supported:
        return calm(title, "✔", 0x5fb596);
    case Verdict::Fallback:
        return {title, "↪", 0x8fcdf2, 0x0b2a3d};
    case Verdict::Unknown:
        return calm(title, "?", 0x77717f);
    case Verdict::Doubtful:
        return {title, "▲", 0xf2bd42, 0x332400, true};
    case Verdict::Unsupported:
        return {title, "✖", 0xcf3f14, Qt::white, true};
    case Verdict::Invalid:
        break;
    }
    return {title, "⊘", 0x9c2472, Qt::white, true};
}

Swatch Theme::swatch(const Finding &finding) const
{
    Swatch result = swatch(finding.verdict);
    if (finding.source == Finding::Source::Runtime)
        result.title = finding.severity() == Severity::Error ? Tr::tr("Fails") : Tr::tr("Suspect");
    return result;
}

QString Theme::countsText(const VerdictCounts &counts) const
{
    QStringList parts;
    for (const Verdict verdict : allVerdicts) {
        if (verdict > Verdict::Supported && counts[size_t(verdict)] > 0)
            parts += QString("%1 %L2").arg(swatch(verdict).glyph).arg(counts[size_t(verdict)]);
    }
    return parts.join("  ");
}

Swatch Theme::swatch(Constness constness) const
{
    const QString title = constnessTitle(constness);
    switch (constness) {
    case Constness::Constant:
        return {title, "=", 0x00795a, Qt::white};
    case Constness::StaticShape:
        return {title, "#", 0x8fcdf2, 0x0b2a3d};
    case Constness::DynamicDims:
        return {title, "↔", 0xf2bd42, 0x332400};
    case Constness::Data:
        break;
    }
    return calm(title, "●", 0x8da2c0);
}

QFont sceneFont(TextStyle style)
{
    QFont font = QGuiApplication::font();
    switch (style) {
    case TextStyle::Title:
        font.setPixelSize(13);
        break;
    case TextStyle::Body:
        font.setPixelSize(11);
        break;
    case TextStyle::Small:
        font.setPixelSize(10);
        break;
    }
    font.setBold(style == TextStyle::Title);
    // Hinted widths do not scale with the zoom, and would overflow their boxes.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

TextMeasure sceneMeasure()
{
    const std::array fonts{sceneFont(TextStyle::Title), sceneFont(TextStyle::Body),
                           sceneFont(TextStyle::Small)};
    return [fonts](const QString &text, TextStyle style) {
        return QFontMetricsF(fonts[size_t(style)]).horizontalAdvance(text);
    };
}

} // namespace opmend
