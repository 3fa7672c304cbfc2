#include "columns.h"

namespace opmend {
namespace {

Values convDownAColumn(Builder &b, const Node &node)
{
    if (b.rank(node.input(0)) != 3)
        return {};
    Node lifted = node;
    for (Attribute &attribute : lifted.attributes) {
        auto *list = std::get_if<Ints>(&attribute.content);
        if (list && attribute.name == "pads" && list->size() == 2)
            *list = {(*list)[0], 0, (*list)[1], 0};
        else if (list && !list->empty())
            list->push_back(1);
    }
    lifted.inputs[0] = b.unsqueeze(node.input(0), {3});
    lifted.inputs.at(1) = b.unsqueeze(node.input(1), {3});
    return {b.squeeze(b.place(lifted)[0], {3})};
}

} // namespace

Rules columnRules()
{
    return {{.id = "conv-to-column",
             .title = Phrase::tr("Convolve an image that is one column wide"),
             .ops = {"Conv"},
             .replace = convDownAColumn,
             .repairs = operatorFaults()}};
}

} // namespace opmend
