#include "breadcrumbs.h"

#include "core/model/queries.h"

#include <QEvent>

namespace opmend {

Breadcrumbs::Breadcrumbs(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::RichText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(this, &QLabel::linkActivated, this, [this](const QString &link) {
        if (link.startsWith('g'))
            emit graphChosen({link.mid(1).toUInt()});
        else if (link.startsWith('s'))
            emit scopeChosen(link.mid(1).toInt());
        else
            emit focusDismissed();
    });
}

void Breadcrumbs::showPath(const Scene &scene, int scope, bool isFocused)
{
    const Model &model = scene.model;
    m_isFocused = isFocused;
    m_crumbs.clear();
    for (; scope > 0; scope = (*scene.scopes)[scope].parent)
        m_crumbs.prepend({'s' + QString::number(scope), display((*scene.scopes)[scope].name)});
    m_crumbs.prepend({{}, graphLabel(model, scene.graph)});
    for (GraphId id = scene.graph; id != model.mainGraph();) {
        id = model.parent(id) ? model.parent(id) : model.mainGraph();
        m_crumbs.prepend({'g' + QString::number(id.index), graphLabel(model, id)});
    }
    fit();
}

/// The longest names get shorter until all fit, so that each can still be clicked.
void Breadcrumbs::fit()
{
    const auto link = [this](const QString &target, const QString &text) {
        return "<a style='text-decoration: none; color: " + palette().link().color().name()
               + "' href='" + target + "'>" + text + "</a>";
    };
    const QString dismissal =
        m_isFocused ? link("all", tr("✕ Show all nodes")) + " &nbsp; " : QString();
    const int letter = fontMetrics().averageCharWidth();
    for (int longest = 40 * letter; longest > 0; longest -= 2 * letter) {
        QStringList parts;
        for (const Crumb &crumb : std::as_const(m_crumbs)) {
            const QString text =
                fontMetrics().elidedText(crumb.text, Qt::ElideMiddle, longest).toHtmlEscaped();
            parts += crumb.link.isEmpty() ? "<b>" + text + "</b>" : link(crumb.link, text);
        }
        setText(dismissal + parts.join(" › "));
        if (sizeHint().width() <= width())
            return;
    }
}

void Breadcrumbs::resizeEvent(QResizeEvent *)
{
    fit();
}

void Breadcrumbs::changeEvent(QEvent *event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fit();
}

} // namespace opmend
