// Converts nodes and types to those of ONNX's library, and types back.
#pragma once

#include "core/model/graph.h"

#include <onnx/defs/schema.h>

namespace opmend {

/// As `operatorInfo`, but among the versions that libonnx has, so it can be an older one.
const onnx::OpSchema *findSchema(const std::string &op, const std::string &domain, int64_t opset);

/// Inputs are named i0, i1, ... and outputs o0, o1, ...; subgraphs and large tensors are empty.
onnx::NodeProto nodeProto(const Node &node);

/// Converts types. Expressions travel through ONNX as names, and come back as expressions.
class TypeBridge
{
public:
    onnx::TypeProto toProto(const ValueType &type);
    ValueType fromProto(const onnx::TypeProto &proto) const;

private:
    void remember(const ValueType &type);
    void restore(ValueType &type) const;

    std::map<std::string, Dim> m_expressions;
};

} // namespace opmend
