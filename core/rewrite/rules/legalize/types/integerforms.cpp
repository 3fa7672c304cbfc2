#include "integerforms.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/simplify/constantfolding.h"

namespace opmend {
namespace {

/// The Cast that remains, if any, changes no value.
Values castSpelledOut(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ElementType to = b.element(node.output(0));
    if (b.element(x) == ElementType::Bool || b.element(x) == ElementType::String)
        return {};
    if (to == ElementType::Bool)
        return {b.op("Not", {b.op("Equal", {x, b.number(0, x)})})};
    if (!isFloatingPoint(b.element(x)) || !isInteger(to) || b.producer(x, "Floor"))
        return {};
    const ValueId isNegative = b.op("Less", {x, b.number(0, x)});
    return {b.cast(b.op("Floor", {b.op("Where", {isNegative, b.op("Ceil", {x}), x})}), to)};
}

Values dividedWithoutRemainder(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId divisor = node.input(1);
    if (!isInteger(b.element(x)))
        return {};
    if (const Node *difference = b.producer(x, "Sub");
        difference && b.producer(difference->input(1), "Mod"))
        return {};
    return {b.div(b.sub(x, b.op("Mod", {x, divisor}, {{"fmod", int64_t(1)}})), divisor)};
}

/// Max and Min take their bounds as tensors of any type.
Values integerClipAsBounds(Builder &b, const Node &node)
{
    ValueId x = node.input(0);
    if (!isInteger(b.element(x)) || (!node.input(1) && !node.input(2)))
        return {};
    if (node.input(1))
        x = b.op("Max", {x, node.input(1)});
    return {node.input(2) ? b.op("Min", {x, node.input(2)}) : x};
}

Values logicAsArithmetic(Builder &b, const Node &node)
{
    if (b.opset() < 7)
        return {};
    const ValueId first = b.cast(node.input(0), ElementType::Float);
    const ValueId sum = b.add(first, b.cast(node.input(1), ElementType::Float));
    return {b.op("Greater", {sum, b.number(node.is("And") ? 1.5 : 0.5, sum)})};
}

bool isKnownTruth(const Diagnosis &diagnosis, ValueId id)
{
    return id && diagnosis.analysis->fact(id).type.element == ElementType::Bool
           && diagnosis.analysis->constness(id) <= Constness::StaticShape;
}

bool isCastOfStored(const Model &model, ValueId id)
{
    const NodeId producer = model.value(id).producer;
    return producer && model.node(producer).is("Cast")
           && storedTensor(model, model.node(producer).input(0));
}

/// The truths that follow from constants, where a node that has to run reads them.
Values truthsReadBy(const Diagnosis &diagnosis, NodeId id)
{
    const Node &node = diagnosis.model.node(id);
    if (!node.output(0) || !node.subgraphs().empty()
        || diagnosis.analysis->constness(node.output(0)) <= Constness::StaticShape)
        return {};
    Values truths = node.inputs;
    std::erase_if(truths, [&](ValueId input) {
        return !isKnownTruth(diagnosis, input) || isCastOfStored(diagnosis.model, input);
    });
    return truths;
}

Values withTruthsAsNumbers(Builder &b, const Node &node)
{
    Values inputs = node.inputs;
    for (ValueId &input : inputs) {
        if (!input || !b.isStored(input) || b.element(input) != ElementType::Bool)
            continue;
        const ValueId numbers =
            b.constant(ElementType::Int32, numbersOf(b.shape(input)), b.weights(input).reals());
        input = b.cast(numbers, ElementType::Bool);
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

/// It folds what it stores, since folding alone would leave a bool constant, which is no gain.
Result<Edit> storeTruthsAsNumbers(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    const Model &model = diagnosis.model;
    std::vector<NodeId> readers;
    std::set<ValueId> computed;
    for (const NodeId id : model.allNodes()) {
        const Values truths = truthsReadBy(diagnosis, id);
        if (!truths.empty())
            readers.push_back(id);
        std::ranges::copy_if(truths, std::inserter(computed, computed.end()),
                             [&](ValueId truth) { return !storedTensor(model, truth); });
    }
    Rewriter rewriter(model, *diagnosis.analysis);
    if (!computed.empty())
        foldByRunning(rewriter, {computed});
    const ChangeKind kind{Phrase::tr("Store bool constants as numbers"), "bools-as-numbers"};
    for (const NodeId id : readers) {
        if (rewriter.model().contains(id))
            rewriter.apply(id, withTruthsAsNumbers, kind);
    }
    return std::move(rewriter).commit({});
}

bool storingTruthsHelps(const Diagnosis &diagnosis, const Finding &finding)
{
    if (!finding.node)
        return isKnownTruth(diagnosis, finding.value);
    return isKnownTruth(diagnosis, diagnosis.model.node(finding.node).output(0))
           || !truthsReadBy(diagnosis, finding.node).empty();
}

} // namespace

Rewrites integerFormRewrites()
{
    return {
        Rule{.id = "spell-out-cast",
             .title = Phrase::tr("Round or compare before the Cast"),
             .ops = {"Cast"},
             .replace = castSpelledOut,
             .repairs = operatorFaults()},
        Rule{.id = "divide-evenly",
             .title = Phrase::tr("Subtract the remainder before dividing"),
             .ops = {"Div"},
             .replace = dividedWithoutRemainder,
             .repairs = operatorFaults()},
        Rule{.id = "integer-clip-to-bounds",
             .title = Phrase::tr("Turn it into Max and Min"),
             .ops = {"Clip"},
             .replace = integerClipAsBounds,
             .repairs = operatorFaults()},
        Rule{.id = "logic-to-arithmetic",
             .title = Phrase::tr("Add the truths as numbers, and compare"),
             .ops = {"And", "Or"},
             .replace = logicAsArithmetic,
             .repairs = operatorFaults()},
        Pass{.id = "bools-as-numbers",
             .title = Phrase::tr("Store bool constants as numbers"),
             .run = storeTruthsAsNumbers,
             .repairs = operatorFaults(),
             .helps = storingTruthsHelps,
             .isLocal = true},
    };
}

} // namespace opmend
