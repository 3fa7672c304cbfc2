#include "canvasmenus.h"

#include "core/editing/nodedraft.h"
#include "core/model/queries.h"
#include "core/ops/portnames.h"
#include "core/rewrite/offers.h"
#include "widgets/panels/rewritetitles.h"
#include "workspace.h"

#include <QMenu>

namespace opmend {
namespace {

QString menuText(const std::string &name)
{
    return display(name).right(48).replace('&', "&&");
}

void addRewrites(QMenu &menu, Workspace &workspace)
{
    EditController *edits = workspace.edits();
    const Diagnosis &diagnosis = *workspace.graphView()->diagnosis();
    const std::vector<NodeId> nodes = edits->nodes();
    const std::vector<NodeId> similar =
        nodes.size() == 1 ? edits->nodesLike(nodes.front()) : std::vector<NodeId>();
    constexpr int mostAtTop = 3;
    QMenu *holder = &menu;
    const auto offer = [&](const QString &text, const Command &command) {
        holder->addAction(text, edits, [=] { edits->run(command); });
    };
    for (int count = 0; const auto &[rule, fitting] : rulesFor(diagnosis, nodes)) {
        if (count++ == mostAtTop)
            holder = menu.addMenu(Tr::tr("Other Forms"));
        const QString title = markedIfInexact(rule->title.text(), rule->exactness);
        offer(nodes.size() == 1 ? title : QString("%1 (%2)").arg(title).arg(fitting.size()),
              {"rewrite", rule->id, fitting});
        if (similar.size() > 1)
            offer(Tr::tr("%1 (all %2)").arg(title).arg(similar.size()),
                  {"rewrite", rule->id, similar});
    }
}

} // namespace

void showContextMenu(Workspace &workspace, QPoint position)
{
    const GraphView &view = *workspace.graphView();
    if (!view.diagnosis())
        return;
    QMenu menu(&workspace);
    addRewrites(menu, workspace);
    menu.addSeparator();

    const size_t count = view.selection()->nodes().size();
    const ValueId value = view.selection()->value();
    const bool isComputed =
        value && view.diagnosis()->analysis->constness(value) != Constness::Constant;
    const std::vector<std::pair<const char *, bool>> entries{
        {"edit", count > 0 || value},
        {"editAsText", count > 0},
        {"rename", bool(value)},
        {"addNode", count <= 1},
        {"insertNode", bool(value)},
        {"bypass", count == 1},
        {"delete", count > 0 || value},
        {"copy", count > 0},
        {"paste", count <= 1},
        {nullptr, true},
        {"showValues", bool(value)},
        {"whyNotConstant", isComputed},
        {"tensorMenu", bool(value)},
        {"focusMenu", count > 0 || value},
        {"collapse", count > 0},
        {nullptr, true},
        {"keep", count > 0},
        {"extract", count > 0},
        {"splitAfter", count == 1},
        {"copyName", bool(view.selection()->place())}};
    for (const auto &[name, isOffered] : entries) {
        if (!name)
            menu.addSeparator();
        else if (isOffered)
            menu.addAction(workspace.action(name));
    }
    menu.exec(position);
}

void showConnectionMenu(Workspace &workspace, ValueId source, const Scene::Box *target,
                        QPoint position)
{
    EditController *edits = workspace.edits();
    if (!target)
        return edits->addNode("add-node", source);
    const Model model = workspace.graphView()->scene()->model;
    const Place place = target->place;
    if (target->kind == Scene::Box::Kind::Group
        || (place.node && place.node == model.value(source).producer))
        return;
    if (!place.node)
        return edits->run({"substitute", {}, {}, {place.value, source}});

    QMenu menu(&workspace);
    const Node &node = model.node(place.node);
    const OperatorInfo *info = operatorIn(model, node.graph, display(node.qualifiedOp()));
    const bool isOpenEnded = !info || (!info->inputs.empty() && info->inputs.back().isVariadic);
    const size_t count = std::max(node.inputs.size() + isOpenEnded, info ? info->inputs.size() : 0);
    for (size_t i = 0; i < std::min<size_t>(count, 30); ++i) {
        const QString input = inputLabel(node, info, i);
        const QString text = node.input(i)
                                 ? Tr::tr("As input %1, in place of %2")
                                       .arg(input, menuText(model.value(node.input(i)).name))
                                 : Tr::tr("As input %1").arg(input);
        menu.addAction(text, edits,
                       [=] { edits->run({"connect", QString::number(i), {place.node}, {source}}); })
            ->setEnabled(node.input(i) != source);
    }
    menu.addSeparator();
    if (std::ranges::count(node.inputs, source) > 0)
        menu.addAction(Tr::tr("Insert a Node Between…"), edits,
                       [=] { edits->addNode("insert-node", source, place.node); });
    if (const ValueId result = node.output(0))
        menu.addAction(Tr::tr("Take the Place of This %1").arg(menuText(node.op)), edits,
                       [=] { edits->run({"substitute", {}, {}, {result, source}}); });
    menu.exec(position);
}

} // namespace opmend
