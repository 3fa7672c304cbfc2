#include "textsyntax.h"

#include "core/io/files/load.h"

#include <QRegularExpression>

#include <onnx/defs/parser.h>

namespace opmend {
namespace {

/// ONNX's parser recurses without a limit.
bool isTooDeep(const std::string &text)
{
    constexpr int deepest = 200;
    int depth = 0;
    for (size_t i = 0; i < text.size() && depth <= deepest; ++i) {
        if (text[i] == '#') {
            i = std::min(text.find('\n', i), text.size());
        } else if (text[i] == '"') {
            for (++i; i < text.size() && text[i] != '"'; ++i) {
                if (text[i] == '\\')
                    ++i;
            }
        } else if (text[i] == '(' || text[i] == '{') {
            ++depth;
        } else if (text[i] == ')' || text[i] == '}') {
            depth = std::max(depth - 1, 0);
        }
    }
    return depth > deepest;
}

template<typename Proto>
std::optional<TextError> parseInto(Proto &proto, const std::string &text)
{
    if (isTooDeep(text))
        return TextError{1, Tr::tr("The text is nested too deeply.")};
    onnx::OnnxParser parser(text.c_str());
    QString message;
    try {
        if (const auto status = parser.Parse(proto); !status.IsOK())
            message = display(status.ErrorMessage()).section('\n', -1);
        else if (!parser.EndOfInput())
            message = Tr::tr("There is more text after the graph's closing brace.");
        else
            return std::nullopt;
    } catch (const std::exception &) {
        message = Tr::tr("A number in the text is out of range.");
    }
    static const QRegularExpression position(R"(line: (\d+))");
    return TextError{position.match(display(parser.GetCurrentPos())).captured(1).toInt(), message};
}

} // namespace

Result<Model> parseModelText(const std::string &text)
{
    onnx::ModelProto proto;
    if (const auto error = parseInto(proto, text))
        return failure(Tr::tr("Line %1: %2").arg(error->line).arg(error->message));
    return decodeModel(proto.SerializeAsString());
}

tl::expected<Model, TextError> parseGraphText(const QString &text)
{
    onnx::ModelProto proto;
    proto.set_ir_version(onnx::IR_VERSION);
    if (const auto error = parseInto(*proto.mutable_graph(), text.toStdString()))
        return tl::unexpected(*error);
    return decodeModel(proto.SerializeAsString()).map_error([](const Error &) {
        return TextError{1, Tr::tr("The text is nested too deeply.")};
    });
}

} // namespace opmend
