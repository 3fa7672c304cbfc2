// A model as its file has it: tensors are names, not yet values.
#pragma once

#include "core/model/model.h"

namespace opmend {

struct GraphRecord;

struct NodeRecord
{
    Node node; ///< A GraphId in an attribute is an index into `subgraphs`.
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    std::vector<GraphRecord> subgraphs;
};

struct DeclarationRecord
{
    std::string name;
    Declaration declaration;
};

struct GraphRecord
{
    Graph graph;
    std::vector<NodeRecord> nodes;
    std::vector<TensorPtr> initializers;
    std::vector<DeclarationRecord> inputs;
    std::vector<DeclarationRecord> outputs;
    std::vector<DeclarationRecord> valueInfo;
};

struct ModelRecord
{
    ModelHeader header;
    std::optional<GraphRecord> graph;
    std::vector<GraphRecord> functions;
};

/// Resolves names. A name that is defined twice means its latest definition before the reader, or
/// else its first; one that is never defined becomes an undefined value.
Model link(ModelRecord record);

} // namespace opmend
