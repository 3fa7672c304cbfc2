#include "flatstyle.h"

#include "widgets/drawing/icons.h"
#include "widgets/drawing/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace opmend {
namespace {

void paintPlate(QPainter *painter, const QRect &rect, const QBrush &fill, const QPen &outline,
                double radius = 5)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void paintStroke(QPainter *painter, QPointF centre, QPolygonF points, const QColor &colour)
{
    points.translate(centre);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(points);
    painter->restore();
}

/// How much of the text's colour a control takes on under the mouse.
double pressure(const QStyleOption *option)
{
    if (!(option->state & QStyle::State_Enabled))
        return 0;
    if (option->state & QStyle::State_Sunken)
        return 0.14;
    return option->state & QStyle::State_MouseOver ? 0.07 : 0;
}

QColor outlineOf(const QStyleOption *option, const Theme &theme)
{
    return option->state & QStyle::State_HasFocus ? theme.selection
                                                  : mixed(theme.divider, theme.border, 0.5);
}

bool isMainButton(const QStyleOption *option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    return button && (button->features & QStyleOptionButton::DefaultButton)
           && (option->state & QStyle::State_Enabled);
}

void paintCheckBox(const QStyleOption *option, QPainter *painter, const Theme &theme)
{
    const bool isOn = option->state & QStyle::State_On;
    const QColor accent =
        option->state & QStyle::State_Enabled ? Theme::light().selection : theme.border;
    paintPlate(painter, option->rect, isOn ? accent : theme.box, isOn ? accent : theme.edge, 3);
    if (isOn)
        paintStroke(painter, QRectF(option->rect).center(), {{{-3.5, 0}, {-1, 2.8}, {3.5, -2.8}}},
                    Qt::white);
}

void paintTab(const QStyleOption *option, QPainter *painter, const Theme &theme)
{
    const QRect &rect = option->rect;
    painter->fillRect(rect, mixed(theme.chrome, theme.text, pressure(option)));
    if (option->state & QStyle::State_Selected)
        painter->fillRect(rect.left() + 4, rect.bottom() - 1, rect.width() - 8, 2, theme.selection);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("Fusion")
{}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                              QPainter *painter, const QWidget *widget) const
{
    const Theme theme = Theme::current();
    const QRect &rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand: {
        const QColor fill = isMainButton(option) ? Theme::light().selection : theme.box;
        return paintPlate(painter, rect, mixed(fill, theme.text, pressure(option)),
                          isMainButton(option) ? fill : outlineOf(option, theme));
    }
    case PE_PanelButtonTool: {
        QColor tint = option->state & State_On ? theme.selection : theme.text;
        tint.setAlphaF(float(pressure(option) + (option->state & State_On ? 0.14 : 0)));
        return paintPlate(painter, rect, tint, Qt::NoPen);
    }
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame && frame->lineWidth > 0)
            paintPlate(painter, rect, theme.box, outlineOf(option, theme));
        return;
    case PE_Frame:
    case PE_FrameTabWidget:
        return paintPlate(painter, rect, Qt::NoBrush,
                          widget && widget->isWindow() ? theme.border : theme.divider, 0);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return paintCheckBox(option, painter, theme);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10,
                                 theme.divider);
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(rect, theme.divider);
    case PE_IndicatorTabClose:
        return themedIcon("close").paint(painter, rect.adjusted(3, 3, -3, -3));
    case PE_PanelStatusBar:
        return painter->fillRect(rect.left(), rect.top(), rect.width(), 1, theme.divider);
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const Theme theme = Theme::current();
    const QRect &rect = option->rect;
    if (element == CE_TabBarTabShape) {
        paintTab(option, painter, theme);
    } else if (element == CE_ToolBar) {
        // Only the window's own is a band of its own; the others lie on their panel.
        if (widget && widget->parentWidget() && widget->parentWidget()->inherits("QMainWindow"))
            painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.divider);
    } else if (element == CE_Splitter) {
        painter->fillRect(rect, theme.divider);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, theme.box);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.divider);
    } else if (element == CE_MenuBarEmptyArea
               || (element == CE_MenuBarItem && !(option->state & State_Selected))) {
        painter->fillRect(rect, theme.chrome);
        if (element == CE_MenuBarItem)
            // NOLINTNEXTLINE(bugprone-parent-virtual-call): Fusion underlines it
            QCommonStyle::drawControl(element, option, painter, widget);
    } else if (element == CE_PushButtonLabel && isMainButton(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton *>(option);
        label.palette.setColor(QPalette::ButtonText, Qt::white);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const Theme theme = Theme::current();
    if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme.box);
        paintPlate(
            painter,
            subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
            mixed(theme.border, theme.text, 2 * pressure(option)), Qt::NoPen, 3);
    } else if (control == CC_ComboBox) {
        paintPlate(painter, option->rect, theme.box, outlineOf(option, theme));
        paintStroke(painter,
                    QRectF(subControlRect(control, option, SC_ComboBoxArrow, widget)).center(),
                    {{{-3.5, -1.5}, {0, 2}, {3.5, -1.5}}}, theme.faintText);
    } else if (control == CC_SpinBox) {
        paintPlate(painter, option->rect, theme.box, outlineOf(option, theme));
        for (const auto &[part, tip] : {std::pair(SC_SpinBoxUp, -1.5), {SC_SpinBoxDown, 1.5}})
            paintStroke(painter, QRectF(subControlRect(control, option, part, widget)).center(),
                        {{{-3, -tip}, {0, tip}, {3, -tip}}}, theme.faintText);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

/// A scroll bar has no arrows.
QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option,
                                SubControl part, const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    const bool isUpright = bar->orientation == Qt::Vertical;
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint shift = isUpright ? QPoint(0, arrow) : QPoint(arrow, 0);
    QStyleOptionSlider longer = *bar;
    longer.rect.adjust(0, 0, 2 * shift.x(), 2 * shift.y());
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-shift);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return usual + QSize(10, 2);
    case CT_ToolButton:
        return usual + QSize(4, 2);
    case CT_ItemViewItem:
    case CT_LineEdit:
        return usual + QSize(0, 3);
    default:
        return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                           const QWidget *widget) const
{
    switch (metric) {
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
        return 1;
    case PM_ScrollBarExtent:
        return 11;
    case PM_ToolBarIconSize:
        return 18;
    case PM_TabBarTabShiftVertical:
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *result) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption *option,
                              const QWidget *widget) const
{
    if (icon == SP_LineEditClearButton)
        return themedIcon("close");
    return icon == SP_CommandLink ? themedIcon("example")
                                  : QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace opmend
