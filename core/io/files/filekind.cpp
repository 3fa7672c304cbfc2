#include "filekind.h"

#include <QDir>
#include <QRegularExpression>

namespace opmend {
namespace {

QByteArray headOf(const OpenFile &file)
{
    const auto bytes = file.read(0, std::min<uint64_t>(file.size(), 4096));
    return QByteArray::fromStdString(bytes.value_or(""));
}

bool isText(const QByteArray &head)
{
    return std::ranges::none_of(head, [](uchar byte) { return byte < ' ' && !isspace(byte); });
}

/// ONNX writers put the IR version first.
bool startsLikeOnnx(const QByteArray &head)
{
    return head.size() >= 2 && head[0] == 0x08 && head[1] > 0 && head[1] < 64
           && (head.size() == 2 || QByteArray("\x12\x1a\x22\x28\x32\x3a\x42").contains(head[2]));
}

QString describeText(const QByteArray &head)
{
    const QByteArray lower = head.toLower();
    if (lower.contains("<!doctype html") || lower.contains("<html"))
        return Tr::tr("%1 is an HTML page, not a model. Download the file itself (“raw”).");
    if (lower.contains("ir_version") || lower.contains("irversion"))
        return Tr::tr("%1 is an ONNX model written as text. Save it in the binary format.");
    return Tr::tr("%1 is a text file, not an ONNX model.");
}

QString describeBySignature(const QByteArray &head)
{
    if (head.startsWith("PK\x03\x04") && !head.contains(".pkl"))
        return Tr::tr("%1 is a ZIP archive. Unpack it first.");
    if (head.startsWith("PK\x03\x04") || head.startsWith("\x80\x02\x8a\x0a"))
        return Tr::tr("%1 is a PyTorch checkpoint. Export it with torch.onnx.export.");
    if (head.mid(4, 4) == "TFL3")
        return Tr::tr(
            "%1 is a TensorFlow Lite model. Convert it to ONNX, for example with tf2onnx.");
    if (head.mid(4, 4) == "ORTM")
        return Tr::tr("%1 is in ONNX Runtime's .ort format. Open the .onnx file it was made from.");
    if (head.startsWith("GGUF"))
        return Tr::tr("%1 is a GGUF model, not an ONNX model.");
    if (head.startsWith("\x89HDF"))
        return Tr::tr("%1 is an HDF5 file, perhaps from Keras. Convert it to ONNX first.");
    if (head.startsWith("\x93NUMPY"))
        return Tr::tr("%1 is a NumPy array, not an ONNX model.");
    if (head.startsWith("\x1f\x8b"))
        return Tr::tr("%1 is a gzip archive. Unpack it first.");
    if (head.mid(8, 2) == "{\"" && head.contains("\"dtype\""))
        return Tr::tr("%1 is a safetensors file: weights without a graph.");
    return isText(head) ? describeText(head) : QString();
}

std::optional<QString> describeDataFile(const QString &path)
{
    const QRegularExpression suffix(R"((\.onnx)?[._]data(_\d+)?$)");
    const QFileInfo file(path);
    if (!file.fileName().contains(suffix))
        return std::nullopt;
    const QString model = file.fileName().replace(suffix, ".onnx");
    if (file.dir().exists(model))
        return Tr::tr("%1 holds only the weights of a model. Open %2 instead.").arg(path, model);
    return Tr::tr("%1 holds only the weights of a model. Open its .onnx file instead.").arg(path);
}

} // namespace

bool isLfsPointer(const OpenFile &file)
{
    return file.size() < 1024 && headOf(file).startsWith("version https://git-lfs");
}

QString whyNotAModel(const OpenFile &file, const std::optional<wire::Error> &error)
{
    using Kind = wire::Error::Kind;
    const QString &path = file.path();
    if (error && error->kind == Kind::PastLimit)
        return Tr::tr("%1 is past Opmend's limits. %2").arg(file.path(), error->reason);
    if (error && error->kind == Kind::Unreadable)
        return error->reason;
    if (file.size() == 0)
        return Tr::tr("%1 is empty (0 bytes). The export or download did not finish.").arg(path);
    if (isLfsPointer(file))
        return Tr::tr("%1 is a Git LFS pointer, not the model. Run “git lfs pull”.").arg(path);
    if (const auto description = describeDataFile(path))
        return *description;

    const QByteArray head = headOf(file);
    if (!startsLikeOnnx(head)) {
        const QString kind = describeBySignature(head);
        return (kind.isEmpty() ? Tr::tr("%1 is not an ONNX model.") : kind).arg(path);
    }
    if (!error)
        return Tr::tr("%1 holds no graph. It is truncated, or not an ONNX model.").arg(path);
    if (error->kind == Kind::TooDeep)
        return Tr::tr("%1 nests graphs or types too deeply to be opened.").arg(path);
    if (error->kind == Kind::Malformed)
        return Tr::tr("%2 is damaged at byte %L1.").arg(error->offset).arg(path);
    return Tr::tr("%3 is truncated: it has %L1 bytes of at least %L2. Download or export it again.")
        .arg(file.size())
        .arg(error->offset)
        .arg(path);
}

} // namespace opmend
