#include "attentioncore.h"

#include "core/rewrite/rules/common/idioms.h"

#include <cmath>

namespace opmend {

int64_t headCount(const Node &node, const char *attribute)
{
    if (node.integer(attribute, 0) < 1)
        refuse(Tr::tr("“%1” is missing.").arg(attribute));
    return node.integer(attribute, 0);
}

ValueId splitHeads(Builder &b, ValueId x, int64_t heads)
{
    return b.transpose(b.reshape(x, {0, 0, heads, b.size(x, 2) / heads}), {0, 2, 1, 3});
}

ValueId mergeHeads(Builder &b, ValueId x)
{
    return b.reshape(b.transpose(x, {0, 2, 1, 3}), {0, 0, b.size(x, 1) * b.size(x, 3)});
}

ValueId afterPast(Builder &b, ValueId past, ValueId current)
{
    return past ? b.concat({past, current}, 2) : current;
}

ValueId repeatedHeads(Builder &b, ValueId x, int64_t times)
{
    if (times <= 1)
        return x;
    Values heads;
    for (int64_t head = 0; head < b.size(x, 1); ++head)
        heads.insert(heads.end(), times, b.slice(x, 1, head, head + 1));
    return heads.empty() ? x : b.concat(heads, 1);
}

AttentionCore::AttentionCore(Builder &builder, const Node &node, ValueId query, ValueId keys)
    : m_builder(builder)
{
    Builder &b = builder;
    const double scale = node.attributeOr("scale", 0.0F);
    const ValueId products = b.op(
        "MatMul", {atLeastFloat32(b, query), b.transpose(atLeastFloat32(b, keys), {0, 1, 3, 2})});
    m_scores = b.times(products, scale != 0 ? scale : 1 / std::sqrt(double(b.size(query, 3))));
    if (const double cap = node.attributeOr("softcap", 0.0F); cap > 0)
        m_scores = b.times(b.op("Tanh", {b.times(m_scores, 1 / cap)}), cap);
}

void AttentionCore::addBias(ValueId bias)
{
    if (bias)
        m_masks = m_builder.add(atLeastFloat32(m_builder, bias), m_masks);
}

void AttentionCore::hide(ValueId isHidden, double weight)
{
    Builder &b = m_builder;
    if (isHidden)
        addBias(b.op("Where", {isHidden, b.number(weight, m_scores), b.number(0, m_scores)}));
}

void AttentionCore::zeroBlindQueries()
{
    Builder &b = m_builder;
    const ValueId lowest = b.number(lowestScore, m_scores);
    m_masks = b.op("Max", {m_masks, lowest});
    m_seesKeys = b.op("Less", {lowest, b.reduce("ReduceMax", m_masks, {b.rank(m_masks) - 1})});
}

ValueId AttentionCore::attendByHead(ValueId values)
{
    Builder &b = m_builder;
    const ElementType type = b.element(values);
    const ValueId shares =
        b.cast(b.op("Softmax", {b.add(m_scores, m_masks)}, {{"axis", int64_t(3)}}), type);
    return b.mul(b.op("MatMul", {shares, values}),
                 m_seesKeys ? b.cast(m_seesKeys, type) : ValueId());
}

} // namespace opmend
