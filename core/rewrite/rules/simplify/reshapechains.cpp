#include "simplifications.h"

namespace opmend {
namespace {

/// Whether a node leaves the elements in their order, so that only the shape changes.
bool isView(const Builder &b, const Node &node)
{
    if (node.is("Reshape") || node.is("Flatten") || node.is("Squeeze") || node.is("Unsqueeze"))
        return true;
    const auto &shape = b.fact(node.input(0)).type.shape;
    if (!node.is("Transpose") || !shape || !node.attribute("perm"))
        return false;
    Ints moved = node.attributeOr("perm", Ints());
    std::erase_if(
        moved, [&](int64_t axis) { return size_t(axis) < shape->size() && (*shape)[axis] == 1; });
    return std::ranges::is_sorted(moved);
}

const Node *viewProducing(const Builder &b, ValueId id)
{
    const NodeId producer = b.model().value(id).producer;
    const Node *node = producer ? b.producer(id, b.model().node(producer).op) : nullptr;
    return node && isView(b, *node) ? node : nullptr;
}

/// Whatever the target is computed from, the shape of the result says what it must be.
Values constantReshape(Builder &b, const Node &node)
{
    if (!node.input(1) || b.isStored(node.input(1)) || !b.fact(node.output(0)).type.shape)
        return {};
    const auto target = constantTarget(b.fact(node.input(0)).type.shape, b.shape(node.output(0)));
    return target ? Values{b.reshape(node.input(0), *target)} : Values();
}

/// Dimensions that stay as they are become 1, which leaves nothing to compute.
Values constantExpand(Builder &b, const Node &node)
{
    if (b.isStored(node.input(1)) || !b.fact(node.input(0)).type.shape
        || !b.fact(node.output(0)).type.shape)
        return {};
    const Shape from = b.shape(node.input(0));
    Shape target = b.shape(node.output(0));
    for (size_t i = 1; i <= from.size(); ++i) {
        if (provablyEqual(from[from.size() - i], target[target.size() - i]))
            target[target.size() - i] = 1;
    }
    return isStatic(target) ? Values{b.op("Expand", {node.input(0), b.ints(numbersOf(target))})}
                            : Values();
}

/// The axes of `longer` to drop so that `shorter` remains, if all of them are 1.
std::optional<Ints> surplusOnes(const Shape &longer, const Shape &shorter)
{
    Ints axes;
    for (size_t i = 0; i < longer.size(); ++i) {
        const size_t kept = i - axes.size();
        if (kept < shorter.size() && provablyEqual(longer[i], shorter[kept]))
            continue;
        if (longer[i] != 1)
            return std::nullopt;
        axes.push_back(int64_t(i));
    }
    return longer.size() - axes.size() == shorter.size() ? std::optional(axes) : std::nullopt;
}

Values mergedViews(Builder &b, const Node &node)
{
    const Node *inner = isView(b, node) ? viewProducing(b, node.input(0)) : nullptr;
    if (!inner || !b.fact(node.output(0)).type.shape)
        return {};
    const ValueId x = inner->input(0);
    const Shape to = b.shape(node.output(0));
    const auto &from = b.fact(x).type.shape;
    if (hasSameShape(b, x, node.output(0)))
        return {x};
    if (b.model().value(node.input(0)).uses.size() > 1 && !node.is("Reshape"))
        return {};
    const bool hasReshape = node.is("Reshape") || inner->is("Reshape");
    const auto target = constantTarget(from, to);
    if (const auto axes = from && !(hasReshape && target) ? surplusOnes(to, *from) : std::nullopt)
        return {b.unsqueeze(x, *axes)};
    if (const auto axes = from && !(hasReshape && target) ? surplusOnes(*from, to) : std::nullopt)
        return {b.squeeze(x, *axes)};
    if (target)
        return {b.reshape(x, *target)};
    // A computed target serves for any source, unless it holds a 0 that copies a dimension.
    const auto computed = node.is("Reshape") ? b.fact(node.input(1)).dims() : std::nullopt;
    const bool copiesNothing = computed && std::ranges::all_of(*computed, [](const Dim &dim) {
                                   return dim.isKnown() && dim != 0;
                               });
    return copiesNothing ? rewired(b, node, {x, node.input(1)}) : Values();
}

Ints permutationOf(Builder &b, const Node &transpose)
{
    if (transpose.attribute("perm"))
        return transpose.attributeOr("perm", Ints());
    Ints reversed = firstIntegers(b.rank(transpose.input(0)));
    std::ranges::reverse(reversed);
    return reversed;
}

Values mergedTransposes(Builder &b, const Node &node)
{
    const Node *inner = b.producer(node.input(0), "Transpose");
    if (!inner)
        return {};
    const Ints first = permutationOf(b, *inner);
    Ints combined = permutationOf(b, node);
    for (int64_t &axis : combined) {
        if (size_t(axis) >= first.size())
            return {};
        axis = first[axis];
    }
    return {b.transpose(inner->input(0), combined)};
}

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
    if (b.element(inner->input(0)) == b.element(node.output(0)))
        return {inner->input(0)};
    return changesFamily && isInteger(b.element(node.output(0)))
               ? Values()
               : rewired(b, node, {inner->input(0)});
}

} // namespace

void addViews(Simplifications &rules)
{
    rules.push_back(
        {"shapes", Tr::tr("Make the shape of a Reshape constant"), {"Reshape"}, constantReshape});
    rules.push_back(
        {"shapes", Tr::tr("Make the shape of an Expand constant"), {"Expand"}, constantExpand});
    rules.push_back({"chains", Tr::tr("Merge Transposes"), {"Transpose"}, mergedTransposes});
    rules.push_back({"chains",
                     Tr::tr("Merge changes of shape"),
                     {"Flatten", "Reshape", "Squeeze", "Transpose", "Unsqueeze"},
                     mergedViews});
    rules.push_back({"chains", Tr::tr("Merge Casts"), {"Cast"}, mergedCasts});
}

} // namespace opmend
