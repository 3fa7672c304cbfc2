// Reads ONNX's text syntax.
#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

namespace opmend {

struct TextError
{
    int line = 1;
    QString message;
};

Result<Model> parseModelText(const std::string &text);
/// Reads one graph, which becomes the main graph of a model without imports.
tl::expected<Model, TextError> parseGraphText(const QString &text);

} // namespace opmend
