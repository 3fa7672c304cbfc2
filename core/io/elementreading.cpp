#include "core/base/limits.h"
#include "core/io/wire/fields.h"
#include "core/io/wire/wirereader.h"
#include "elements.h"
#include "openfile.h"

#include <cstring>

namespace opmend {
namespace {

int listField(ElementType type)
{
    switch (type) {
    case ElementType::Float:
    case ElementType::Complex64:
        return field::tensor::Floats;
    case ElementType::Double:
    case ElementType::Complex128:
        return field::tensor::Doubles;
    case ElementType::Int64:
        return field::tensor::Int64s;
    case ElementType::UInt32:
    case ElementType::UInt64:
        return field::tensor::UInt64s;
    case ElementType::String:
        return field::tensor::Strings;
    default:
        return field::tensor::Int32s;
    }
}

/// 6-bit floats are listed one by one.
Result<Elements> packedSixBits(const Tensor &tensor, const std::vector<int64_t> &codes)
{
    const auto isCode = [](int64_t code) { return code >= 0 && code < 64; };
    if (std::ssize(codes) != tensor.count() || !std::ranges::all_of(codes, isCode))
        return failure(Tr::tr("Its list of elements is damaged."));
    Elements elements{tensor.element, codes.size(), std::string((codes.size() * 6 + 7) / 8, 0)};
    for (size_t i = 0; i < codes.size(); ++i)
        elements.setNarrowCode(i, uint64_t(codes[i]));
    return elements;
}

Result<Elements> listedElements(const Tensor &tensor)
{
    const int number = listField(tensor.element);
    Elements elements{tensor.element};
    std::vector<int64_t> integers;
    try {
        wire::Source source(tensor.remainder.fields);
        for (wire::Reader in(source); in.next();) {
            if (number == field::tensor::Floats)
                in.takeFixed(number, wire::Type::Fixed32, elements.bytes);
            else if (number == field::tensor::Doubles)
                in.takeFixed(number, wire::Type::Fixed64, elements.bytes);
            else if (number == field::tensor::Strings)
                in.take(number, elements.strings);
            else
                in.take(number, integers);
        }
    } catch (const wire::Error &) {
        return failure(Tr::tr("Its list of elements is damaged."));
    }
    if (elementBits(tensor.element) == 6)
        return packedSixBits(tensor, integers);
    // The other types narrower than a byte are listed a byte at a time.
    const size_t width = std::max(elementBits(tensor.element) / 8, 1);
    for (const int64_t integer : integers)
        elements.bytes.append(reinterpret_cast<const char *>(&integer), width);
    return elements;
}

Result<uint64_t> storedLength(const Tensor &tensor)
{
    if (const auto *held = std::get_if<InlineData>(&tensor.data))
        return held->bytes.size();
    if (const FileRange *range = tensor.range())
        return range->length;
    return listedElements(tensor).map(
        [](const Elements &elements) { return elements.bytes.size() + elements.strings.size(); });
}

Result<Elements> sparseElements(const Tensor &tensor, size_t first, size_t count)
{
    const auto &sparse = std::get<SparseData>(tensor.data);
    const size_t width = elementBits(tensor.element) / 8;
    if (width == 0 || sparse.indices->element != ElementType::Int64)
        return failure(Tr::tr("Sparse tensors of this type cannot be shown."));
    auto values = readElements(*sparse.values);
    auto indices = readElements(*sparse.indices);
    if (!values)
        return values;
    if (!indices)
        return indices;
    Elements dense{tensor.element, count, std::string(count * width, '\0')};
    const size_t rank = sparse.indices->dims.size() == 2 ? tensor.dims.size() : 1;
    for (size_t i = 0; i < values->count && (i + 1) * rank <= indices->count; ++i) {
        uint64_t position = 0;
        for (size_t axis = 0; axis < rank; ++axis) {
            if (axis > 0)
                position *= tensor.dims[axis];
            position += indices->integer(i * rank + axis);
        }
        if (position - first < count)
            std::memcpy(&dense.bytes[(position - first) * width], &values->bytes[i * width], width);
    }
    return dense;
}

Elements pieceOf(const Elements &all, size_t first, size_t count)
{
    const size_t bits = elementBits(all.type);
    count = std::min(count, all.count - first);
    Elements piece{all.type, count, all.bytes.substr(first * bits / 8, (count * bits + 7) / 8)};
    if (all.type == ElementType::String)
        std::ranges::copy(std::span(all.strings).subspan(first, count),
                          std::back_inserter(piece.strings));
    return piece;
}

Result<Elements> readPiece(const Tensor &tensor, size_t first, size_t limit)
{
    if (const Result<> sound = checkTensorSize(tensor); !sound)
        return failure(sound.error());
    const size_t count = std::min(size_t(*tensor.count()) - first, limit);
    const size_t start = first * elementBits(tensor.element) / 8;
    const size_t length = (count * elementBits(tensor.element) + 7) / 8;
    if (tensor.isSparse())
        return sparseElements(tensor, first, count);
    if (const auto *held = std::get_if<InlineData>(&tensor.data))
        return Elements{tensor.element, count, held->bytes.substr(start, length)};
    if (const FileRange *range = tensor.range()) {
        return range->file->read(range->offset + start, length).map([&](std::string &&bytes) {
            return Elements{tensor.element, count, std::move(bytes)};
        });
    }
    return listedElements(tensor).map([&](Elements &&elements) {
        elements.count = size_t(*tensor.count());
        return pieceOf(elements, first, count);
    });
}

} // namespace

Result<> checkTensorSize(const Tensor &tensor)
{
    const bool isString = tensor.element == ElementType::String;
    const auto needed = isString ? tensor.count() : tensor.byteCount();
    if (!isDefined(tensor.element))
        return failure(Tr::tr("Its element type, %1, is not ONNX's.").arg(int(tensor.element)));
    if (!needed)
        return failure(Tr::tr("Its shape, %1, is impossible.").arg(display(tensor.type().text())));
    if (const auto *sparse = std::get_if<SparseData>(&tensor.data)) {
        if (tensor.count() > limits::sparseElements)
            return failure(Tr::tr("It is sparse, and stands for more than %L1 elements.")
                               .arg(limits::sparseElements));
        if (!sparse->values || !sparse->indices)
            return failure(Tr::tr("It is sparse, but lacks its values or its indices."));
        return checkTensorSize(*sparse->values).and_then([&] {
            return checkTensorSize(*sparse->indices);
        });
    }
    if (tensor.external() && !tensor.external()->range.file)
        return failure(tensor.external()->problem);
    if (isString && !std::holds_alternative<ListedData>(tensor.data))
        return failure(Tr::tr("Strings cannot be stored as raw bytes."));
    return storedLength(tensor).and_then([&](uint64_t stored) -> Result<> {
        if (stored == uint64_t(*needed))
            return {};
        const QString message = isString ? Tr::tr("%3 needs %L1 strings, but %L2 are stored.")
                                         : Tr::tr("%3 needs %L1 bytes, but %L2 are stored.");
        return failure(message.arg(*needed).arg(stored).arg(display(tensor.type().text())));
    });
}

Result<Elements> readElements(const Tensor &tensor, size_t limit)
{
    return readPiece(tensor, 0, limit);
}

TensorReader::TensorReader(TensorPtr tensor)
    : m_tensor(std::move(tensor))
{
    if (std::holds_alternative<ListedData>(m_tensor->data))
        m_listed = readElements(*m_tensor);
}

Result<Elements> TensorReader::read(size_t first, size_t count) const
{
    if (!m_listed)
        return readPiece(*m_tensor, first, count);
    return m_listed->map([&](const Elements &all) { return pieceOf(all, first, count); });
}

} // namespace opmend
