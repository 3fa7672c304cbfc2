#include "slotwriter.h"

namespace opmend {

SlotWriter::SlotWriter(Builder &b, int64_t slotCount, ValueId starts, ValueId newPositions)
{
    const ValueId places =
        b.constant(makeTensor(ElementType::Int64, {1, slotCount, 1}, firstIntegers(slotCount)));
    m_isKept = b.op("Less", {places, b.unsqueeze(starts, {2})});
    m_isTarget = b.op("Equal", {places, b.unsqueeze(newPositions, {1})});
}

ValueId SlotWriter::written(Builder &b, ValueId past, ValueId current)
{
    auto &[isKept, targets] = m_fitted[{b.rank(current), b.element(current)}];
    if (!isKept) {
        Ints heads = firstIntegers(b.rank(current) - 2);
        heads.erase(heads.begin());
        const auto withHeads = [&](ValueId x) { return heads.empty() ? x : b.unsqueeze(x, heads); };
        isKept = withHeads(m_isKept);
        targets = withHeads(b.cast(m_isTarget, b.element(current)));
    }
    return b.op("Where", {isKept, past, b.op("MatMul", {targets, current})});
}

} // namespace opmend
