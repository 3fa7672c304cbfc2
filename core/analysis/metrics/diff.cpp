#include "diff.h"

#include "core/io/codec/encode.h"
#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/ops/portnames.h"

#include <unordered_map>

namespace opmend {
namespace {

bool isSameTensor(const TensorPtr &a, const TensorPtr &b)
{
    if (a == b || !a || !b)
        return a == b;
    const auto content = [](const Tensor &tensor) {
        const Elements elements = readElements(tensor).value_or(Elements());
        return std::pair(elements.bytes, elements.strings);
    };
    return a->element == b->element && a->dims == b->dims && content(*a) == content(*b);
}

bool isSameInput(const Model &before, ValueId a, const Model &after, ValueId b)
{
    if (!a || !b)
        return a == b;
    const TensorPtr tensor = storedTensor(before, a);
    return tensor ? isSameTensor(tensor, storedTensor(after, b))
                  : before.value(a).name == after.value(b).name && !storedTensor(after, b);
}

bool hasAttribute(const Node &node, const Attribute &attribute)
{
    const Attribute *other = node.attribute(attribute.name);
    return other
           && (!attribute.items<GraphId>().empty() || attribute.content == other->content
               || encodeShallowAttribute(attribute).joined()
                      == encodeShallowAttribute(*other).joined());
}

bool isSameNode(const Model &before, const Node &old, const Model &after, const Node &now)
{
    return std::ranges::equal(
               old.inputs, now.inputs,
               [&](ValueId a, ValueId b) { return isSameInput(before, a, after, b); })
           && old.attributes.size() == now.attributes.size()
           && std::ranges::all_of(old.attributes,
                                  [&](const Attribute &each) { return hasAttribute(now, each); });
}

std::string pairingKey(const Model &model, const Node &node, bool byName)
{
    std::string name;
    if (byName)
        name = node.name;
    else if (node.output(0))
        name = model.value(node.output(0)).name;
    return name.empty() ? name : name + '\0' + node.op;
}

void countStates(const Model &model, DiffSide &side)
{
    for (const NodeId id : model.allNodes()) {
        if (model.node(id).is("Constant"))
            continue;
        if (side.states.at(id) == DiffSide::State::Changed)
            ++side.changed;
        else if (side.states.at(id) == DiffSide::State::OnlyHere)
            ++side.onlyHere;
    }
}

} // namespace

QStringList differingParts(const Model &before, const Node &old, const Model &after,
                           const Node &now)
{
    const OperatorInfo *info = operatorInfo(now.op, now.domain, after.standardOpset(now.graph));
    QStringList parts;
    for (size_t i = 0; i < std::max(old.inputs.size(), now.inputs.size()); ++i) {
        if (!isSameInput(before, old.input(i), after, now.input(i)))
            parts += inputLabel(now, info, i);
    }
    for (const auto &[own, other] : {std::pair(&old, &now), std::pair(&now, &old)}) {
        for (const Attribute &attribute : own->attributes) {
            if (!hasAttribute(*other, attribute))
                parts += display(attribute.name);
        }
    }
    parts.removeDuplicates();
    return parts;
}

std::pair<DiffSide, DiffSide> diffModels(const Model &before, const Model &after)
{
    using State = DiffSide::State;
    DiffSide left{before.nodeMap(State::OnlyHere), before.nodeMap<NodeId>()};
    DiffSide right{after.nodeMap(State::OnlyHere), after.nodeMap<NodeId>()};
    for (const bool byName : {true, false}) {
        std::unordered_multimap<std::string, NodeId> unpaired;
        for (const NodeId id : after.allNodes()) {
            if (const std::string key = pairingKey(after, after.node(id), byName);
                !key.empty() && !right.counterparts.at(id))
                unpaired.emplace(key, id);
        }
        for (const NodeId id : before.allNodes()) {
            const auto [first, last] =
                unpaired.equal_range(pairingKey(before, before.node(id), byName));
            if (first == last || left.counterparts.at(id))
                continue;
            const auto earliest = std::ranges::min_element(
                first, last, {}, [](const auto &entry) { return entry.second; });
            const NodeId other = left.counterparts[id] = earliest->second;
            unpaired.erase(earliest);
            right.counterparts[other] = id;
            left.states[id] = right.states[other] =
                isSameNode(before, before.node(id), after, after.node(other)) ? State::Same
                                                                              : State::Changed;
        }
    }
    countStates(before, left);
    countStates(after, right);
    return {std::move(left), std::move(right)};
}

} // namespace opmend
