// The IDs of nodes, values and graphs, and side data for them.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <vector>

namespace opmend {

/// Names one entry of a model for good: edits never reuse an ID.
template<typename Tag>
struct Id
{
    static constexpr uint32_t none = UINT32_MAX;
    uint32_t index = none;

    explicit operator bool() const { return index != none; }
    auto operator<=>(const Id &) const = default;
};

using NodeId = Id<struct Node>;
using ValueId = Id<struct Value>;
using GraphId = Id<struct Graph>;
using Values = std::vector<ValueId>;

/// Side data for every ID of one kind.
template<typename Key, typename T>
class IdMap
{
public:
    IdMap() = default;
    explicit IdMap(size_t size, const T &initial = {})
        : m_entries(size, Entry{initial})
        , m_missing(initial)
    {}

    T &operator[](Key id) { return m_entries.at(id.index).value; }
    /// Also for an ID that is newer than the map.
    void set(Key id, T value)
    {
        if (id.index >= m_entries.size())
            m_entries.resize(id.index + 1, Entry{m_missing});
        m_entries[id.index].value = std::move(value);
    }
    /// An absent or newer ID reads as the initial value.
    const T &at(Key id) const
    {
        return id.index < m_entries.size() ? m_entries[id.index].value : m_missing;
    }

private:
    // The wrapper avoids std::vector<bool>.
    struct Entry
    {
        T value;
    };
    std::vector<Entry> m_entries;
    T m_missing{};
};

} // namespace opmend

template<typename Tag>
struct std::hash<opmend::Id<Tag>> // NOLINT(bugprone-std-namespace-modification): allowed for Id
{
    size_t operator()(opmend::Id<Tag> id) const noexcept { return id.index; }
};
