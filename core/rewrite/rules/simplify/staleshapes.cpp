#include "staleshapes.h"

#include "core/analysis/declaredshapes.h"

namespace opmend {
namespace {

bool contradicts(const ValueType &claim, const ValueType &fact, bool isPromised)
{
    if (!claim.isTensor() || !fact.isTensor())
        return false;
    if (claim.isComplete() && fact.isComplete() && claim.element != fact.element)
        return true;
    const auto mayHold = [&](const Dim &claimed, const Dim &actual) {
        // Callers rely on an output's size, and a minimum reaches it on all but the least inputs.
        return claimed.number().value_or(-1) < 0 || !actual.isKnown() || claimed == actual
               || (isPromised && involvesMinimum(actual));
    };
    return claim.shape && fact.shape && !std::ranges::equal(*claim.shape, *fact.shape, mayHold);
}

/// Whether a claim gives a name to another size than `meanings` has for it. ONNX Runtime shares
/// memory between tensors whose shapes read the same.
bool reusesName(const ValueType &claim, const ValueType &fact, std::map<std::string, Dim> &meanings)
{
    if (!claim.shape || !fact.shape || claim.shape->size() != fact.shape->size())
        return false;
    for (size_t axis = 0; axis < claim.shape->size(); ++axis) {
        const Dim &claimed = (*claim.shape)[axis];
        const Dim &actual = (*fact.shape)[axis];
        // Two formulas may be equal at every size that the model is meant for.
        if (isSymbol(claimed) && (actual.number() || isSymbol(actual))
            && meanings.try_emplace(claimed.name(), actual).first->second != actual)
            return true;
    }
    return false;
}

bool isInterface(const Model &model, ValueId id)
{
    const Value &value = model.value(id);
    return (value.isInput && value.graph == model.mainGraph())
           || std::ranges::count(value.outputOf, model.mainGraph()) > 0;
}

std::set<ValueId> staleValues(const Rewriter &rewriter)
{
    const Model &model = rewriter.model();
    std::map<std::string, Dim> meanings;
    for (const DynamicAxis &axis : dynamicAxes(model))
        meanings[axis.name] = Dim::symbol(axis.name);
    std::set<ValueId> stale;
    for (const GraphId id : model.allGraphs()) {
        const Graph &graph = model.graph(id);
        for (const auto *list : {&graph.inputs, &graph.outputs, &graph.valueInfo}) {
            for (const Declaration &each : *list) {
                const Value &value = model.value(each.value);
                if (graph.function || !value.isDefined()
                    || (value.isInput && id == model.mainGraph()))
                    continue;
                const ValueType &fact = rewriter.fact(each.value).type;
                const bool isPromised = isInterface(model, each.value);
                if (contradicts(each.type, fact, isPromised)
                    || (!isPromised && reusesName(each.type, fact, meanings)))
                    stale.insert(each.value);
            }
        }
    }
    return stale;
}

} // namespace

void correctStaleShapes(Rewriter &rewriter)
{
    const std::set<ValueId> stale = staleValues(rewriter);
    if (stale.empty())
        return;
    const Model model = rewriter.model();
    Analysis analysis{model.valueMap(std::make_shared<const Fact>())};
    for (const ValueId id : model.allValues())
        analysis.facts[id] = rewriter.factPtr(id);
    // Where one claim is stale, the inner ones that inference cannot confirm are not trusted
    // either.
    for (const GraphId graph : model.allGraphs()) {
        rewriter.edit().retype(graph, [&](ValueId id, ValueType &type) {
            if (!isInterface(model, id) && analysis.type(id).shape)
                type.shape.reset();
        });
    }
    refreshDeclarations(rewriter.edit(), analysis, true,
                        [&](ValueId id) { return stale.contains(id) || !isInterface(model, id); });
    rewriter.count(Phrase::tr("Correct a stored type or shape"), int(stale.size()));
}

} // namespace opmend
