// Finds nodes and tensors by their names.
#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

#include <unordered_map>

namespace opmend {

/// A node, a tensor, or a tensor at a node.
struct Place
{
    NodeId node;
    ValueId value;

    explicit operator bool() const { return node || value; }
    auto operator<=>(const Place &) const = default;
};

/// Looks things up by name. The model must outlive it, and one thread use it.
class NameIndex
{
public:
    explicit NameIndex(const Model &model);

    std::vector<NodeId> nodes(const QString &name) const;
    std::vector<ValueId> values(const QString &name) const;
    /// By "Gelu" or "com.microsoft.Gelu".
    std::vector<NodeId> nodesOfOperator(const QString &op) const;

    /// As a node, then as a tensor with its producer. An ambiguous name is refused.
    Result<Place> resolve(const QString &name) const;

private:
    /// Built once a few lookups have shown that it will pay.
    template<typename Id>
    struct Index
    {
        int lookups = 0;
        std::unordered_map<std::string_view, std::vector<Id>> ids;

        std::vector<Id> find(const Model &model, const std::string &name);
    };

    const Model &m_model;
    mutable Index<NodeId> m_nodes;
    mutable Index<ValueId> m_values;
};

/// Nodes, tensors and operators that hold `text`, whatever its case; exact matches first.
std::vector<Place> search(const Model &model, const QString &text, size_t limit);

/// Whether "/model/layers.0/mlp/Add" lies under "/model/layers.0" or "layers.0".
bool isInScope(std::string_view name, std::string_view scope);

} // namespace opmend
