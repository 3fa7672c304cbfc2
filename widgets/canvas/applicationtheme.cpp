#include "applicationtheme.h"

#include "widgets/drawing/theme.h"

#include <QApplication>
#include <QPalette>

namespace opmend {

void applyTheme(const QString &name)
{
    if (name != "light" && name != "dark")
        return;
    // Other styles paint with colours of their own.
    QApplication::setStyle("Fusion");
    const bool isDark = name == "dark";
    QPalette palette(QColor(isDark ? 0x353a44 : 0xefefef), QColor(isDark ? 0x24282f : 0xefefef));
    QApplication::setPalette(palette);
    const Theme theme = Theme::current();
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.edge);
    }
    palette.setColor(QPalette::Base, theme.box);
    palette.setColor(QPalette::AlternateBase, theme.background);
    palette.setColor(QPalette::ToolTipBase, theme.box);
    palette.setColor(QPalette::PlaceholderText, theme.faintText);
    palette.setColor(QPalette::Link, theme.selection);
    palette.setColor(QPalette::Highlight, Theme::light().selection);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setPalette(palette);
}

} // namespace opmend
