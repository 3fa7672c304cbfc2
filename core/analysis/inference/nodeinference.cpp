#include "nodeinference.h"

#include "core/io/codec/encode.h"
#include "core/model/queries.h"
#include "core/ops/nodeform.h"
#include "shaperules.h"
#include "valuerules.h"

namespace opmend {
namespace {

template<typename T>
void appendBytes(std::string &key, const T &value)
{
    key.append(reinterpret_cast<const char *>(&value), sizeof(T));
}

void appendTensor(std::string &key, const TensorPtr &tensor)
{
    key += tensor->type().text();
    if (tensor->count() > Fact::mostValues)
        return;
    if (const auto *held = std::get_if<InlineData>(&tensor->data))
        key += held->bytes;
    else if (std::holds_alternative<ListedData>(tensor->data))
        key += tensor->remainder.fields;
    else
        appendBytes(key, uintptr_t(tensor.get()));
}

std::vector<Operand> operandsOf(const NodeFacts &facts)
{
    std::vector<Operand> operands;
    operands.reserve(facts.inputs.size());
    for (const FactPtr &input : facts.inputs)
        operands.push_back(input ? Operand{input->type, input->tensor()} : Operand());
    if (!facts.node.is("Range"))
        return operands;
    // ONNX's own function bodies give Range a list of one for a scalar, and runtimes take it.
    for (Operand &operand : operands) {
        if (operand.type.shape == Shape{1})
            operand = {ValueType::tensor(operand.type.element, Shape())};
    }
    return operands;
}

/// The element types that an operator gives whatever it is fed.
void addFixedTypes(const Node &node, std::vector<ValueType> &types)
{
    if (types.empty() || types[0].isComplete())
        return;
    if (node.is("Cast"))
        types[0] = ValueType::tensor(ElementType(node.integer("to", 0)));
    else if (node.is("Shape"))
        types[0] = ValueType::tensor(ElementType::Int64, Shape(1));
    else if (node.is("Size"))
        types[0] = ValueType::tensor(ElementType::Int64, Shape());
}

} // namespace

FactPtr NodeInference::intern(Fact fact)
{
    std::string key = fact.type.text();
    if (fact.type.shape) {
        // A symbol can be named like a number or like an expression.
        for (const Dim &dim : *fact.type.shape)
            key += dim.number() ? 'n' : 's';
    }
    if (fact.values) {
        key += '=';
        for (const Scalar &value : *fact.values)
            key += value.text() + (value.isSize ? ';' : ',');
    }
    FactPtr &known = m_facts[key];
    if (!known)
        known = std::make_shared<Fact>(std::move(fact));
    return known;
}

std::string NodeInference::signature(const NodeFacts &facts)
{
    const Node &node = facts.node;
    std::string key = node.op + '\0' + node.domain + '\0' + node.overload + '\0';
    appendBytes(key, facts.opset);
    appendBytes(key, facts.inputs.size());
    for (const FactPtr &input : facts.inputs)
        appendBytes(key, uintptr_t(input.get()));
    for (const ValueId output : node.outputs)
        key += output ? '+' : '-';
    for (const Attribute &attribute : node.attributes) {
        if (const auto *tensor = attribute.as<TensorPtr>()) {
            key += attribute.name;
            appendTensor(key, *tensor);
        } else {
            key += encodeShallowAttribute(attribute).bytes;
        }
    }
    return key;
}

NodeOutcome NodeInference::infer(const NodeFacts &facts, const Opsets &imports,
                                 const SubgraphInference &subgraphs)
{
    if (subgraphs)
        return compute(facts, imports, subgraphs);
    const auto [entry, isNew] = m_outcomes.try_emplace(signature(facts));
    if (isNew)
        entry->second = compute(facts, imports, {});
    return entry->second;
}

NodeOutcome NodeInference::compute(const NodeFacts &facts, const Opsets &imports,
                                   const SubgraphInference &subgraphs)
{
    const Node &node = facts.node;
    NodeOutcome outcome{.findings = checkNodeForm(node, imports)};
    if (const TensorPtr tensor = constantTensor(node); tensor && node.outputs.size() == 1) {
        outcome.outputs = {intern(Fact::of(*tensor))};
        return outcome;
    }

    std::vector<ValueType> types = contribTypes(facts);
    bool isSound = types.empty() && facts.opset > 0 && fitsSchema(node, facts.opset);
    if (isSound) {
        auto inferred = inferTypes(node, facts.opset, operandsOf(facts), subgraphs);
        const Result<> refined = inferred ? refineShapes(facts, *inferred) : Result<>();
        if (!inferred)
            outcome.findings.push_back(inferred.error());
        else if (!refined)
            outcome.findings.push_back(
                {.code = Code::ShapeMismatch, .message = refined.error().message});
        else
            types = std::move(*inferred);
        isSound = !types.empty();
    }
    types.resize(node.outputs.size());
    addFixedTypes(node, types);
    for (size_t i = 0; i < types.size(); ++i)
        outcome.outputs.push_back(
            intern({types[i], isSound ? outputValues(facts, types, i) : std::nullopt}));
    return outcome;
}

} // namespace opmend
