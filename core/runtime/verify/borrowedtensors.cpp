#include "borrowedtensors.h"

#include "core/model/transaction.h"

namespace opmend {

BorrowedTensors::BorrowedTensors(const Model &model, const std::map<ValueId, ElementType> &values)
{
    Transaction edit(model);
    for (const auto &[id, element] : values) {
        if (!model.contains(id) || model.value(id).uses.empty())
            continue;
        const std::string &name = model.value(id).name;
        const ValueId input = edit.addValue(
            model.mainGraph(), m_inputNames[name] = "opmend borrowed " + std::to_string(id.index));
        edit.addInput(model.mainGraph(), {input, ValueType::tensor(element)});
        edit.replaceUses(id, input);
    }
    m_model = edit.model();
}

Result<Tensors> BorrowedTensors::inputs(Tensors given, const Tensors &expected) const
{
    for (const auto &[name, inputName] : m_inputNames) {
        if (const auto found = expected.find(name); found != expected.end())
            given[inputName] = found->second;
    }
    return fitInputs(given, m_model);
}

} // namespace opmend
