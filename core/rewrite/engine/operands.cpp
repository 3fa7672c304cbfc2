#include "operands.h"

namespace opmend {

bool hasSameShape(const Builder &b, ValueId x, ValueId y)
{
    const auto &first = b.fact(x).type.shape;
    return first && isFullyKnown(*first) && first == b.fact(y).type.shape;
}

Values rewired(Builder &b, Node node, Values inputs)
{
    node.inputs = std::move(inputs);
    return b.place(std::move(node));
}

std::optional<std::pair<ValueId, ValueId>> splitOperands(const Node &node,
                                                         const std::function<bool(ValueId)> &fits)
{
    if (fits(node.input(1)))
        return std::pair(node.input(0), node.input(1));
    if ((node.is("Add") || node.is("Mul")) && fits(node.input(0)))
        return std::pair(node.input(1), node.input(0));
    return std::nullopt;
}

void expectForm(const Node &node, size_t mostInputs,
                std::initializer_list<std::string_view> attributes)
{
    for (size_t i = mostInputs; i < node.inputs.size(); ++i) {
        if (node.inputs[i])
            refuse(
                Tr::tr("The rewrite does not cover input %1 of %2.").arg(i).arg(display(node.op)));
    }
    for (const Attribute &attribute : node.attributes) {
        if (std::ranges::count(attributes, attribute.name) == 0)
            refuse(Tr::tr("The rewrite does not cover the attribute “%1”.")
                       .arg(display(attribute.name)));
    }
}

} // namespace opmend
