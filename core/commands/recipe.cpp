#include "recipe.h"

#include "core/analysis/names.h"
#include "registry.h"

namespace opmend {
namespace {

std::vector<NodeId> candidates(const Model &model, const NameIndex &names,
                               const Recipe::Selector &selector)
{
    std::vector<NodeId> nodes;
    if (selector.name.isEmpty()) {
        nodes = names.nodesOfOperator(selector.op);
    } else if (selector.isByOutput) {
        for (const ValueId id : names.values(selector.name))
            nodes.push_back(model.value(id).producer);
    } else {
        nodes = names.nodes(selector.name);
    }
    std::erase_if(nodes, [&](NodeId id) {
        return !id
               || (!selector.op.isEmpty() && display(model.node(id).qualifiedOp()) != selector.op);
    });
    return nodes;
}

template<typename Id>
int nthAmong(const std::vector<Id> &ids, Id id)
{
    return ids.size() == 1 ? 0 : int(std::ranges::find(ids, id) - ids.begin()) + 1;
}

template<typename Id>
Result<Id> pick(const std::vector<Id> &ids, const Recipe::Selector &selector)
{
    if (selector.nth == 0 && ids.size() > 1)
        return failure(Tr::tr("The name “%1” is now ambiguous.").arg(selector.name));
    if (std::ssize(ids) < std::max(selector.nth, 1))
        return failure(
            selector.op.isEmpty()
                ? Tr::tr("The model has no node or tensor named “%1”.").arg(selector.name)
                : Tr::tr("The model has no %1 at “%2”.").arg(selector.op, selector.name));
    return ids[std::max(selector.nth, 1) - 1];
}

} // namespace

Recipe::Step Recipe::Step::describing(const Command &command, const Model &model,
                                      const QString &label)
{
    Step step{label, {command.name, command.argument, {}, {}, command.options}};
    const NameIndex names(model);
    for (const NodeId id : command.nodes) {
        const Node &node = model.node(id);
        Selector selector{display(node.name), display(node.qualifiedOp())};
        if (names.nodes(selector.name).size() != 1)
            selector = {node.output(0) ? display(model.value(node.output(0)).name) : QString(),
                        selector.op, true};
        selector.nth = nthAmong(candidates(model, names, selector), id);
        step.nodes.push_back(selector);
    }
    for (const ValueId id : command.values) {
        const QString name = display(model.value(id).name);
        step.values.push_back({.name = name, .nth = nthAmong(names.values(name), id)});
    }
    return step;
}

Result<Command> Recipe::Step::commandFor(const Model &model) const
{
    Command bound = command;
    const NameIndex names(model);
    for (const Selector &selector : nodes) {
        const Result<NodeId> id = pick(candidates(model, names, selector), selector);
        if (!id)
            return failure(id.error());
        bound.nodes.push_back(*id);
    }
    for (const Selector &selector : values) {
        const Result<ValueId> id = pick(names.values(selector.name), selector);
        if (!id)
            return failure(id.error());
        bound.values.push_back(*id);
    }
    return bound;
}

Recipe Recipe::shareable() const
{
    Recipe shared = *this;
    std::erase_if(shared.steps, [](const Step &step) {
        const CommandDeclaration *declaration = findCommand(step.command.name);
        return declaration && !declaration->isShareable;
    });
    return shared;
}

QStringList Recipe::warnings() const
{
    QStringList all;
    for (size_t i = 0; i < steps.size(); ++i) {
        for (const QString &warning : commandWarnings(steps[i].command))
            all += Tr::tr("Step %1: %2").arg(QString::number(i + 1), warning);
    }
    return all;
}

} // namespace opmend
