#include "borrowedtensors.h"

#include "core/model/transaction.h"
#include "core/ops/operators.h"

namespace opmend {

BorrowedTensors::BorrowedTensors(const Model &original, const Model &edited,
                                 const Analysis &analysis, bool includesRounding)
{
    Transaction edit(edited);
    std::map<ValueId, ValueId> inputs;
    const auto isShared = [&](ValueId id) {
        return original.contains(id) && original.value(id).producer
               && original.value(id).name == edited.value(id).name
               && isDefined(analysis.type(id).element);
    };
    const auto inputFor = [&](ValueId id) {
        if (!inputs.contains(id)) {
            const std::string &name = edited.value(id).name;
            inputs[id] = edit.addValue(edited.mainGraph(),
                                       m_inputNames[name] = edit.uniqueName(name + "_original"));
            edit.addInput(edited.mainGraph(),
                          {inputs[id], ValueType::tensor(analysis.type(id).element)});
            m_values.push_back(id);
        }
        return inputs[id];
    };
    for (const NodeId id : edited.nodes(edited.mainGraph())) {
        const Node &node = edited.node(id);
        const bool isSameDraw = node.op.starts_with("Random") && original.contains(id)
                                && isShared(node.output(0))
                                && edited.value(node.output(0)).outputOf.empty()
                                && std::ranges::equal(node.attributes, original.node(id).attributes,
                                                      {}, &Attribute::content, &Attribute::content);
        if (isSameDraw) {
            edit.replaceUses(node.output(0), inputFor(node.output(0)));
            m_draws.insert(id);
        } else if (includesRounding && rounds(node) && isShared(node.input(0))) {
            edit.setInput(id, 0, inputFor(node.input(0)));
        }
    }
    m_model = edit.model();
}

bool BorrowedTensors::rounds(const Node &node)
{
    return node.op == "QuantizeLinear" || node.op.starts_with("DynamicQuantize")
           || node.is("Round");
}

Tensors BorrowedTensors::completed(Tensors inputs, const Tensors &expected) const
{
    for (const auto &[name, inputName] : m_inputNames) {
        if (const auto found = expected.find(name); found != expected.end())
            inputs[inputName] = found->second;
    }
    return inputs;
}

} // namespace opmend
