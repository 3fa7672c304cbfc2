#include "recognition.h"

#include "candidates.h"

#include "core/analysis/declaredshapes.h"
#include "core/base/refusal.h"
#include "core/rewrite/engine/builder.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace opmend {

namespace {

/// What the last layer of that index is to give in place of `map`.
using MapMaker = std::function<ValueId(Builder &, ValueId map, size_t index)>;

MapMaker flatMaps(double step)
{
    return [step](Builder &b, ValueId map, size_t index) {
        return b.plus(b.sub(map, map), double(index) * step);
    };
}

ValueId noisyMap(Builder &b, ValueId map, size_t index)
{
    const ValueId noise = b.op("RandomUniformLike", {b.cast(map, ElementType::Float)},
                               {{"low", -0.5F}, {"high", 0.5F}, {"seed", float(index + 1)}});
    return b.cast(noise, b.element(map));
}

std::vector<Numbers> sourcesOf(const Model &model, const Values &sources,
                               const Cancellation &cancellation)
{
    // A multiple of every stride, with many cells at the finest.
    constexpr int64_t side = 256;
    InputOptions options;
    for (const DynamicAxis &axis : dynamicAxes(model))
        options.dims[axis.name] = axis.axis == 0 ? 1 : side;
    Runner runner(cancellation);
    orRefuse(runner.load(model));
    const Analysis analysis = inferFacts(model);
    const InputMaker maker(model, analysis, options);
    const Tensors outputs = orRefuse(runner.run(orRefuse(maker.make(maker.attempt(0)))));
    std::vector<Numbers> tensors;
    for (const ValueId id : sources)
        tensors.push_back(Numbers::of(outputs.at(model.value(id).name)));
    return tensors;
}

bool isEverywhere(const CandidateTable &table, int64_t column, double value)
{
    return column < table.columns()
           && std::ranges::all_of(
               std::views::iota(int64_t(0), table.candidates()),
               [&](int64_t i) { return std::abs(table.at(0, i, column) - value) < 4e-3 * value; });
}

int64_t runLength(const CandidateTable &table, int64_t first, double value)
{
    int64_t length = 0;
    while (isEverywhere(table, first + length, value))
        ++length;
    return length;
}

/// The number of classes of a softmax that starts at this column, which gives equal shares.
int64_t sharesFrom(const CandidateTable &flat, int64_t first)
{
    const double share = first < flat.columns() ? flat.at(0, 0, first) : 0;
    const int64_t count = share > 0 ? runLength(flat, first, share) : 0;
    return count > 2 && std::abs(double(count) * share - 1) < 1e-2 ? count : 0;
}

/// Only a keypoint's visibility, after its x and y, is a probability that is not a class.
bool hidesProbabilities(const CandidateTable &flat, int64_t firstExtra)
{
    std::vector<int64_t> found;
    std::vector<int64_t> thirds;
    for (int64_t column = firstExtra; column < flat.columns(); ++column) {
        if (isEverywhere(flat, column, 0.5))
            found.push_back(column);
        if ((column - firstExtra) % 3 == 2)
            thirds.push_back(column);
    }
    return !found.empty() && found != thirds;
}

/// Neighbouring cells predict the same box, shifted. So sizes repeat, and corners do not.
std::optional<bool> holdsSizes(const CandidateTable &flat)
{
    double extent = 1e-9;
    for (int64_t i = 0; i < flat.candidates(); ++i)
        extent = std::max(extent, std::abs(flat.at(0, i, 0)));
    const auto distinctCount = [&](double first, double third) {
        std::set<int64_t> distinct;
        for (int64_t i = 0; i < flat.candidates(); ++i)
            distinct.insert(
                std::llround((first * flat.at(0, i, 0) + third * flat.at(0, i, 2)) / extent * 200));
        return distinct.size();
    };
    const size_t thirds = distinctCount(0, 1);
    const size_t spans = distinctCount(-1, 1);
    if (distinctCount(1, 0) < 4 || 2 * std::min(thirds, spans) > std::max(thirds, spans))
        return std::nullopt;
    return thirds < spans;
}

/// As a box grows, its centre stays, and its first corner moves back by half as much.
std::optional<Appendix::Boxes> anchorOfSizes(const CandidateTable &flat,
                                             const CandidateTable &noisy)
{
    double together = 0;
    double growth = 0;
    for (int64_t i = 0; i < flat.candidates(); ++i) {
        for (const int axis : {0, 1}) {
            const auto change = [&](int column) {
                return (noisy.at(0, i, column) - flat.at(0, i, column))
                       / (std::abs(flat.at(0, i, axis + 2)) + 1e-3);
            };
            together += change(axis) * change(axis + 2);
            growth += change(axis + 2) * change(axis + 2);
        }
    }
    constexpr double margin = 0.2;
    if (std::abs(together / growth) < margin)
        return Appendix::Boxes::Centres;
    return std::abs(together / growth + 0.5) < margin ? std::optional(Appendix::Boxes::FirstCorners)
                                                      : std::nullopt;
}

/// With one layer for each scale, the head is an anchor's: box, objectness and classes together.
bool hasOneLayerForEachGrid(const Analysis &analysis, const DetectorHead &head)
{
    std::set<std::string> grids;
    return std::ranges::all_of(head.ends, [&](const DetectorHead::End &end) {
        return !end.isListed
               || grids.insert(shapeText(std::span(*analysis.type(end.map).shape).subspan(2)))
                      .second;
    });
}

} // namespace

