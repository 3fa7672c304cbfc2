#include "typecodec.h"

#include "core/base/limits.h"
#include "core/io/wire/fields.h"

namespace opmend {
namespace {

using Kind = ValueType::Kind;

constexpr std::array<std::pair<Kind, int>, 6> kindFields{{
    {Kind::Tensor, field::type::Tensor},
    {Kind::Sequence, field::type::Sequence},
    {Kind::Map, field::type::Map},
    {Kind::Opaque, field::type::Opaque},
    {Kind::SparseTensor, field::type::Sparse},
    {Kind::Optional, field::type::Optional},
}};

Dim decodeDim(wire::Reader in)
{
    Dim dim;
    while (in.next()) {
        if (in.at(field::type::DimValue, wire::Type::Varint))
            dim = in.integer();
        else if (in.at(field::type::DimParam))
            dim = in.length() == 0 || in.bytes() == "?" ? Dim() : Dim::symbol(in.bytes());
    }
    return dim;
}

Shape decodeShape(wire::Reader in)
{
    Shape shape;
    while (in.next()) {
        if (in.at(field::type::Dim))
            shape.push_back(decodeDim(in.message()));
        expectRank(shape.size());
    }
    return shape;
}

ValueType decodeKind(Kind kind, wire::Reader in)
{
    ValueType type{kind};
    if (kind == Kind::Opaque)
        return type;
    const bool hasShape = kind == Kind::Tensor || kind == Kind::SparseTensor;
    const int contentField = kind == Kind::Map ? field::type::MapContent : field::type::Content;
    while (in.next()) {
        if (in.at(field::type::Element, wire::Type::Varint))
            type.element = ElementType(in.integer());
        else if (hasShape && in.at(field::type::Shape))
            type.shape = decodeShape(in.message());
        else if (!hasShape && in.at(contentField))
            type.content = std::make_shared<ValueType>(decodeType(in.message()));
    }
    return type;
}

wire::Rope encodeShape(const Shape &shape)
{
    const Remainder none;
    wire::Writer out(none);
    for (const Dim &dim : shape) {
        wire::Writer entry(none);
        if (dim.number())
            entry.write(field::type::DimValue, *dim.number());
        else if (dim.isKnown())
            entry.write(field::type::DimParam, dim.name());
        out.write(field::type::Dim, entry.finish());
    }
    return out.finish();
}

} // namespace

ValueType decodeType(wire::Reader message)
{
    ValueType type;
    while (message.next()) {
        for (const auto &[kind, number] : kindFields) {
            if (message.at(number))
                type = decodeKind(kind, message.message());
        }
    }
    return type;
}

void expectRank(size_t rank)
{
    wire::expectAtMost(int64_t(rank), limits::rank,
                       QT_TRANSLATE_NOOP("opmend::Tr", "A tensor has more than %L1 dimensions."));
}

wire::Rope encodeType(const ValueType &type)
{
    const Remainder none;
    wire::Writer inner(none);
    inner.optional(field::type::Element, int64_t(type.element));
    if (type.shape)
        inner.write(field::type::Shape, encodeShape(*type.shape));
    if (type.content) {
        inner.write(type.kind == Kind::Map ? field::type::MapContent : field::type::Content,
                    encodeType(*type.content));
    }
    wire::Writer out(none);
    for (const auto &[kind, number] : kindFields) {
        if (kind == type.kind)
            out.write(number, inner.finish());
    }
    return out.finish();
}

} // namespace opmend
