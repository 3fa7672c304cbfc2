#include "analysis.h"

#include "core/analysis/validity/validity.h"
#include "core/base/result.h"

namespace opmend {

QString constnessTitle(Constness constness)
{
    switch (constness) {
    case Constness::Constant:
        return Tr::tr("Constant");
    case Constness::StaticShape:
        return Tr::tr("From static shapes");
    case Constness::DynamicDims:
        return Tr::tr("From dynamic dimensions");
    case Constness::Data:
        break;
    }
    return Tr::tr("From data");
}

const ValueType &Analysis::shownType(ValueId id) const
{
    const bool claimSaysMore = !type(id).shape && declared.at(id).isComplete();
    return claimSaysMore ? declared.at(id) : type(id);
}

NodeFacts Analysis::nodeFacts(const Model &model, NodeId id) const
{
    const Node &node = model.node(id);
    NodeFacts result{node, importedVersion(model.opsets(node.graph), node.domain).value_or(-1)};
    for (const ValueId input : node.inputs)
        result.inputs.push_back(input ? facts.at(input) : nullptr);
    return result;
}

std::vector<ValueId> Analysis::pathToCause(ValueId id) const
{
    std::vector<ValueId> path;
    for (std::set<ValueId> seen; id && seen.insert(id).second; id = dependences.at(id).cause)
        path.push_back(id);
    return path;
}

Analysis analyse(const Model &model, const Cancellation &cancellation)
{
    Analysis analysis = inferFacts(model, cancellation);
    if (!cancellation.isRequested()) {
        Findings findings = checkStructure(model);
        std::ranges::move(analysis.findings, std::back_inserter(findings));
        std::ranges::move(checkDeclarations(model, analysis), std::back_inserter(findings));
        analysis.findings = std::move(findings);
    }
    return analysis;
}

ValueType inputType(const Model &model, const Declaration &input)
{
    ValueType type = input.type;
    if (!type.shape)
        return type;
    for (size_t axis = 0; axis < type.shape->size(); ++axis) {
        Dim &dim = (*type.shape)[axis];
        if (!dim.isKnown() || dim.number().value_or(0) < 0)
            dim = Dim::symbol(model.value(input.value).name + "[" + std::to_string(axis) + "]");
    }
    return type;
}

} // namespace opmend