RecognisedColumns recogniseColumns(const Model &model, const Analysis &analysis,
                                   const DetectorHead &head, const CandidateLayout &guess,
                                   const Cancellation &cancellation)
{
    const auto sourcesWith = [&](const MapMaker &make) {
        Rewriter rewriter(model, analysis);
        for (size_t i = 0; i < head.ends.size(); ++i) {
            const auto rule = [&](Builder &b, const Node &layer) {
                return Values{make(b, b.place(layer)[0], i)};
            };
            if (const Attempt attempt = rewriter.apply(head.ends[i].layer, rule, {});
                attempt.hasFailed())
                refuse(attempt.error);
        }
        return sourcesOf(std::move(rewriter).commit({}).patch.after, guess.sources, cancellation);
    };
    // A logit of 0 gives a half through a sigmoid.
    const std::vector<Numbers> sources = sourcesWith(flatMaps(0));
    const auto startsWithScores = [&](bool areFirst) {
        return isEverywhere({sources, areFirst}, 4, 0.5);
    };
    RecognisedColumns found{guess.hasColumnsFirst};
    if (sources.size() == 1 && !startsWithScores(guess.hasColumnsFirst)
        && startsWithScores(!guess.hasColumnsFirst))
        found.hasColumnsFirst = !guess.hasColumnsFirst;
    const CandidateTable flat(sources, found.hasColumnsFirst);
    if (const std::optional<bool> areSizes = holdsSizes(flat))
        found.boxes = *areSizes
                          ? anchorOfSizes(flat, {sourcesWith(noisyMap), found.hasColumnsFirst})
                          : Appendix::Boxes::Corners;

    const NodeId scoring = model.value(guess.sources.back()).producer;
    const int64_t halves = runLength(flat, 4, 0.5);
    if (sources.size() == 2 && scoring && model.node(scoring).is("Softmax")) {
        found.probabilities = flat.columns() - 4;
        found.hasBackground = true;
    } else if (const int64_t shares = halves <= 1 ? sharesFrom(flat, 4 + halves) : 0) {
        found.probabilities = halves + shares;
        found.hasObjectness = halves == 1;
        found.hasBackground = halves == 0;
    } else if (halves > 1) {
        const CandidateTable stepped(sourcesWith(flatMaps(0.25)), found.hasColumnsFirst);
        found.probabilities = halves;
        found.hasObjectness = hasOneLayerForEachGrid(analysis, head)
                              || std::abs(stepped.at(0, 0, 4) - stepped.at(0, 0, 5)) > 2e-3;
    } else {
        found.probabilities = halves;
    }
    if (hidesProbabilities(flat, 4 + found.probabilities))
        found.probabilities = 0;
    return found;
}

} // namespace opmend
