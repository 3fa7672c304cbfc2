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
        const ValueType type = inputType(model, input);
        if (!type.shape)
            continue;
        for (const Dim &dim : *type.shape) {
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
