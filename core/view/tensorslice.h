// Up to two axes of a tensor as rows and columns, read a page at a time. A single axis wraps.
#pragma once

#include "core/io/elements.h"

#include <QCache>

namespace opmend {

class TensorSlice
{
public:
    static constexpr int64_t whole = -1;

    /// `indices` has a position, or `whole`, for each axis.
    TensorSlice(const TensorPtr &tensor, const std::vector<int64_t> &indices);
    static std::vector<int64_t> lastAxesOf(const Tensor &tensor);

    int64_t rows() const { return m_rows; }
    int64_t columns() const { return m_columns; }
    bool wraps() const { return m_wraps; }
    /// In the flattened tensor; nothing past the end of a wrapped axis.
    std::optional<int64_t> positionAt(int64_t row, int64_t column) const;
    Result<QString> text(int64_t position) const;
    /// NaN where it cannot be read.
    double real(int64_t position) const;

private:
    const Result<Elements> &pageAt(int64_t position) const;

    TensorReader m_reader;
    int64_t m_start = 0;
    int64_t m_count = 1;
    int64_t m_rows = 1;
    int64_t m_columns = 1;
    int64_t m_rowStride = 0;
    int64_t m_columnStride = 0;
    bool m_wraps = false;
    mutable QCache<int64_t, Result<Elements>> m_pages;
};

} // namespace opmend
