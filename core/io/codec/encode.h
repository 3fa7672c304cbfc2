// Encodes a model as the bytes of its file.
#pragma once

#include "core/model/model.h"
#include "tensorcodec.h"

namespace opmend {

wire::Rope encodeModel(const Model &model, const TensorMapping &mapping = {});
/// An AttributeProto in which subgraphs are empty.
wire::Rope encodeShallowAttribute(const Attribute &attribute, const TensorMapping &mapping = {});

} // namespace opmend
