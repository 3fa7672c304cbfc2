#include "requantizing.h"

namespace opmend {
namespace {

/// A positive scale keeps the order of the levels, and each of them survives the round trip.
Values pickedBetweenDqAndQ(Builder &b, const Node &node)
{
    const Node *quantizer = b.producer(node.input(0), "QuantizeLinear");
    if (!quantizer || node.output(1) || !quantizer->input(2))
        return {};
    const ValueId scale = quantizer->input(1);
    const ValueId zeroPoint = quantizer->input(2);
    const bool isByte =
        elementBits(b.element(zeroPoint)) == 8 && !isFloatingPoint(b.element(zeroPoint));
    if (!isByte || b.rank(scale) != 0 || b.element(scale) != ElementType::Float
        || b.uniformValue(scale).value_or(0) <= 0)
        return {};
    Node picking = node;
    picking.inputs[0] = b.op("DequantizeLinear", {node.input(0), scale, zeroPoint});
    return {b.op("QuantizeLinear", {b.place(picking)[0], scale, zeroPoint})};
}

} // namespace

Rules requantizingRules()
{
    return {{.id = "pick-between-dq-and-q",
             .title = Phrase::tr("Pick the elements between DQ and Q"),
             .ops = {"DepthToSpace", "MaxPool"},
             .replace = pickedBetweenDqAndQ,
             .repairs = operatorFaults()}};
}

} // namespace opmend
