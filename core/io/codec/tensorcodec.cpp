#include "tensorcodec.h"

#include "core/io/wire/fields.h"
#include "typecodec.h"

namespace opmend {
namespace {

constexpr uint64_t largestInlineBytes = 1024;

struct Storage
{
    bool isExternal = false;
    int dataFieldCount = 0;
};

Storage storageOf(wire::Reader in)
{
    Storage storage;
    while (in.next()) {
        if (in.at(field::tensor::Location, wire::Type::Varint))
            storage.isExternal = in.integer() == 1;
        storage.dataFieldCount += in.number() >= field::tensor::Floats
                                  && in.number() <= field::tensor::UInt64s
                                  && in.number() != field::tensor::Name;
    }
    return storage;
}

bool takeBytes(const wire::Reader &in, const Storage &storage, Tensor &tensor)
{
    const bool isLarge = in.range().file && in.length() > largestInlineBytes;
    const bool isRawList =
        storage.dataFieldCount == 1
        && ((in.at(field::tensor::Floats) && tensor.element == ElementType::Float)
            || (in.at(field::tensor::Doubles) && tensor.element == ElementType::Double));
    if (isLarge && (in.at(field::tensor::Raw) || isRawList))
        tensor.data = EmbeddedData{in.range(), in.number()};
    else if (in.at(field::tensor::Raw))
        tensor.data = InlineData{in.bytes()};
    else
        return false;
    return true;
}

wire::Rope encodeSparse(const Tensor &tensor, const std::string &name, const TensorMapping &mapping)
{
    const auto &sparse = std::get<SparseData>(tensor.data);
    wire::Writer out(tensor.remainder);
    if (sparse.values)
        out.write(field::sparse::Values, encodeTensor(sparse.values, name, mapping));
    if (sparse.indices)
        out.write(field::sparse::Indices,
                  encodeTensor(sparse.indices, sparse.indices->name, mapping));
    for (const int64_t dim : tensor.dims)
        out.write(field::sparse::Dims, dim);
    return out.finish();
}

} // namespace

KeyValue decodeKeyValue(wire::Reader in)
{
    KeyValue entry;
    while (in.next()) {
        if (!in.take(field::entry::Key, entry.key, entry.remainder)
            && !in.take(field::entry::Value, entry.value, entry.remainder))
            in.keep(entry.remainder);
    }
    return entry;
}

wire::Rope encodeKeyValue(const KeyValue &entry)
{
    wire::Writer out(entry.remainder);
    out.optional(field::entry::Key, entry.key);
    out.optional(field::entry::Value, entry.value);
    return out.finish();
}

TensorPtr decodeTensor(wire::Reader in, DataFolder &folder)
{
    const Storage storage = storageOf(in);
    Tensor tensor;
    std::vector<KeyValue> entries;
    while (in.next()) {
        if (int64_t element = 0; in.take(field::tensor::Element, element, tensor.remainder)) {
            tensor.element = ElementType(element);
        } else if (storage.isExternal && in.at(field::tensor::External)) {
            entries.push_back(decodeKeyValue(in.message()));
        } else {
            const bool isModelled =
                in.take(field::tensor::Dims, tensor.dims)
                || in.take(field::tensor::Name, tensor.name, tensor.remainder)
                || (storage.isExternal ? in.at(field::tensor::Location, wire::Type::Varint)
                                       : takeBytes(in, storage, tensor));
            if (!isModelled)
                in.keep(tensor.remainder);
        }
    }
    expectRank(tensor.dims.size());
    if (storage.isExternal)
        tensor.data = folder.resolve(std::move(entries), tensor.byteCount());
    return std::make_shared<Tensor>(std::move(tensor));
}

TensorPtr decodeSparseTensor(wire::Reader in, DataFolder &folder)
{
    Tensor tensor;
    SparseData sparse;
    while (in.next()) {
        if (in.at(field::sparse::Values))
            sparse.values = decodeTensor(in.message(), folder);
        else if (in.at(field::sparse::Indices))
            sparse.indices = decodeTensor(in.message(), folder);
        else if (!in.take(field::sparse::Dims, tensor.dims))
            in.keep(tensor.remainder);
    }
    expectRank(tensor.dims.size());
    if (sparse.values) {
        tensor.name = sparse.values->name;
        tensor.element = sparse.values->element;
    }
    tensor.data = std::move(sparse);
    return std::make_shared<Tensor>(std::move(tensor));
}

Tensor withoutData(const Tensor &tensor)
{
    using namespace field::tensor;
    Tensor bare{
        tensor.name, tensor.element, tensor.dims, {}, {.present = tensor.remainder.present}};
    wire::Source source(tensor.remainder.fields);
    for (wire::Reader in(source); in.next();) {
        if (in.number() < Floats || in.number() > Location || in.number() == Doc)
            in.keep(bare.remainder);
    }
    return bare;
}

wire::Rope encodeTensor(const TensorPtr &stored, const std::string &name,
                        const TensorMapping &mapping)
{
    if (stored->isSparse())
        return encodeSparse(*stored, name, mapping);
    const TensorPtr tensor = mapping ? mapping(stored) : stored;
    const auto *embedded = std::get_if<EmbeddedData>(&tensor->data);

    wire::Writer out(tensor->remainder);
    for (const int64_t dim : tensor->dims)
        out.write(field::tensor::Dims, dim);
    out.optional(field::tensor::Element, int64_t(tensor->element));
    if (embedded && embedded->field < field::tensor::Name)
        out.write(embedded->field, embedded->range);
    out.optional(field::tensor::Name, name);
    if (embedded && embedded->field > field::tensor::Name)
        out.write(embedded->field, embedded->range);
    if (const auto *held = std::get_if<InlineData>(&tensor->data))
        out.write(field::tensor::Raw, held->bytes);
    if (const ExternalData *external = tensor->external()) {
        for (const KeyValue &entry : external->entries)
            out.write(field::tensor::External, encodeKeyValue(entry));
        out.write(field::tensor::Location, int64_t(1));
    }
    return out.finish();
}

} // namespace opmend
