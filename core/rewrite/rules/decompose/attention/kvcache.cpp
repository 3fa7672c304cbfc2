#include "kvcache.h"

#include "core/rewrite/rules/common/idioms.h"

namespace opmend {
namespace {

bool holdsOnlySize(const Builder &b, ValueId id, const Dim &size)
{
    const std::optional<Shape> values = b.fact(id).dims();
    return values && std::ranges::all_of(*values, [&](const Dim &value) {
               return provablyEqual(value, size);
           });
}

} // namespace

KvCache::KvCache(Builder &builder, const Node &node)
    : m_builder(builder)
{
    Builder &b = builder;
    if (!node.input(5) || !node.input(6) || bool(node.input(3)) != bool(node.input(4)))
        refuse(Tr::tr("An input is missing."));
    const ValueId query = node.input(0);
    const ValueId past = node.input(3);
    const ValueId newCount = b.dims(query, {1});
    const ValueId pastCount = past ? b.dims(past, {2}) : b.ints({0});
    const ValueId total = b.reshape(b.cast(node.input(6), ElementType::Int64), {1});
    m_lastKeys = b.reshape(b.cast(node.input(5), ElementType::Int64), {-1, 1});
    m_followsPrompt = b.op("Less", {newCount, total});

    const Dim length = b.shape(query)[1] + (past ? b.shape(past)[2] : Dim(0));
    m_isFull = holdsOnlySize(b, total, length) && holdsOnlySize(b, m_lastKeys, length - 1);
    if (m_isFull || !past) {
        m_queryPositions = b.unsqueeze(b.add(positionsAlong(b, query, 1), pastCount), {0});
        return;
    }
    const ValueId starts =
        b.mul(b.sub(b.plus(m_lastKeys, 1), newCount), b.cast(m_followsPrompt, ElementType::Int64));
    m_queryPositions = b.add(positionsAlong(b, query, 1), starts);

    if (const auto slotCount = b.shape(past)[2].number();
        slotCount && holdsOnlySize(b, total, *slotCount)) {
        m_writer.emplace(b, *slotCount, starts, m_queryPositions);
        return;
    }
    const ValueId places = b.op(
        "Range", {b.integer(0), b.squeeze(b.op("Max", {total, pastCount}), {0}), b.integer(1)});
    const ValueId zeroToken = b.add(pastCount, newCount);
    const ValueId newOrZero = b.op("Min", {b.add(places, b.sub(pastCount, starts)), zeroToken});
    const ValueId rowStarts =
        b.mul(b.unsqueeze(positionsAlong(b, query, 0), {1}), b.plus(zeroToken, 1));
    m_sources =
        b.add(b.op("Where", {b.op("Less", {places, starts}), places, newOrZero}), rowStarts);
}

ValueId KvCache::updated(ValueId past, ValueId current)
{
    Builder &b = m_builder;
    if (m_writer)
        return m_writer->written(b, past, current);
    const ValueId joined = past ? b.concat({past, current}, 2) : current;
    if (!m_sources)
        return joined;
    // Picked rather than multiplied by 0, since the spare room of a cache can hold NaN.
    const ValueId withZero = b.op("Pad", {joined, b.ints({0, 0, 0, 0, 0, 0, 1, 0})});
    const ValueId tokens = b.reshape(b.transpose(withZero, {0, 2, 1, 3}),
                                     {-1, b.size(current, 1), b.size(current, 3)});
    return b.transpose(b.op("Gather", {tokens, m_sources}), {0, 2, 1, 3});
}

} // namespace opmend
