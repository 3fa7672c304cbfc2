#include "nodeediting.h"

#include <algorithm>

namespace opmend {

void setAttribute(Node &node, Attribute attribute)
{
    const auto existing = std::ranges::find(node.attributes, attribute.name, &Attribute::name);
    if (existing == node.attributes.end())
        node.attributes.push_back(std::move(attribute));
    else
        *existing = std::move(attribute);
}

void removeAttribute(Node &node, std::string_view name)
{
    std::erase_if(node.attributes,
                  [&](const Attribute &attribute) { return attribute.name == name; });
}

void setInput(Node &node, size_t index, ValueId value)
{
    node.inputs.resize(std::max(node.inputs.size(), index + 1));
    node.inputs[index] = value;
    while (!node.inputs.empty() && !node.inputs.back())
        node.inputs.pop_back();
}

} // namespace opmend
