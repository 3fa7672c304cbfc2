#include "texts.h"

#include "core/analysis/declaredshapes.h"
#include "core/io/elements.h"
#include "core/io/openfile.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"

#include <QFileInfo>
#include <QLocale>

namespace opmend {
namespace {

/// How many brackets open before an element, which is also how many close before it.
int bracketsAt(size_t index, const std::vector<int64_t> &dims)
{
    int count = 0;
    for (auto dim = dims.rbegin(); dim != dims.rend() && index % *dim == 0; ++dim, ++count)
        index /= *dim;
    return count;
}

} // namespace

QString shapeLabel(const ValueType &type)
{
    if (!type.isTensor())
        return type.kind == ValueType::Kind::Unknown ? QString() : display(type.text());
    if (!type.shape)
        return {};
    return type.shape->empty() ? Tr::tr("scalar") : display(shapeText(*type.shape, "×"));
}

QString tensorText(const Tensor &tensor, size_t limit)
{
    const Result<Elements> elements = readElements(tensor, limit);
    if (!elements)
        return elements.error().message;
    if (elements->count == 0)
        return "[]";
    QString text;
    for (size_t i = 0; i < elements->count; ++i) {
        const int brackets = bracketsAt(i, tensor.dims);
        text += (i == 0 ? QString() : QString(brackets, ']') + ", ") + QString(brackets, '[')
                + elements->text(i);
    }
    return text + (int64_t(elements->count) < tensor.count() ? ", …" : "")
           + QString(std::ssize(tensor.dims), ']');
}

QString attributeText(const Node &node, const Attribute &attribute, size_t limit)
{
    if (!attribute.reference.empty())
        return '@' + display(attribute.reference);
    if (namesElementType(attribute.name) && attribute.as<int64_t>()
        && isStandardDomain(node.domain))
        return display(elementName(ElementType(*attribute.as<int64_t>())));

    QStringList parts;
    size_t count = 0;
    const auto add = [&]<typename T>(std::span<const T> items, const auto &text) {
        count += items.size();
        for (const T &item : items.first(std::min(items.size(), limit)))
            parts += text(item);
    };
    add(attribute.items<int64_t>(), [](int64_t item) { return QString::number(item); });
    add(attribute.items<float>(), [](float item) {
        return tensorText(*makeTensor(ElementType::Float, {}, std::vector{item}), 1);
    });
    add(attribute.items<std::string>(),
        [](const std::string &item) { return display(item).left(2000); });
    add(attribute.items<TensorPtr>(),
        [&](const TensorPtr &item) { return tensorText(*item, limit); });
    add(attribute.items<GraphId>(), [](GraphId) { return Tr::tr("graph"); });
    if (count > limit)
        parts += "…";
    return attribute.content.index() >= size_t(AttributeType::Floats) ? '[' + parts.join(", ") + ']'
                                                                      : parts.join("");
}

QStringList dynamicInputLines(const Model &model, const DimSizes &sizes)
{
    constexpr size_t mostLines = 6;
    const DimSizes resolved = resolvedSizes(model, sizes);
    std::vector<std::pair<QString, QStringList>> shapes;
    std::map<QString, size_t> byDeclared;
    for (const Declaration &input : requiredInputs(model)) {
        ValueType type = inputType(model, input);
        if (!type.shape || isStatic(*type.shape))
            continue;
        const auto [entry, isNew] = byDeclared.try_emplace(shapeLabel(type), shapes.size());
        for (Dim &dim : *type.shape) {
            if (const std::optional<int64_t> size = dim.evaluate(resolved))
                dim = *size;
        }
        if (isNew)
            shapes.emplace_back(shapeLabel(type), QStringList());
        shapes[entry->second].second += display(model.value(input.value).name);
    }
    QStringList lines;
    for (const auto &[shape, names] : std::span(shapes).first(std::min(shapes.size(), mostLines)))
        lines += (names.size() > 2 ? Tr::tr("%2 and %1 more").arg(names.size() - 1).arg(names[0])
                                   : names.join(", "))
                 + ": " + shape;
    if (shapes.size() > mostLines)
        lines += "…";
    return lines;
}

QString countText(double count)
{
    const int thousands = std::clamp(int(std::log10(std::max(count, 1.0))) / 3, 0, 4);
    return (QLocale().toString(count / std::pow(1000, thousands), 'g', 3) + ' '
            + " kMGT"[thousands])
        .trimmed();
}

QList<QStringList> summaryRows(const TensorSummary &summary)
{
    const auto real = [](double value) {
        return std::isnan(value) ? "–" : QString::number(value, 'g', 7);
    };
    return {{Tr::tr("Minimum"), real(summary.minimum)},
            {Tr::tr("Maximum"), real(summary.maximum)},
            {Tr::tr("Mean"), real(summary.mean)},
            {Tr::tr("Deviation"), real(summary.deviation)},
            {Tr::tr("Zeros"), QString::number(summary.zeros)},
            {"NaN", QString::number(summary.nans)},
            {"Inf", QString::number(summary.infinities)}};
}

QString rangeText(const TensorSummary &summary)
{
    QStringList parts;
    if (summary.finiteCount() > 0)
        parts += QString("%1 … %2").arg(summary.minimum).arg(summary.maximum);
    if (summary.nans > 0)
        parts += QString("%1 NaN").arg(summary.nans);
    if (summary.infinities > 0)
        parts += QString("%1 Inf").arg(summary.infinities);
    return parts.join(", ");
}

QString durationText(double microseconds)
{
    return microseconds < 1000 ? QString("%L1 µs").arg(microseconds, 0, 'g', 3)
                               : QString("%L1 ms").arg(microseconds / 1000, 0, 'f', 1);
}

QString byteText(int64_t bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString storageText(const Tensor &tensor)
{
    if (const ExternalData *external = tensor.external())
        return external->range.file ? Tr::tr("in %2 at offset %L1")
                                          .arg(external->range.offset)
                                          .arg(display(external->location))
                                    : Tr::tr("in %1, unreadable").arg(display(external->location));
    if (tensor.range())
        return Tr::tr("in %2 at offset %L1")
            .arg(tensor.range()->offset)
            .arg(QFileInfo(tensor.range()->file->path()).fileName());
    return tensor.isSparse() ? Tr::tr("in the model file, sparse") : Tr::tr("in the model file");
}

} // namespace opmend
