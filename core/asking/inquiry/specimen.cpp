#include "specimen.h"

#include "core/model/queries.h"

namespace opmend {

Specimen::Specimen(const Model &model, const ProfilePtr &target, Tensors inputs)
    : m_diagnosis(std::make_shared<Diagnosis>(diagnose(model, {target})))
    , m_inputs(std::move(inputs))
    , m_steps(runningOrder(model, model.mainGraph()).nodes)
    , m_forms(std::make_shared<std::map<NodeId, Form>>())
{
    std::erase_if(m_steps, [&](NodeId id) { return !isComputedAtRunTime(id); });
}

bool Specimen::isComputedAtRunTime(NodeId id) const
{
    return std::ranges::any_of(model().node(id).outputs, [&](ValueId output) {
        // Nothing else would bring a constant that is an output into a piece.
        return output
               && (m_diagnosis->analysis->constness(output) > Constness::StaticShape
                   || std::ranges::count(model().value(output).outputOf, model().mainGraph()) > 0);
    });
}

NodeId Specimen::stepFor(NodeId id) const
{
    const GraphId root = model().root(model().node(id).graph);
    if (root != model().mainGraph()) {
        const auto call = std::ranges::find_if(m_steps, [&](NodeId step) {
            return model().calledFunction(model().node(step)) == root;
        });
        return call == m_steps.end() ? NodeId() : *call;
    }
    const NodeId outer = enclosingNode(model(), id, root);
    if (isComputedAtRunTime(outer))
        return outer;
    std::vector<ValueId> results = model().node(outer).outputs;
    std::erase(results, ValueId());
    const std::set<NodeId> later = descendantsOf(model(), results);
    const auto first =
        std::ranges::find_if(m_steps, [&](NodeId step) { return later.contains(step); });
    return first == m_steps.end() ? NodeId() : *first;
}

const Form &Specimen::form(NodeId id) const
{
    const auto [entry, isNew] = m_forms->try_emplace(id);
    if (isNew)
        entry->second = formOf(model(), *m_diagnosis->analysis, id);
    return entry->second;
}

} // namespace opmend
