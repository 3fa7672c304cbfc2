// Reads a detector's outputs as one table, whatever their layout.
#pragma once

#include "core/adapting/reference.h"

namespace opmend {

class CandidateTable
{
public:
    /// As `CandidateLayout` has them.
    CandidateTable(std::vector<Numbers> sources, bool hasColumnsFirst)
        : m_sources(std::move(sources))
        , m_columnAxis(hasColumnsFirst ? 1 : 2)
    {}

    const std::vector<Numbers> &sources() const { return m_sources; }
    int64_t rows() const { return m_sources[0].dims[0]; }
    int64_t candidates() const { return m_sources[0].dims[3 - m_columnAxis]; }
    int64_t columns() const
    {
        return m_sources.back().dims[m_columnAxis] + (m_sources.size() > 1 ? 4 : 0);
    }

    double at(int64_t row, int64_t candidate, int64_t column) const
    {
        const auto [source, index] = placeOf(row, candidate, column);
        return m_sources[source].values.at(index);
    }

    void set(int64_t row, int64_t candidate, int64_t column, double value)
    {
        const auto [source, index] = placeOf(row, candidate, column);
        m_sources[source].values.at(index) = value;
    }

private:
    std::pair<size_t, size_t> placeOf(int64_t row, int64_t candidate, int64_t column) const
    {
        const size_t source = m_sources.size() > 1 && column >= 4 ? 1 : 0;
        column -= 4 * int64_t(source);
        const std::vector<int64_t> &dims = m_sources[source].dims;
        return {source, m_columnAxis == 1 ? (row * dims[1] + column) * dims[2] + candidate
                                          : (row * dims[1] + candidate) * dims[2] + column};
    }

    std::vector<Numbers> m_sources;
    int m_columnAxis;
};

} // namespace opmend
