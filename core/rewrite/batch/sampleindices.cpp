#include "sampleindices.h"

namespace opmend {

ValueId indicesForEachSample(Builder &b, BatchLayout &layout, const Node &node,
                             const BatchPlace &place)
{
    const TensorPtr tensor = computedNow(b, node.input(1));
    const auto share = floorDiv(place.size, layout.oldSize()).number();
    const bool hasTuples = !node.is("Gather");
    if (!tensor || tensor->dims.size() <= size_t(hasTuples) || tensor->dims[0] != layout.oldSize()
        || !share || place.outer != 1 || node.integer("batch_dims", 0) != 0)
        return {};
    // How far each index of a tuple moves on from one sample to the next.
    Ints stride(hasTuples ? size_t(tensor->dims.back()) : 1);
    const size_t column = hasTuples ? place.axis : 0;
    if (column >= stride.size())
        return {};
    stride[column] = *share;

    const Elements all = orRefuse(readElements(*tensor));
    Ints first(all.count / size_t(layout.oldSize()));
    for (size_t i = 0; i < all.count; ++i) {
        const auto sample = int64_t(i / first.size());
        const int64_t own = all.integer(i) - sample * stride[i % stride.size()];
        const bool leavesSample = i % stride.size() == column && (own < 0 || own >= *share);
        if (leavesSample || (sample > 0 && own != first[i % first.size()]))
            return {};
        first[i % first.size()] = own;
    }
    Ints dims = tensor->dims;
    dims[0] = 1;
    return b.add(b.constant(makeTensor(ElementType::Int64, dims, first)),
                 b.mul(layout.sampleNumbers(b, std::ssize(dims)), b.ints(stride)));
}

} // namespace opmend
