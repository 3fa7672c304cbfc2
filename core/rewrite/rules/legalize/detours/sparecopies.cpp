#include "sparecopies.h"

#include "core/rewrite/engine/operands.h"

namespace opmend {
namespace {

/// The node that makes a value with several readers, if it is cheap to run twice.
const Node *sharedCheapProducer(const Builder &b, ValueId id)
{
    const Value &value = b.model().value(id);
    if (value.uses.size() + value.outputOf.size() < 2)
        return nullptr;
    for (const char *op :
         {"Cast", "Constant", "Expand", "Identity", "Reshape", "Unsqueeze", "Where"}) {
        if (const Node *producer = b.producer(id, op))
            return producer;
    }
    return nullptr;
}

/// An importer that fuses the producer into this node then takes it from no other reader.
Values withOwnProducers(Builder &b, const Node &node)
{
    b.lookAround();
    Values inputs = node.inputs;
    for (ValueId &input : inputs) {
        if (const Node *producer = sharedCheapProducer(b, input))
            input = rewired(b, *producer, producer->inputs)[0];
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

/// A second Sqrt would not do, since an optimizer merges equal nodes.
Values withRootCopied(Builder &b, const Node &node)
{
    Values inputs = node.inputs;
    ValueId &divisor = inputs.back();
    if (!b.producer(divisor, "Sqrt") && !b.producer(divisor, "ReduceL2"))
        return {};
    divisor = b.mul(divisor, b.number(1, divisor));
    return rewired(b, node, inputs);
}

Values withFirstAxisExpanded(Builder &b, const Node &node)
{
    const int64_t rank = b.rank(node.output(0));
    if (b.opset() < 8 || rank < 2 || b.size(node.output(0), 0) < 2)
        return {};
    Ints samples(rank, 1);
    samples[0] = b.size(node.output(0), 0);
    Values inputs = node.inputs;
    for (ValueId &input : inputs) {
        const bool isShared = b.rank(input) < rank || b.size(input, 0) == 1;
        if (isShared && elementCount(b.shape(input)) != 1)
            input = b.op("Expand", {input, b.ints(samples)});
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

/// In CRD order, the channels that make up one channel of the result stand together.
Values shuffledInFours(Builder &b, const Node &node)
{
    if (node.attributeOr("mode", std::string()) != "CRD")
        return {};
    const ValueId x = node.input(0);
    const int64_t channels = b.size(node.output(0), 1);
    if (channels % 4 == 0)
        return {};
    const int64_t perChannel = b.size(x, 1) / channels;
    Values parts{x};
    for (int64_t missing = 4 - channels % 4; missing > 0; missing -= channels)
        parts.push_back(missing >= channels ? x : b.slice(x, 1, 0, missing * perChannel));
    return {b.slice(rewired(b, node, {b.concat(parts, 1)})[0], 1, 0, channels)};
}

} // namespace

Rules spareCopyRules()
{
    return {Rule{.id = "own-producer",
                 .title = Phrase::tr("Compute a shared operand again for it"),
                 .ops = {"Add", "Mul"},
                 .replace = withOwnProducers,
                 .repairs = {Code::FormUnsupported}},
            Rule{.id = "copy-root",
                 .title = Phrase::tr("Copy by multiplying by 1"),
                 .ops = {"Div", "Reciprocal"},
                 .replace = withRootCopied,
                 .repairs = {Code::FormUnsupported}},
            Rule{.id = "expand-first-axis",
                 .title = Phrase::tr("Broadcast explicitly"),
                 .ops = {"Div", "Mul"},
                 .replace = withFirstAxisExpanded,
                 .repairs = {Code::FormUnsupported}},
            Rule{.id = "pad-shuffled-channels",
                 .title = Phrase::tr("Fill the channels up to a multiple of 4, then crop"),
                 .ops = {"DepthToSpace"},
                 .replace = shuffledInFours,
                 .repairs = {Code::SizeUnsupported}}};
}

} // namespace opmend
