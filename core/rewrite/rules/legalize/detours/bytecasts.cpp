#include "bytecasts.h"

namespace opmend {
namespace {

Values bytesThroughInt32(Builder &b, const Node &node)
{
    const ElementType from = b.element(node.input(0));
    const ElementType to = b.element(node.output(0));
    if ((from != ElementType::UInt8 && from != ElementType::Int8)
        || (to != ElementType::Float && to != ElementType::Float16))
        return {};
    return {b.cast(b.cast(node.input(0), ElementType::Int32), to)};
}

} // namespace

Rules byteCastRules()
{
    return {{.id = "cast-through-int32",
             .title = Phrase::tr("Cast to int32 first"),
             .ops = {"Cast"},
             .replace = bytesThroughInt32,
             .repairs = {Code::WrongResult}}};
}

} // namespace opmend
