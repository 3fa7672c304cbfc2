#include "flattenings.h"

namespace opmend {
namespace {

Values vectorByFlatten(Builder &b, const Node &node)
{
    if (b.rank(node.input(0)) < 2 || b.rank(node.output(0)) != 1)
        return {};
    return {b.squeeze(b.op("Flatten", {node.input(0)}, {{"axis", int64_t(0)}}), {0})};
}

} // namespace

Rules flatteningRules()
{
    return {{.id = "flatten-then-squeeze",
             .title = Phrase::tr("Turn it into Flatten and Squeeze"),
             .ops = {"Reshape"},
             .replace = vectorByFlatten,
             .repairs = {Code::FusionFaulty}}};
}

} // namespace opmend
