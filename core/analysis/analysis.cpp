#include "analysis.h"

#include "core/analysis/validity/validity.h"
#include "core/base/result.h"
#include "fixedbatch.h"

namespace opmend {
namespace {

std::set<std::string> repeatedNames(const Model &model)
{
    std::set<std::string> names;
    for (const Declaration &input : model.graph(model.mainGraph()).inputs) {
        if (!input.type.shape)
            continue;
        for (const Dim &dim : *input.type.shape) {
            if (!dim.number() && std::ranges::count(*input.type.shape, dim) > 1)
                names.insert(dim.name());
        }
    }
    return names;
}

ValueType withOwnNames(const Model &model, const Declaration &input,
                       const std::set<std::string> &repeated)
{
    ValueType type = input.type;
    if (!type.shape)
        return type;
    for (size_t axis = 0; axis < type.shape->size(); ++axis) {
        Dim &dim = (*type.shape)[axis];
        if (isPlaceholder(dim) || (!dim.number() && repeated.contains(dim.name())))
            dim = Dim::symbol(axisName(model, input.value, axis));
    }
    return type;
}

} // namespace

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
        std::ranges::move(checkBatch(model, analysis), std::back_inserter(findings));
        analysis.findings = std::move(findings);
    }
    return analysis;
}

ValueType inputType(const Model &model, const Declaration &input)
{
    const bool hasNames = input.type.shape && !isStatic(*input.type.shape);
    return withOwnNames(model, input, hasNames ? repeatedNames(model) : std::set<std::string>());
}

std::vector<ValueType> inputTypes(const Model &model)
{
    const std::set<std::string> repeated = repeatedNames(model);
    std::vector<ValueType> types;
    for (const Declaration &input : model.graph(model.mainGraph()).inputs)
        types.push_back(withOwnNames(model, input, repeated));
    return types;
}

std::string axisName(const Model &model, ValueId input, size_t axis)
{
    return model.value(input).name + "[" + std::to_string(axis) + "]";
}

bool isPlaceholder(const Dim &dim)
{
    if (!dim.isKnown() || dim.number())
        return dim.number().value_or(-1) < 0;
    static const QStringList placeholders{"none", "null", "dynamic", "dyn", "unk", "unknown",
                                          "any",  "-1",   "*",       "?",   "_",   ""};
    return placeholders.contains(display(dim.name()).trimmed(), Qt::CaseInsensitive);
}

} // namespace opmend
