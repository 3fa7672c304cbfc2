#include "typelessforms.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/tables.h"

#include <numeric>

namespace opmend {
namespace {

Values transposeAsGather(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    if (isFloatingPoint(b.element(x)))
        return {};
    const Ints sizes = staticShape(b, x);
    const int64_t count = tableSize(sizes);
    if (count == 0)
        return {};
    Ints reversed = firstIntegers(std::ssize(sizes));
    std::ranges::reverse(reversed);
    Ints positions{0};
    for (const int64_t axis : node.attributeOr("perm", reversed)) {
        const int64_t stride = std::accumulate(sizes.begin() + b.axis(x, axis) + 1, sizes.end(),
                                               int64_t(1), std::multiplies());
        Ints finer;
        for (const int64_t position : positions) {
            for (int64_t i = 0; i < b.size(x, axis); ++i)
                finer.push_back(position + i * stride);
        }
        positions = std::move(finer);
    }
    return {b.op("Gather", {b.reshape(x, {count}),
                            indexTable(b, staticShape(b, node.output(0)), positions)})};
}

/// Not for floats, where it would keep the sign of -0.
Values absoluteAsChoice(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    if (isFloatingPoint(b.element(x)))
        return {};
    const ValueId zero = b.number(0, x);
    return {b.op("Where", {b.op("Less", {x, zero}), b.sub(zero, x), x})};
}

} // namespace

Rules typelessRules()
{
    return {
        Rule{.id = "transpose-to-gather",
             .title = Phrase::tr("Pick the elements with a Gather"),
             .ops = {"Transpose"},
             .replace = transposeAsGather,
             .repairs = {Code::TypeUnsupported}},
        Rule{.id = "abs-to-where",
             .title = Phrase::tr("Choose the sign with a Where"),
             .ops = {"Abs"},
             .replace = absoluteAsChoice,
             .repairs = {Code::TypeUnsupported}},
    };
}

} // namespace opmend
