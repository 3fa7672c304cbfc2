#include "declaredshapes.h"

#include "core/model/queries.h"
#include "dimformula.h"

namespace opmend {
namespace {

Dim refreshedDim(const Dim &claim, const Dim &inferred, const std::set<std::string> &inputDims,
                 bool keepsClaims)
{
    const bool isOwnName = claim.isKnown() && !claim.number() && !inputDims.contains(claim.name());
    if (!inferred.isKnown())
        return claim.number().value_or(0) >= 0 && (keepsClaims || isOwnName) ? claim : Dim();
    // The author's name for a computed dimension says more than its formula.
    return isOwnName && !inferred.number() && !inputDims.contains(inferred.name()) ? claim
                                                                                   : inferred;
}

} // namespace

bool DynamicAxis::answersTo(const std::string &wanted) const
{
    return wanted == position || wanted == declared.name();
}

std::vector<DynamicAxis> dynamicAxes(const Model &model)
{
    const std::vector<Declaration> &inputs = model.graph(model.mainGraph()).inputs;
    const std::vector<ValueType> types = inputTypes(model);
    std::vector<DynamicAxis> axes;
    for (size_t i = 0; i < inputs.size(); ++i) {
        const ValueId id = inputs[i].value;
        if (!types[i].shape || model.value(id).initializer)
            continue;
        for (size_t axis = 0; axis < types[i].shape->size(); ++axis) {
            if (const Dim &dim = (*types[i].shape)[axis]; !dim.number())
                axes.push_back({id, axis, (*inputs[i].type.shape)[axis], dim.name(),
                                axisName(model, id, axis)});
        }
    }
    return axes;
}

std::vector<std::string> dynamicDimensions(const Model &model)
{
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const DynamicAxis &axis : dynamicAxes(model)) {
        const std::string name = isPlaceholder(axis.declared) ? axis.name : axis.declared.name();
        if (seen.insert(name).second)
            names.push_back(name);
    }
    std::erase_if(names, [&](const std::string &name) {
        const DimSizes parts = symbolsOf(formulaOf(name));
        return !parts.empty() && std::ranges::all_of(parts, [&](const auto &part) {
            return seen.contains(part.first);
        });
    });
    return names;
}

bool isLeadingDimension(const Model &model, const std::string &name)
{
    return std::ranges::any_of(dynamicAxes(model), [&](const DynamicAxis &axis) {
        return axis.axis == 0 && axis.answersTo(name);
    });
}

DimSizes workedOutSizes(const Model &before, const Model &pinned)
{
    std::map<ValueId, Shape> shapes;
    for (const Declaration &input : requiredInputs(pinned))
        shapes[input.value] = input.type.shape.value_or(Shape());
    std::map<std::string, Dim> parts;
    for (const DynamicAxis &axis : dynamicAxes(before)) {
        const Shape &shape = shapes[axis.input];
        if (axis.axis >= shape.size())
            continue;
        // A name whose axes have come to differ stands for no one size.
        if (Dim &size = parts.try_emplace(axis.declared.name(), shape[axis.axis]).first->second;
            size != shape[axis.axis])
            size = Dim();
    }
    DimSizes sizes;
    for (const DynamicAxis &axis : dynamicAxes(pinned)) {
        const std::string name = axis.declared.name();
        if (const auto size = substituted(formulaOf(name), parts).number(); size >= 0)
            sizes[name] = *size;
    }
    return sizes;
}

DimSizes resolvedSizes(const Model &model, const DimSizes &given)
{
    DimSizes sizes;
    DimSizes unresolved = given;
    for (const DynamicAxis &axis : dynamicAxes(model)) {
        // The position is the more precise, so it comes last.
        for (const std::string &name : {axis.declared.name(), axis.position}) {
            if (given.contains(name))
                sizes[axis.name] = given.at(name);
            unresolved.erase(name);
        }
    }
    sizes.merge(unresolved);
    return sizes;
}

void refreshDeclarations(Transaction &edit, const Analysis &analysis, bool keepsClaims,
                         const std::function<bool(ValueId)> &isConcerned)
{
    const Model model = edit.model();
    std::set<std::string> inputDims;
    for (const DynamicAxis &axis : dynamicAxes(model)) {
        // A name that an input repeats is kept as the author's own.
        if (isPlaceholder(axis.declared) || axis.declared.name() == axis.name)
            inputDims.insert(axis.name);
    }
    for (const GraphId graph : model.allGraphs()) {
        edit.retype(graph, [&](ValueId id, ValueType &type) {
            const ValueType &fact = analysis.type(id);
            const bool isMainInput = model.value(id).isInput && graph == model.mainGraph();
            const bool isTensor = fact.isTensor() || type.isTensor();
            if (isMainInput || !isTensor || model.graph(graph).function)
                return;
            if (isConcerned && !isConcerned(id))
                return;
            if (fact.isComplete())
                type = ValueType::tensor(fact.element, type.shape);
            if (fact.shape && (!type.shape || type.shape->size() != fact.shape->size()))
                type.shape = Shape(fact.shape->size());
            if (!type.shape)
                return;
            for (size_t axis = 0; axis < type.shape->size(); ++axis) {
                Dim &claim = (*type.shape)[axis];
                const Dim inferred = fact.shape ? (*fact.shape)[axis] : Dim();
                claim = refreshedDim(claim, inferred, inputDims, keepsClaims);
            }
        });
    }
}

} // namespace opmend
