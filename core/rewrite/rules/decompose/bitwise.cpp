#include "bitwise.h"

#include "decomposition.h"

#include <bit>

namespace opmend {
namespace {

bool isCastOfBools(const Builder &b, ValueId x)
{
    const Node *cast = b.producer(x, "Cast");
    return cast && b.fact(cast->input(0)).type.element == ElementType::Bool;
}

/// 2^k, if `mask` is one number that has just its lowest k bits set.
std::optional<int64_t> modulusOfMask(const Builder &b, ValueId mask)
{
    const double value = b.rank(mask) == 0 ? b.uniformValue(mask).value_or(0) : 0;
    if (value < 1 || value > 0x1p52 || !std::has_single_bit(uint64_t(value) + 1))
        return std::nullopt;
    return int64_t(value) + 1;
}

bool holdsOnlyOneBit(const Builder &b, ValueId x)
{
    return isCastOfBools(b, x) || b.uniformValue(x) == 1;
}

/// The bits that two int64 share, of which `width` can differ from the sign.
ValueId sharedBits(Builder &b, ValueId x, ValueId y, int width)
{
    // The lowest bit is taken off first, so that the highest is found without a modulus of 2^63.
    Ints powers;
    for (int bit = 0; bit < width - 1; ++bit)
        powers.push_back(int64_t(1) << bit);
    const ValueId weights = b.ints(powers);
    const ValueId two = b.integer(2);
    const auto bitsOf = [&](ValueId value) {
        const ValueId lowest = b.op("Mod", {value, two});
        const ValueId half = b.unsqueeze(b.div(b.sub(value, lowest), two), {b.rank(value)});
        const ValueId middle = b.div(b.op("Mod", {half, b.mul(weights, two)}), weights);
        const ValueId sign = b.cast(b.op("Less", {value, b.integer(0)}), ElementType::Int64);
        return Values{lowest, middle, sign};
    };
    const Values first = bitsOf(x);
    const Values second = bitsOf(y);
    const ValueId middle = b.op("MatMul", {b.mul(first[1], second[1]), weights});
    const ValueId sign = b.mul(b.mul(first[2], second[2]), b.integer(-2 * powers.back()));
    return b.add(b.mul(b.add(middle, sign), two), b.mul(first[0], second[0]));
}

Values bitwiseByArithmetic(Builder &b, const Node &node)
{
    const ElementType type = b.element(node.input(0));
    if (type == ElementType::UInt64)
        refuse(Tr::tr("No wider type can hold uint64."));
    const int width = elementBits(type) - (isSignedInteger(type) ? 1 : 0);
    const ValueId x = b.cast(node.input(0), ElementType::Int64);
    if (node.is("BitwiseNot")) {
        const int64_t allBits = isSignedInteger(type) ? -1 : (int64_t(1) << width) - 1;
        return {b.cast(b.sub(b.integer(allBits), x), type)};
    }
    const ValueId y = b.cast(node.input(1), ElementType::Int64);
    const bool isFirstOneBit = holdsOnlyOneBit(b, node.input(0));
    const bool isSecondOneBit = holdsOnlyOneBit(b, node.input(1));
    const auto lowestBit = [&](ValueId value, bool isOneBit) {
        return isOneBit ? value : b.op("Mod", {value, b.integer(2)});
    };
    ValueId shared;
    if (const auto modulus = modulusOfMask(b, node.input(1)))
        shared = b.op("Mod", {x, b.integer(*modulus)});
    else if (isFirstOneBit || isSecondOneBit)
        shared = b.mul(lowestBit(x, isFirstOneBit), lowestBit(y, isSecondOneBit));
    else
        shared = sharedBits(b, x, y, width);
    if (node.is("BitwiseAnd"))
        return {b.cast(shared, type)};
    return {b.cast(b.add(b.sub(x, shared), node.is("BitwiseOr") ? y : b.sub(y, shared)), type)};
}

} // namespace

Rules bitwiseDecompositions()
{
    return {decomposition("decompose-bitwise",
                          {"BitwiseAnd", "BitwiseNot", "BitwiseOr", "BitwiseXor"},
                          bitwiseByArithmetic)};
}

} // namespace opmend
