#include "functionbody.h"

#include "core/io/files/load.h"
#include "nodeform.h"
#include "operators.h"
#include "protos.h"
#include "revisions.h"

namespace opmend {
namespace {

/// The newest body that is not written for a later opset, or else the oldest.
int bodyVersion(const std::vector<int> &versions, int64_t opset)
{
    const auto later = std::ranges::upper_bound(versions, opset);
    return later == versions.begin() ? *later : *(later - 1);
}

/// libonnx has the bodies of its own versions only.
bool isCoveredBy(const onnx::OpSchema &schema, Node node, int64_t opset, ElementType element)
{
    const int older = schema.since_version();
    if (!isStandardDomain(node.domain))
        return true;
    if (operatorInfo(node.op, "", opset)->since == older)
        return isKnownOpset("", opset);
    dropIdleAttributes(node, opset, older);
    return meansTheSame(node, element, opset, older) && fitsSchema(node, older);
}

} // namespace

Result<Model> standardFunctionBody(const Node &node, int64_t opset,
                                   const std::vector<ValueType> &inputTypes)
{
    const QString op = display(node.qualifiedOp());
    const onnx::OpSchema *schema = findSchema(node.op, node.domain, opset);
    if (!schema || (!schema->HasFunction() && !schema->HasContextDependentFunction()))
        return failure(Tr::tr("ONNX does not define %1 in terms of simpler operators.").arg(op));

    if (!isCoveredBy(*schema, node, opset,
                     inputTypes.empty() ? ElementType() : inputTypes[0].element))
        return failure(Tr::tr("Opmend has no definition of this form of %1.").arg(op));

    onnx::ModelProto holder;
    holder.mutable_graph();
    onnx::FunctionProto &body = *holder.add_functions();
    if (schema->HasFunction()) {
        body = *schema->GetFunction(bodyVersion(schema->function_opset_versions(), opset));
        return decodeModel(holder.SerializeAsString());
    }

    TypeBridge bridge;
    std::vector<onnx::TypeProto> types;
    for (size_t i = 0; i < inputTypes.size(); ++i) {
        if (node.input(i) && !inputTypes[i].isComplete())
            return failure(Tr::tr("The type of input %1 is unknown.").arg(i));
        types.push_back(bridge.toProto(inputTypes[i]));
    }
    const onnx::NodeProto proto = nodeProto(node);
    try {
        const int version = bodyVersion(schema->context_dependent_function_opset_versions(), opset);
        if (schema->BuildContextDependentFunction(onnx::FunctionBodyBuildContextImpl(proto, types),
                                                  body, version))
            return decodeModel(holder.SerializeAsString());
    } catch (const std::exception &error) {
        return failure(display(error.what()));
    }
    return failure(
        Tr::tr("ONNX's definition of %1 does not cover these types and attributes.").arg(op));
}

} // namespace opmend
