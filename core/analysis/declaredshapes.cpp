#include "declaredshapes.h"

#include "core/model/queries.h"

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

std::vector<std::string> dynamicDimensions(const Model &model)
{
    std::vector<std::string> names;
    for (const Declaration &input : requiredInputs(model)) {
        for (const Dim &dim : inputType(model, input).shape.value_or(Shape())) {
            if (!dim.number() && std::ranges::count(names, dim.name()) == 0)
                names.push_back(dim.name());
        }
    }
    return names;
}

void refreshDeclarations(Transaction &edit, const Analysis &analysis, bool keepsClaims,
                         const std::function<bool(ValueId)> &isConcerned)
{
    const Model model = edit.model();
    const std::vector<std::string> names = dynamicDimensions(model);
    const std::set<std::string> inputDims(names.begin(), names.end());
    for (const GraphId graph : model.allGraphs()) {
        edit.retype(graph, [&](ValueId id, ValueType &type) {
            const ValueType &fact = analysis.type(id);
            if ((model.value(id).isInput && graph == model.mainGraph())
                || (!fact.isTensor() && !type.isTensor()) || model.graph(graph).function
                || (isConcerned && !isConcerned(id)))
                return;
            if (fact.isComplete())
                type = ValueType::tensor(fact.element, type.shape);
            if (fact.shape && (!type.shape || type.shape->size() != fact.shape->size()))
                type.shape = Shape(fact.shape->size());
            for (size_t axis = 0; type.shape && axis < type.shape->size(); ++axis)
                (*type.shape)[axis] =
                    refreshedDim((*type.shape)[axis], fact.shape ? (*fact.shape)[axis] : Dim(),
                                 inputDims, keepsClaims);
        });
    }
}

} // namespace opmend
