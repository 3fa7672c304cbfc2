#include "applicationtheme.h"

#include "flatstyle.h"
#include "widgets/drawing/theme.h"

#include <QApplication>
#include <QPalette>

namespace opmend {
namespace {

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.box, theme.chrome);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mixed(theme.faintText, theme.chrome, 0.35));
    }
    palette.setColor(QPalette::Base, theme.box);
    palette.setColor(QPalette::AlternateBase, theme.background);
    palette.setColor(QPalette::ToolTipBase, theme.box);
    palette.setColor(QPalette::PlaceholderText, theme.faintText);
    palette.setColor(QPalette::Link, theme.selection);
    palette.setColor(QPalette::Mid, theme.divider);
    palette.setColor(QPalette::Highlight, mixed(theme.box, theme.selection, 0.24));
    palette.setColor(QPalette::HighlightedText, theme.text);
    return palette;
}

} // namespace

void applyTheme(const QString &name)
{
    // Ours replaces the system's palette, which can therefore be read only once.
    static const bool isSystemDark = Theme::current().isDark;
    if (!qobject_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const bool isDark = name == "dark" || (name != "light" && isSystemDark);
    QApplication::setPalette(paletteOf(isDark ? Theme::dark() : Theme::light()));
}

} // namespace opmend
