#include "tensorslice.h"

#include <cmath>

namespace opmend {
namespace {

constexpr int64_t pageSize = 256;

} // namespace

TensorSlice::TensorSlice(const TensorPtr &tensor, const std::vector<int64_t> &indices)
    : m_reader(tensor)
    , m_pages(4096)
{
    constexpr int64_t wrappedColumns = 10;
    if (tensor->count().value_or(0) == 0) {
        m_rows = m_columns = m_count = 0;
        return;
    }
    int freeAxes = 0;
    int64_t stride = 1;
    for (size_t axis = indices.size(); axis-- > 0; stride *= tensor->dims[axis]) {
        if (indices[axis] != whole) {
            m_start += indices[axis] * stride;
            continue;
        }
        ++freeAxes;
        if (freeAxes == 1) {
            m_columns = tensor->dims[axis];
            m_columnStride = stride;
        } else if (freeAxes == 2) {
            m_rows = tensor->dims[axis];
            m_rowStride = stride;
        }
    }
    m_count = m_rows * m_columns;
    m_wraps = freeAxes == 1 && m_columns > wrappedColumns;
    if (m_wraps) {
        m_columns = wrappedColumns;
        m_rows = (m_count - 1) / m_columns + 1;
        m_rowStride = m_columns * m_columnStride;
    }
}

std::vector<int64_t> TensorSlice::lastAxesOf(const Tensor &tensor)
{
    std::vector<int64_t> indices(tensor.dims.size());
    int freeAxes = 0;
    for (size_t axis = indices.size(); axis-- > 0 && freeAxes < 2;) {
        if (tensor.dims[axis] > 1) {
            indices[axis] = whole;
            ++freeAxes;
        }
    }
    return indices;
}

std::optional<int64_t> TensorSlice::positionAt(int64_t row, int64_t column) const
{
    if (row >= m_rows || column >= m_columns || row * m_columns + column >= m_count)
        return std::nullopt;
    return m_start + row * m_rowStride + column * m_columnStride;
}

const Result<Elements> &TensorSlice::pageAt(int64_t position) const
{
    const int64_t page = position / pageSize;
    if (!m_pages.contains(page))
        m_pages.insert(page, new Result<Elements>(m_reader.read(page * pageSize, pageSize)));
    return *m_pages.object(page);
}

Result<QString> TensorSlice::text(int64_t position) const
{
    return pageAt(position).map(
        [&](const Elements &page) { return page.text(position % pageSize); });
}

double TensorSlice::real(int64_t position) const
{
    const Result<Elements> &page = pageAt(position);
    return page && page->type != ElementType::String ? page->real(position % pageSize) : NAN;
}

} // namespace opmend
