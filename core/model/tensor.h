// A stored tensor, and the places where its data can be.
#pragma once

#include "remainder.h"
#include "valuetype.h"

#include <QString>

#include <variant>

namespace opmend {

class OpenFile;
struct Tensor;
using TensorPtr = std::shared_ptr<const Tensor>;

struct FileRange
{
    std::shared_ptr<const OpenFile> file;
    uint64_t offset = 0;
    uint64_t length = 0;
};

/// Elements in ONNX's typed lists (`int64_data`, ...), which stay in the tensor's remainder.
struct ListedData
{
};

struct InlineData
{
    std::string bytes;
};

/// Bytes that belong inside the model file and have been left on disk.
struct EmbeddedData
{
    FileRange range;
    int field = 9; ///< `raw_data`, or a packed list with the same layout.
};

struct ExternalData
{
    std::vector<KeyValue> entries;
    std::string location;
    FileRange range; ///< Without a file when there is a problem.
    QString problem;
    bool isFileProblem = false; ///< The problem is with the whole file, not with this range.
    QString folder;             ///< Where it was looked for.
};

struct SparseData
{
    TensorPtr values;
    TensorPtr indices;
};

struct Tensor
{
    std::string name; ///< An initializer goes by its value's name instead.
    ElementType element = ElementType::Undefined;
    std::vector<int64_t> dims;
    std::variant<ListedData, InlineData, EmbeddedData, ExternalData, SparseData> data;
    Remainder remainder;

    ValueType type() const { return ValueType::tensor(element, Shape(dims.begin(), dims.end())); }
    const ExternalData *external() const { return std::get_if<ExternalData>(&data); }
    /// Where its bytes are on disk, if they are.
    const FileRange *range() const;
    bool isSparse() const { return std::holds_alternative<SparseData>(data); }

    /// Nothing if a dimension is negative or the product overflows.
    std::optional<int64_t> count() const;
    /// What the shape and type call for; nothing for strings and unknown types.
    std::optional<int64_t> byteCount() const;
};

template<typename Element>
TensorPtr makeTensor(ElementType element, std::vector<int64_t> dims,
                     const std::vector<Element> &elements)
{
    std::string bytes(reinterpret_cast<const char *>(elements.data()),
                      elements.size() * sizeof(Element));
    return std::make_shared<Tensor>(
        Tensor{.element = element, .dims = std::move(dims), .data = InlineData{std::move(bytes)}});
}

inline TensorPtr int64List(const std::vector<int64_t> &elements)
{
    return makeTensor(ElementType::Int64, {int64_t(elements.size())}, elements);
}

} // namespace opmend
