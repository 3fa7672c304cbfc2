#include "runnablemodel.h"

#include "core/analysis/metrics/statistics.h"
#include "core/io/codec/encode.h"
#include "core/io/codec/tensorcodec.h"
#include "core/io/elements.h"
#include "core/io/openfile.h"
#include "core/model/queries.h"

#include <QFileInfo>

#include <unordered_set>

namespace opmend {
namespace {

/// ONNX Runtime reads external data only for dense weights: not in other attributes, and not for a
/// list of integers, which its shape inference may want.
std::unordered_set<const Tensor *> weightsThatMayStayOnDisk(const Model &model)
{
    constexpr uint64_t smallestOnDisk = 16384;
    std::unordered_set<const Tensor *> weights;
    std::vector<const Tensor *> others;
    for (const TensorSite &site : allTensors(model)) {
        const Tensor &tensor = *site.tensor;
        const bool isList =
            tensor.dims.size() <= 1
            && (tensor.element == ElementType::Int64 || tensor.element == ElementType::Int32);
        if (site.node && !model.node(site.node).is("Constant"))
            others.push_back(&tensor);
        else if (!isList && tensor.range() && tensor.range()->length >= smallestOnDisk)
            weights.insert(&tensor);
    }
    for (const Tensor *tensor : others)
        weights.erase(tensor);
    return weights;
}

/// Empty if the file has been replaced or changed since it was opened.
std::string pathFromRoot(const OpenFile &file)
{
    const QString path = QFileInfo(file.path()).canonicalFilePath();
    return file.isAt(path) && file.read(0, 0) ? path.mid(1).toStdString() : std::string();
}

} // namespace

Result<std::string> encodeForRuntime(const Model &model)
{
    const auto weights = weightsThatMayStayOnDisk(model);
    std::map<const OpenFile *, std::string> paths;
    std::optional<QString> problem;
    const wire::Rope encoded = encodeModel(model, [&](const TensorPtr &tensor) -> TensorPtr {
        const FileRange *range = tensor->range();
        if (!range || !range->file) {
            if (tensor->external() && !problem)
                problem = tensor->external()->problem;
            return tensor;
        }
        const auto [path, isNew] = paths.try_emplace(range->file.get());
        if (isNew)
            path->second = pathFromRoot(*range->file);
        auto mapped = std::make_shared<Tensor>(*tensor);
        if (path->second.empty() || !weights.contains(tensor.get())) {
            mapped->data = EmbeddedData{*range};
        } else {
            // The file may say in so many words that the data is inside it.
            *mapped = withoutData(*tensor);
            mapped->data = ExternalData{{{"location", path->second},
                                         {"offset", std::to_string(range->offset)},
                                         {"length", std::to_string(range->length)}}};
        }
        return mapped;
    });
    if (problem)
        return failure(*problem);
    if (encoded.size() > INT32_MAX)
        return failure(
            Error{Tr::tr("More than 2 GiB of the model are held in memory. Save it first."),
                  Error::Kind::RuntimeLimit});
    return encoded.joined();
}

bool needsPrepacking(const Model &model)
{
    constexpr int64_t mostBytes = 1 << 30;
    return std::ranges::any_of(model.allNodes(),
                               [&](NodeId id) { return model.node(id).op == "MatMulNBits"; })
           && statisticsOf(model).weightBytes <= mostBytes;
}

Result<protocol::Tensor> tensorToSend(const std::string &name, const Tensor &tensor)
{
    return readElements(tensor).map([&](Elements &&elements) {
        return protocol::Tensor{name, tensor.element, tensor.dims, std::move(elements.bytes),
                                std::move(elements.strings)};
    });
}

TensorPtr receivedTensor(protocol::Tensor sent)
{
    if (sent.element != ElementType::String)
        return std::make_shared<Tensor>(
            Tensor{{}, sent.element, std::move(sent.dims), InlineData{std::move(sent.bytes)}});
    QByteArrayList strings;
    for (const std::string &text : sent.strings)
        strings += QByteArray::fromStdString(text);
    return stringTensor(sent.dims, strings);
}

} // namespace opmend
