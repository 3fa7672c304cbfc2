// The field numbers of onnx.proto that we model. All others live in a Remainder.
#pragma once

#include "core/model/attribute.h"

#include <array>

namespace opmend::field {

// clang-format off
namespace model {
enum { IrVersion = 1, ProducerName, ProducerVersion, Doc = 6, Graph, Opset, Metadata = 14, Function = 25 };
}
namespace opset { enum { Domain = 1, Version }; }
namespace entry { enum { Key = 1, Value }; }
namespace graph {
enum { Node = 1, Name, Initializer = 5, Input = 11, Output, ValueInfo, SparseInitializer = 15 };
}
namespace function {
enum { Name = 1, Input = 4, Output, AttributeName, Node, Opset = 9, Domain, Default, ValueInfo, Overload };
}
namespace node { enum { Input = 1, Output, Name, Op, Attribute, Domain = 7, Overload }; }
namespace attribute { enum { Name = 1, Type = 20, Reference }; }
namespace declaration { enum { Name = 1, Type }; }
namespace tensor {
enum { Dims = 1, Element, Floats = 4, Int32s, Strings, Int64s, Name, Raw, Doubles, UInt64s, Doc, External, Location };
}
namespace sparse { enum { Values = 1, Indices, Dims }; }
namespace type {
enum { Tensor = 1, Sequence = 4, Map, Opaque = 7, Sparse, Optional };
enum { Element = 1, Shape };
enum { Content = 1, MapContent };
enum { Dim = 1 };
enum { DimValue = 1, DimParam };
}
// clang-format on

/// The field of AttributeProto that holds a value of this type; 0 if we do not model it.
constexpr int holding(AttributeType attributeType)
{
    constexpr std::array numbers{0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 22, 23};
    return size_t(attributeType) < numbers.size() ? numbers[size_t(attributeType)] : 0;
}

} // namespace opmend::field
