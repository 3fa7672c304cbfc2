// An append-only table whose copies share every chunk that neither has changed.
#pragma once

#include "id.h"

#include <QSharedData>

#include <array>

namespace opmend {

template<typename T, size_t chunkSize>
class Table
{
public:
    size_t size() const { return m_size; }

    const T &operator[](Id<T> id) const
    {
        return m_chunks.at(id.index / chunkSize)->entries[id.index % chunkSize];
    }

    /// May copy the chunk: references taken earlier then show the state before the edit.
    T &edit(Id<T> id) { return m_chunks.at(id.index / chunkSize)->entries[id.index % chunkSize]; }

    Id<T> append(T entry)
    {
        if (m_size % chunkSize == 0)
            m_chunks.emplace_back(new Chunk);
        const Id<T> id{uint32_t(m_size++)};
        edit(id) = std::move(entry);
        return id;
    }

private:
    struct Chunk : QSharedData
    {
        std::array<T, chunkSize> entries;
    };
    std::vector<QSharedDataPointer<Chunk>> m_chunks;
    size_t m_size = 0;
};

} // namespace opmend
