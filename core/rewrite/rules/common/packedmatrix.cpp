#include "packedmatrix.h"

#include "core/base/refusal.h"
#include "core/rewrite/engine/operands.h"

#include <algorithm>

namespace opmend {

namespace {

constexpr int64_t mostPackedWeights = 1 << 29;

} // namespace

PackedMatrix PackedMatrix::ofProduct(const Builder &b, const Node &node)
{
    expectForm(node, 6, {"K", "N", "accuracy_level", "bits", "block_size"});
    const int64_t bits = node.integer("bits", 4);
    PackedMatrix matrix;
    matrix.m_lines = node.integer("N", 0);
    matrix.m_length = node.integer("K", 0);
    matrix.m_blockSize = node.integer("block_size", 0);
    if ((bits != 2 && bits != 4 && bits != 8) || matrix.m_blockSize < 16
        || matrix.m_blockSize > INT32_MAX || matrix.m_length < 1 || matrix.m_lines < 1
        || !provablyAtMost(Dim(matrix.m_length) * matrix.m_lines, mostPackedWeights))
        refuse(Tr::tr("Its K, N, bits or block_size are outside what the rewrite covers."));
    matrix.m_bits = int(bits);
    matrix.m_stride = matrix.blocks() * matrix.m_blockSize;
    matrix.m_levels = b.weights(node.input(1));
    matrix.m_scales = b.weights(node.input(2));
    matrix.m_zeros = node.input(3) ? b.weights(node.input(3)) : Elements();
    matrix.m_groups = node.input(4) ? b.integers(node.input(4)) : Ints();
    matrix.checkSizes();
    return matrix;
}

PackedMatrix PackedMatrix::ofLookup(const Builder &b, const Node &node)
{
    expectForm(node, 4, {"bits", "block_size", "gather_axis", "quantize_axis"});
    const ValueId table = node.input(0);
    const int64_t bits = node.integer("bits", 4);
    PackedMatrix matrix;
    matrix.m_blockSize = node.integer("block_size", 128);
    if (b.rank(table) != 2 || b.axis(table, node.integer("gather_axis", 0)) != 0
        || b.axis(table, node.integer("quantize_axis", 1)) != 1
        || (bits != 2 && bits != 4 && bits != 8) || matrix.m_blockSize < 1
        || matrix.m_blockSize > INT32_MAX
        || !provablyAtMost(elementCount(b.shape(table)), mostPackedWeights))
        refuse(Tr::tr("Only a table with a line of blocks for each entry is covered."));
    // A table that is shared with a MatMulNBits is stored in that operator's shape.
    const Node *reshape = b.producer(table, "Reshape");
    matrix.m_levels = b.weights(reshape ? reshape->input(0) : table);
    const bool isBytes = matrix.m_levels.type == ElementType::UInt8;
    matrix.m_bits = isBytes ? int(bits) : 4;
    matrix.m_lines = b.size(table, 0);
    matrix.m_stride = matrix.m_length = b.size(table, 1) * (isBytes ? 8 / bits : 1);
    matrix.m_scales = b.weights(node.input(2));
    matrix.m_zeros = node.input(3) ? b.weights(node.input(3)) : Elements();
    matrix.checkSizes();
    return matrix;
}

int64_t PackedMatrix::zeroPointsInLine() const
{
    return m_zeros.type == ElementType::UInt8 ? (blocks() * m_bits + 7) / 8 * 8 / m_bits : blocks();
}

void PackedMatrix::checkSizes() const
{
    const int64_t zeros =
        m_lines * zeroPointsInLine() * (m_zeros.type == ElementType::UInt8 ? m_bits : 8) / 8;
    if (std::ssize(m_levels.bytes) != (m_lines * m_stride * m_bits + 7) / 8
        || int64_t(m_scales.count) != m_lines * blocks()
        || (isDefined(m_zeros.type) && int64_t(m_zeros.count) != zeros)
        || (!m_groups.empty()
            && (std::ssize(m_groups) < m_length || std::ranges::min(m_groups) < 0
                || std::ranges::max(m_groups) >= blocks())))
        refuse(Tr::tr("The sizes of its weights, scales or zero points do not fit K and N."));
}

int PackedMatrix::field(const Elements &packed, int64_t index) const
{
    const int64_t bit = index * m_bits;
    const int code = (uint8_t(packed.bytes[bit / 8]) >> (bit % 8)) & ((1 << m_bits) - 1);
    return packed.type == ElementType::Int4 && code >= 8 ? code - 16 : code;
}

int PackedMatrix::level(int64_t line, int64_t index) const
{
    return field(m_levels, line * m_stride + index);
}

double PackedMatrix::zeroPoint(int64_t line, int64_t block) const
{
    if (!isDefined(m_zeros.type))
        return m_levels.type == ElementType::UInt8 ? 1 << (m_bits - 1) : 0;
    const int64_t index = line * zeroPointsInLine() + block;
    return m_zeros.type == ElementType::UInt8 ? field(m_zeros, index) : m_zeros.real(index);
}

TensorPtr PackedMatrix::dequantized(bool isTransposed) const
{
    std::vector<float> weights(m_lines * m_length);
    for (int64_t line = 0; line < m_lines; ++line) {
        for (int64_t k = 0; k < m_length; ++k) {
            const int64_t block = m_groups.empty() ? k / m_blockSize : m_groups[k];
            weights[isTransposed ? k * m_lines + line : line * m_length + k] =
                float((level(line, k) - zeroPoint(line, block)) * scale(line, block));
        }
    }
    const Ints dims = isTransposed ? Ints{m_length, m_lines} : Ints{m_lines, m_length};
    TensorPtr tensor = m_scales.type == ElementType::Float
                           ? makeTensor(m_scales.type, dims, weights)
                           : numericTensor(m_scales.type, dims, {weights.begin(), weights.end()});
    if (!tensor)
        refuse(Tr::tr("Constants of type %1 cannot be written.")
                   .arg(display(elementName(m_scales.type))));
    return tensor;
}

} // namespace opmend
