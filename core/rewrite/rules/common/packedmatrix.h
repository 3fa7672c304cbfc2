// Reads the weights of MatMulNBits and the table of GatherBlockQuantized.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// Lines of levels, packed lowest bits first, with a scale and a zero point for each block.
class PackedMatrix
{
public:
    /// A line for each column of the product. Both refuse what they do not cover.
    static PackedMatrix ofProduct(const Builder &b, const Node &node);
    /// A line for each entry of the table.
    static PackedMatrix ofLookup(const Builder &b, const Node &node);

    int64_t lines() const { return m_lines; }
    int64_t length() const { return m_length; }
    int64_t blocks() const { return (m_length + m_blockSize - 1) / m_blockSize; }
    int bits() const { return m_bits; }
    bool hasRealZeroPoints() const { return isFloatingPoint(m_zeros.type); }

    int level(int64_t line, int64_t index) const;
    double scale(int64_t line, int64_t block) const
    {
        return m_scales.real(line * blocks() + block);
    }
    double zeroPoint(int64_t line, int64_t block) const;
    /// In the type of the scales: [lines, length] or, transposed, [length, lines].
    TensorPtr dequantized(bool isTransposed) const;

private:
    int field(const Elements &packed, int64_t index) const;
    int64_t zeroPointsInLine() const;
    void checkSizes() const;

    int64_t m_lines = 0;
    int64_t m_length = 0;
    int64_t m_stride = 0; ///< The levels from one line to the next.
    int64_t m_blockSize = 0;
    int m_bits = 0;
    Elements m_levels;
    Elements m_scales;
    Elements m_zeros;
    Ints m_groups;
};

} // namespace opmend
