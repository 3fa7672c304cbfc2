#include "shapeprofile.h"

#include "core/analysis/declaredshapes.h"
#include "core/analysis/decoder.h"
#include "core/analysis/detectorhead.h"
#include "core/base/refusal.h"
#include "core/commands/pipeline.h"
#include "core/model/queries.h"
#include "core/transforms/dimensions.h"

#include <algorithm>
#include <ranges>

namespace opmend {

namespace {

ShapeProfile shapesWithin(const Model &model, const SizeRanges &ranges)
{
    ShapeProfile profile;
    for (size_t corner = 0; corner < 3; ++corner) {
        Commands pins;
        for (const auto &[name, range] : ranges)
            pins.push_back({"dim", display(name) + '=' + QString::number(range[corner])});
        const Model pinned = orRefuse(perform(model, pins)).result();
        const std::vector<Declaration> former = requiredInputs(model);
        const std::vector<Declaration> inputs = requiredInputs(pinned);
        for (size_t i = 0, row = 0; i < inputs.size(); ++i) {
            const std::string &name = model.value(former[i].value).name;
            if (!inputs[i].type.shape || !isStatic(*inputs[i].type.shape))
                refuse(Tr::tr("“%1” needs a shape.").arg(display(name)));
            if (isStatic(*inputType(model, former[i]).shape))
                continue;
            if (corner == 0)
                profile.push_back({name, {}});
            profile[row++].second[corner] = numbersOf(*inputs[i].type.shape);
        }
    }
    return profile;
}

/// The likeliest first.
std::array<SizeRange, 2> guessesFor(const Model &model, const Analysis &analysis,
                                    const DynamicAxis &axis)
{
    if (isLeadingDimension(model, axis.name))
        return {{{1, 1, 8}, {1, 1, 1}}};
    if (analysis.type(axis.input).shape->size() < 4)
        return {{{1, 64, 256}, {64, 64, 64}}};
    const int64_t side = findDetectorHead(model, analysis) ? 640 : 224;
    return {{{side, side, side}, {256, 256, 256}}};
}

/// For each sample, the shape of each input.
using SampleShapes = std::vector<std::map<std::string, std::vector<int64_t>>>;

SampleShapes shapesOf(const InputOptions &samples)
{
    SampleShapes shapes(samples.sampleCount());
    for (size_t i = 0; i < shapes.size(); ++i) {
        const InputOptions sample = orRefuse(samples.atSample(i));
        for (const auto &[name, tensor] : sample.tensors)
            shapes[i][name] = tensor->dims;
    }
    return shapes;
}

/// The likeliest first: all that the samples span, and then the first alone.
std::optional<std::array<SizeRange, 2>> rangesInSamples(const Model &model, const DynamicAxis &axis,
                                                        const InputOptions &samples,
                                                        const SampleShapes &shapes)
{
    const std::string &input = model.value(axis.input).name;
    std::vector<int64_t> sizes;
    if (const DimSizes given = resolvedSizes(model, samples.dims); given.contains(axis.name)) {
        sizes = {given.at(axis.name)};
    } else if (samples.shapes.contains(input)) {
        sizes = {samples.shapes.at(input).at(axis.axis)};
    } else if (samples.tensors.contains(input) && axis.axis > 0) {
        for (const auto &sample : shapes)
            sizes.push_back(sample.at(input).at(axis.axis));
    }
    if (sizes.empty())
        return std::nullopt;
    const int64_t first = sizes.front();
    std::ranges::sort(sizes);
    return {{{{sizes.front(), sizes[sizes.size() / 2], sizes.back()}, {first, first, first}}}};
}

} // namespace

Result<SizeRanges> parseSizeRanges(const QStringList &texts)
{
    SizeRanges ranges;
    for (const QString &text : texts) {
        const QStringList parts = text.section('=', -1).split(':');
        SizeRange range{};
        bool areNumbers = text.lastIndexOf('=') > 0 && (parts.size() == 1 || parts.size() == 3);
        for (qsizetype i = 0; areNumbers && i < 3; ++i)
            range[i] = parts[i % parts.size()].toUInt(&areNumbers);
        if (!areNumbers || !std::ranges::is_sorted(range))
            return failure(
                Tr::tr("“%1” is not of the form DIM=LEAST:USUAL:MOST, like batch=1:4:16.")
                    .arg(text));
        ranges[text.section('=', 0, -2).toStdString()] = range;
    }
    return ranges;
}

ShapeProfile shapeProfileOf(const Model &model, const SizeRanges &ranges,
                            const InputOptions &samples, QStringList &notes)
{
    const Analysis analysis = inferFacts(model);
    const std::vector<DynamicAxis> axes = dynamicAxes(model);
    for (const std::string &name : std::views::keys(ranges))
        orRefuse(setDimension(model, name, Dim::symbol(name)));
    std::array<SizeRanges, 2> tries{ranges, ranges};
    QStringList chosen;
    SampleShapes shapes;
    for (const std::string &name : dynamicDimensions(model)) {
        const DynamicAxis &axis = *std::ranges::find_if(
            axes, [&](const DynamicAxis &each) { return each.answersTo(name); });
        if (std::ranges::any_of(std::views::keys(ranges),
                                [&](const std::string &given) { return axis.answersTo(given); }))
            continue;
        chosen += display(name);
        // Samples say nothing of the batch, and reading them all is slow.
        if (shapes.empty() && axis.axis > 0)
            shapes = shapesOf(samples);
        const auto sampled = rangesInSamples(model, axis, samples, shapes);
        const std::array<SizeRange, 2> guesses =
            sampled ? *sampled : guessesFor(model, analysis, axis);
        for (size_t i = 0; i < tries.size(); ++i)
            tries[i][name] = guesses[i];
    }
    if (chosen.isEmpty())
        return shapesWithin(model, ranges);
    if (findDecoder(model, analysis))
        refuse(Tr::tr("The sizes of a growing cache depend on each other. Give the cache a fixed "
                      "size, or give a range for each of %1.")
                   .arg(chosen.join(", ")));
    notes += Tr::tr("No range was given for %1, so the shape profile has a guess.")
                 .arg(chosen.join(", "));
    const Result<ShapeProfile> likeliest =
        unlessRefused([&] { return shapesWithin(model, tries[0]); });
    return likeliest ? *likeliest : shapesWithin(model, tries[1]);
}

} // namespace opmend
