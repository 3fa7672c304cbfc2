// Decodes and encodes stored tensors, leaving large ones on disk.
#pragma once

#include "core/io/files/externaldata.h"
#include "core/io/wire/wirewriter.h"

namespace opmend {

KeyValue decodeKeyValue(wire::Reader in);
wire::Rope encodeKeyValue(const KeyValue &entry);

TensorPtr decodeTensor(wire::Reader in, DataFolder &folder);
TensorPtr decodeSparseTensor(wire::Reader in, DataFolder &folder);

/// With all else that the file said of it.
Tensor withoutData(const Tensor &tensor);

/// Gives the tensor to write in place of another, or that one itself.
using TensorMapping = std::function<TensorPtr(const TensorPtr &)>;

/// A TensorProto or a SparseTensorProto.
wire::Rope encodeTensor(const TensorPtr &stored, const std::string &name,
                        const TensorMapping &mapping = {});

} // namespace opmend
