#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

namespace opmend {

struct TextError
{
    int line = 1;
    QString message;
};

/// Reads ONNX's text syntax.
Result<Model> parseModelText(const std::string &text);
/// The same for one graph, which becomes the main graph of a model without imports.
tl::expected<Model, TextError> parseGraphText(const QString &text);

} // namespace opmend
