#include "castchains.h"

#include "core/rewrite/engine/operands.h"

namespace opmend {
namespace {

bool holdsEveryValue(ElementType wide, ElementType narrow)
{
    if (narrow == ElementType::Bool)
        return isInteger(wide) || (isFloatingPoint(wide) && elementBits(wide) >= 16);
    const bool isWider = elementBits(wide) > elementBits(narrow);
    if (isFloatingPoint(narrow))
        return isFloatingPoint(wide) && isWider && elementBits(wide) >= 32;
    return isInteger(narrow) && isWider
           && (isFloatingPoint(wide)
                   ? elementBits(wide) >= 32
                   : isInteger(wide) && (isSignedInteger(wide) || !isSignedInteger(narrow)));
}

/// Only across a type that loses nothing: float to int to float truncates on purpose.
Values mergedCasts(Builder &b, const Node &node)
{
    const Node *inner = b.producer(node.input(0), "Cast");
    if (!inner || !holdsEveryValue(b.element(node.input(0)), b.element(inner->input(0)))
        || b.element(node.output(0)) == ElementType::String)
        return {};
    // Out of range, a float saturates where an integer wraps.
    const bool changesFamily =
        isInteger(b.element(inner->input(0))) && isFloatingPoint(b.element(node.input(0)));
    if (b.element(inner->input(0)) == b.element(node.output(0))) {
        // The way back to an 8-bit float saturates its infinities.
        return b.element(node.output(0)) == ElementType::Float8E5M2 ? Values()
                                                                    : Values{inner->input(0)};
    }
    return changesFamily && isInteger(b.element(node.output(0)))
               ? Values()
               : rewired(b, node, {inner->input(0)});
}

} // namespace

Rules castChainRules()
{
    return {
        Rule{.id = "merge-casts",
             .title = Phrase::tr("Merge Casts"),
             .ops = {"Cast"},
             .replace = mergedCasts,
             .group = SimplifyGroup::Chains},
    };
}

} // namespace opmend
