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

ValueId flatMap(Builder &b, ValueId map, size_t)
{
    return b.sub(map, map);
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

double extentOf(const CandidateTable &table)
{
    double extent = 1e-9;
    for (int64_t i = 0; i < table.candidates(); ++i)
        extent = std::max(extent, std::abs(table.at(0, i, 0)));
    return extent;
}

/// Neighbouring cells predict the same box, shifted. So sizes repeat, and corners do not.
std::optional<bool> holdsSizes(const CandidateTable &flat)
{
    const double extent = extentOf(flat);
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

/// Each anchor of a cell has its centre there.
bool hasSeveralAnchors(const CandidateTable &flat, Appendix::Boxes boxes)
{
    const auto centre = [&](int64_t i, int axis) {
        const double first = flat.at(0, i, axis);
        const double second = flat.at(0, i, axis + 2);
        if (boxes == Appendix::Boxes::Corners)
            return (first + second) / 2;
        return boxes == Appendix::Boxes::Centres ? first : first + second / 2;
    };
    const double unit = extentOf(flat) / 2000;
    std::set<std::pair<int64_t, int64_t>> centres;
    for (int64_t i = 0; i < flat.candidates(); ++i)
        centres.emplace(std::llround(centre(i, 0) / unit), std::llround(centre(i, 1) / unit));
    return double(centres.size()) < 0.6 * double(flat.candidates());
}

/// How many of the columns from `first` to before `end` differ in some candidate.
int64_t movedColumns(const CandidateTable &flat, const CandidateTable &other, int64_t first,
                     int64_t end)
{
    return std::ranges::count_if(std::views::iota(first, end), [&](int64_t column) {
        return std::ranges::any_of(std::views::iota(int64_t(0), flat.candidates()), [&](int64_t i) {
            const double before = flat.at(0, i, column);
            return std::abs(other.at(0, i, column) - before) > 2e-3 * std::abs(before);
        });
    });
}

/// In `stirred`, only a layer that gives the first probability is noisy.
void recogniseObjectness(RecognisedColumns &found, const CandidateTable &flat,
                         const CandidateTable &stirred)
{
    const int64_t moved = movedColumns(flat, stirred, 4, 4 + found.probabilities);
    if (moved == 1) {
        found.hasObjectness = true;
    } else if (moved < found.probabilities) {
        // Another layer gives some later column, which is then no class.
        found.probabilities = 0;
        found.hasObjectness.reset();
    } else if (movedColumns(flat, stirred, 0, 4) > 0) {
        found.isObjectnessAssumed =
            flat.sources().size() == 1 && found.boxes && hasSeveralAnchors(flat, *found.boxes);
        found.hasObjectness = found.isObjectnessAssumed ? std::optional(true) : std::nullopt;
    }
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
    const std::vector<Numbers> sources = sourcesWith(flatMap);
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
    } else {
        found.probabilities = halves;
        for (size_t layer = 0; halves > 1 && layer < head.ends.size(); ++layer) {
            const auto stirOne = [layer](Builder &b, ValueId map, size_t index) {
                return (index == layer ? noisyMap : flatMap)(b, map, index);
            };
            const CandidateTable stirred(sourcesWith(stirOne), found.hasColumnsFirst);
            if (movedColumns(flat, stirred, 4, 5) > 0) {
                recogniseObjectness(found, flat, stirred);
                break;
            }
        }
    }
    if (hidesProbabilities(flat, 4 + found.probabilities))
        found.probabilities = 0;
    return found;
}

} // namespace opmend
