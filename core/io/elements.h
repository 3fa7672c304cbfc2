// Reads and writes the elements of tensors, of any type and storage.
#pragma once

#include "core/base/result.h"
#include "core/model/tensor.h"

#include <QByteArrayList>

namespace opmend {

/// Consecutive elements of a tensor, in the layout of `raw_data`.
struct Elements
{
    ElementType type = ElementType::Undefined;
    size_t count = 0;
    std::string bytes;
    std::vector<std::string> strings;

    /// Of a complex number: the real part.
    double real(size_t index) const;
    /// Exact for integers and bool.
    int64_t integer(size_t index) const;
    std::vector<double> reals() const;
    /// The shortest text that reads back as the same value.
    QString text(size_t index) const;
    /// Reads what `text` writes. A number is rounded to the type, and refused if out of its range.
    Result<> set(size_t index, const QString &text);
    /// Sets the bits of an element that is narrower than a byte.
    void setNarrowCode(size_t index, uint64_t code);
    TensorPtr toTensor(std::vector<int64_t> dims) &&;
};

Result<Elements> readElements(const Tensor &tensor, size_t limit = SIZE_MAX);

/// Reads pieces of a tensor, so that memory does not depend on its size.
class TensorReader
{
public:
    explicit TensorReader(TensorPtr tensor);

    const Tensor &tensor() const { return *m_tensor; }
    /// `first` is a multiple of 8. The last piece may be short.
    Result<Elements> read(size_t first, size_t count) const;

private:
    TensorPtr m_tensor;
    std::optional<Result<Elements>> m_listed; ///< A typed list has no positions to seek to.
};

/// Says how the stored data disagrees with the shape and type. Reads no weights from disk.
Result<> checkTensorSize(const Tensor &tensor);

/// A tensor of any numeric type, from values that are rounded to it. Null for types narrower than
/// a byte and for 8-bit floats.
TensorPtr numericTensor(ElementType type, std::vector<int64_t> dims,
                        const std::vector<double> &values);

TensorPtr stringTensor(std::vector<int64_t> dims, const QByteArrayList &strings);

} // namespace opmend
