#include "builder.h"

namespace opmend {

ValueId Builder::cast(ValueId x, ElementType to)
{
    return fact(x).type.element == to ? x : op("Cast", {x}, {{"to", int64_t(to)}});
}

ValueId Builder::reshape(ValueId x, const Ints &target)
{
    return op("Reshape", {x, ints(target)});
}

ValueId Builder::transpose(ValueId x, const Ints &permutation)
{
    return std::ranges::is_sorted(permutation) ? x : op("Transpose", {x}, {{"perm", permutation}});
}

ValueId Builder::unsqueeze(ValueId x, const Ints &axes)
{
    return axes.empty() ? x : op("Unsqueeze", {x, ints(axes)});
}

ValueId Builder::squeeze(ValueId x, const Ints &axes)
{
    return axes.empty() ? x : op("Squeeze", {x, ints(axes)});
}

ValueId Builder::slice(ValueId x, int64_t axis, int64_t start, int64_t end, int64_t step)
{
    return op("Slice",
              {x, ints({start}), ints({end}), ints({axis}), step == 1 ? ValueId() : ints({step})});
}

ValueId Builder::concat(const Values &parts, int64_t axis)
{
    return parts.size() == 1 ? parts[0] : op("Concat", parts, {{"axis", axis}});
}

ValueId Builder::reduce(const std::string &type, ValueId x, const Ints &axes, bool keepsDims)
{
    return axes.empty() ? x : op(type, {x, ints(axes)}, {{"keepdims", int64_t(keepsDims)}});
}

ValueId Builder::dims(ValueId x, const Ints &axes)
{
    const Shape all = shape(x);
    Shape picked;
    for (const int64_t each : axes)
        picked.push_back(all[axis(x, each)]);
    return isStatic(picked) ? ints(numbersOf(picked))
                            : op("Gather", {op("Shape", {x}), ints(axes)});
}

std::optional<Ints> constantTarget(const std::optional<Shape> &from, const Shape &to)
{
    Ints target;
    for (size_t i = 0; i < to.size(); ++i) {
        if (to[i].number() > 0)
            target.push_back(*to[i].number());
        else
            target.push_back(from && i < from->size() && provablyEqual((*from)[i], to[i]) ? 0 : -1);
    }
    // Beside an empty dimension, -1 has no single value.
    const bool isEmpty = std::ranges::count(to, Dim(0)) > 0;
    return std::ranges::count(target, -1) <= (isEmpty ? 0 : 1) ? std::optional(target)
                                                               : std::nullopt;
}

} // namespace opmend
