#include "longerrows.h"

#include "core/model/nodeediting.h"

namespace opmend {
namespace {

Values convWithSpareColumn(Builder &b, const Node &node)
{
    const int64_t lastAxis = b.rank(node.input(0)) - 1;
    const Ints strides = node.attributeOr("strides", Ints{1});
    Ints pads = node.attributeOr("pads", Ints(2 * (lastAxis - 1), 0));
    if (node.attributeOr("auto_pad", std::string("NOTSET")) != "NOTSET" || pads.empty()
        || strides.empty())
        return {};
    pads.back() += strides.back();
    Node longer = node;
    setAttribute(longer, {"pads", pads});
    return {b.slice(b.place(longer)[0], lastAxis, 0, -1)};
}

} // namespace

Rules longerRowRules()
{
    return {{.id = "conv-spare-column",
             .title = Phrase::tr("Compute one more column, then crop"),
             .ops = {"Conv"},
             .replace = convWithSpareColumn,
             .repairs = {Code::WrongResult}}};
}

} // namespace opmend
