// The parts of a model: nodes, values and graphs.
#pragma once

#include "attribute.h"

namespace opmend {

bool isStandardDomain(std::string_view domain);

struct OpsetImport
{
    std::string domain;
    int64_t version = 0;
    Remainder remainder{.present = 1U << 1};
};

using Opsets = std::vector<OpsetImport>;

std::optional<int64_t> importedVersion(const Opsets &opsets, std::string_view domain);

struct Node
{
    std::string name;
    std::string op;
    std::string domain;
    std::string overload;
    std::vector<ValueId> inputs; ///< An empty ID is an optional input or output left out.
    std::vector<ValueId> outputs;
    std::vector<Attribute> attributes;
    Remainder remainder;

    GraphId graph; ///< Empty once the node is removed.
    NodeId previous;
    NodeId next;

    bool is(std::string_view standardOp) const
    {
        return op == standardOp && isStandardDomain(domain);
    }
    /// "Conv" or "com.microsoft.Gelu".
    std::string qualifiedOp() const { return isStandardDomain(domain) ? op : domain + "." + op; }

    ValueId input(size_t i) const { return i < inputs.size() ? inputs[i] : ValueId(); }
    ValueId output(size_t i) const { return i < outputs.size() ? outputs[i] : ValueId(); }

    const Attribute *attribute(std::string_view attributeName) const;
    template<typename T>
    T attributeOr(std::string_view attributeName, const T &fallback) const
    {
        const Attribute *found = attribute(attributeName);
        return found && found->as<T>() ? *found->as<T>() : fallback;
    }
    int64_t integer(std::string_view attributeName, int64_t fallback) const
    {
        return attributeOr(attributeName, fallback);
    }

    std::vector<GraphId> subgraphs() const;
};

/// Whether two states of a node differ in nothing that changes its results.
bool isSameComputation(const Node &a, const Node &b);

struct Use
{
    NodeId node;
    uint32_t input = 0;

    bool operator==(const Use &) const = default;
};

struct Value
{
    std::string name;
    GraphId graph; ///< Empty once the value is removed.
    NodeId producer;
    TensorPtr initializer;
    bool isInput = false;
    std::vector<Use> uses;         ///< Also those inside subgraphs.
    std::vector<GraphId> outputOf; ///< Once for each time that a graph returns it.

    bool isDefined() const { return producer || initializer || isInput; }
    bool isUsed() const { return !uses.empty() || !outputOf.empty(); }
};

/// A graph's input, output or `value_info` entry: what the file claims of a value.
struct Declaration
{
    ValueId value;
    ValueType type;
    std::optional<std::string> storedType; ///< As the file had it. Reset it to change `type`.
    Remainder remainder;
};

struct FunctionSignature
{
    std::string domain;
    std::string overload;
    Opsets opsets;
    std::vector<std::string> attributeNames;
    std::vector<Attribute> defaults;
};

/// The main graph, a subgraph or the body of a local function.
struct Graph
{
    std::string name;
    std::vector<Declaration> inputs;
    std::vector<Declaration> outputs;
    std::vector<Declaration> valueInfo;
    std::vector<ValueId> initializers;
    std::optional<FunctionSignature> function;
    Remainder remainder;

    NodeId owner; ///< The node that has it as an attribute.
    NodeId first;
    NodeId last;
    size_t nodeCount = 0;
};

} // namespace opmend
