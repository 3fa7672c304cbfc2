#include "nmsproof.h"

#include "candidates.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/queries.h"
#include "core/runtime/verify/difference.h"

#include <algorithm>
#include <array>
#include <random>
#include <ranges>

namespace opmend {

namespace {

using Corners = std::array<float, 4>;

struct Detection
{
    float score = 0;
    int64_t label = 0;
    int64_t candidate = 0;
};

float overlapOf(const Corners &a, const Corners &b)
{
    const auto span = [](const Corners &box, int axis) {
        return std::minmax({box[axis], box[axis + 2]});
    };
    float common = 1;
    float areaOfA = 1;
    float areaOfB = 1;
    for (const int axis : {0, 1}) {
        const auto [lowA, highA] = span(a, axis);
        const auto [lowB, highB] = span(b, axis);
        common *= std::max(std::min(highA, highB) - std::max(lowA, lowB), 0.0F);
        areaOfA *= highA - lowA;
        areaOfB *= highB - lowB;
    }
    return common > 0 ? common / (areaOfA + areaOfB - common) : 0;
}

/// In float32, so that a score or an overlap at a threshold falls on the same side.
class PlainNms
{
public:
    PlainNms(const CandidateTable &table, const CandidateLayout &layout, const Appendix &appendix)
        : m_table(table)
        , m_layout(layout)
        , m_appendix(appendix)
    {}

    std::vector<Numbers> outputs() const
    {
        std::vector<std::vector<Detection>> rows;
        int64_t longest = 0;
        for (int64_t row = 0; row < m_table.rows(); ++row)
            longest = std::max<int64_t>(longest, std::ssize(rows.emplace_back(kept(row))));
        Numbers boxes{{m_table.rows(), longest, 4}};
        Numbers scores{{m_table.rows(), longest}};
        Numbers classes = scores;
        Numbers extras{{m_table.rows(), longest, m_layout.extras}};
        for (int64_t row = 0; row < m_table.rows(); ++row) {
            for (const Detection &each : rows[row]) {
                std::ranges::copy(corners(row, each.candidate), std::back_inserter(boxes.values));
                scores.values.push_back(each.score);
                classes.values.push_back(double(each.label));
                for (int64_t i = m_layout.extras; i > 0; --i)
                    extras.values.push_back(
                        m_table.at(row, each.candidate, m_layout.columns() - i));
            }
            const int64_t filled = (row + 1) * longest;
            boxes.values.resize(filled * 4);
            scores.values.resize(filled);
            classes.values.resize(filled, -1);
            extras.values.resize(filled * m_layout.extras);
        }
        return {boxes, scores, classes, extras};
    }

    std::vector<Numbers> pluginInputs() const
    {
        Numbers boxes{{m_table.rows(), m_table.candidates(), 4}};
        Numbers scores{{m_table.rows(), m_table.candidates(), m_layout.classes - firstLabel()}};
        for (int64_t row = 0; row < m_table.rows(); ++row) {
            for (int64_t candidate = 0; candidate < m_table.candidates(); ++candidate) {
                std::ranges::copy(corners(row, candidate), std::back_inserter(boxes.values));
                for (int64_t label = firstLabel(); label < m_layout.classes; ++label)
                    scores.values.push_back(score(row, candidate, label));
            }
        }
        return {boxes, scores};
    }

private:
    int64_t firstLabel() const { return m_layout.hasBackground ? 1 : 0; }

    Corners corners(int64_t row, int64_t candidate) const
    {
        Corners box{};
        for (int i = 0; i < 4; ++i)
            box[i] = float(m_table.at(row, candidate, i));
        const auto [x, y, width, height] = box;
        if (m_layout.boxes == Appendix::Boxes::FirstCorners)
            return {x, y, x + width, y + height};
        return m_layout.boxes == Appendix::Boxes::Corners
                   ? box
                   : Corners{x - width / 2, y - height / 2, x + width / 2, y + height / 2};
    }

    float score(int64_t row, int64_t candidate, int64_t label) const
    {
        return float(m_table.at(row, candidate, m_layout.firstClass() + label))
               * (m_layout.hasObjectness ? float(m_table.at(row, candidate, 4)) : 1);
    }

    /// The best first; among equals by class, then by candidate.
    std::vector<Detection> ranked(int64_t row) const
    {
        std::vector<Detection> all;
        for (int64_t candidate = 0; candidate < m_table.candidates(); ++candidate) {
            std::vector<Detection> own;
            for (int64_t label = firstLabel(); label < m_layout.classes; ++label)
                own.push_back({score(row, candidate, label), label, candidate});
            if (m_appendix.ignoresClasses)
                own = {std::ranges::max(own, {}, &Detection::score)};
            std::ranges::copy_if(own, std::back_inserter(all), [&](const Detection &each) {
                return each.score > float(m_appendix.leastScore);
            });
        }
        std::ranges::sort(all, {}, [&](const Detection &each) {
            return std::tuple(-each.score, m_appendix.ignoresClasses ? 0 : each.label,
                              each.candidate);
        });
        return all;
    }

    std::vector<Detection> kept(int64_t row) const
    {
        std::vector<Detection> result;
        for (const Detection &next : ranked(row)) {
            if (std::ssize(result) == m_appendix.mostBoxes)
                break;
            const auto hides = [&](const Detection &better) {
                return (m_appendix.ignoresClasses || better.label == next.label)
                       && overlapOf(corners(row, better.candidate), corners(row, next.candidate))
                              > float(m_appendix.overlap);
            };
            if (std::ranges::none_of(result, hides))
                result.push_back(next);
        }
        return result;
    }

    const CandidateTable &m_table;
    const CandidateLayout &m_layout;
    const Appendix &m_appendix;
};

/// `count` candidates of the first picture crowd around a few objects, and fewer of the others.
CandidateTable withCrowds(CandidateTable table, const CandidateLayout &layout, int64_t count)
{
    std::mt19937 random(count);
    const auto draw = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    for (int64_t row = 0; row < table.rows(); ++row) {
        for (int64_t i = 0; i < table.candidates(); ++i) {
            const double x = double(i % 7) * 50 + draw(20, 40);
            const double y = double(i % 3) * 70 + draw(20, 40);
            const std::array size{draw(20, 60), draw(20, 60)};
            const bool areCorners = layout.boxes == Appendix::Boxes::Corners;
            const std::array box{x, y, size[0] + (areCorners ? x : 0),
                                 size[1] + (areCorners ? y : 0)};
            for (int64_t column = 0; column < layout.columns(); ++column) {
                const int64_t label = column - layout.firstClass();
                const bool isSet =
                    label < 0 || label >= layout.classes
                    || (i < count / (row + 1) && (label + 1) % layout.classes <= i % 4);
                table.set(row, i, column, column < 4 ? box[column] : isSet ? draw(0.1, 1) : 0);
            }
        }
    }
    return table;
}

} // namespace

Verification NmsProof::operator()(const Model &result, const VerificationOptions &options) const
{
    Comparisons comparisons(options);
    Verification verification = comparisons.conclude([&] {
        const Model detector = cutDownTo(result, layout.sources);
        const Model tail = cutDownTo(result, results, layout.sources);
        const Analysis analysis = inferFacts(tail);
        Runner detecting(options.cancellation);
        Runner suppressing(options.cancellation);
        comparisons.load(detecting, detector, false);
        comparisons.load(suppressing, tail, true);
        int runs = 0;
        const auto tableOf = [&](const Tensors &tensors) {
            std::vector<Numbers> sources;
            sources.reserve(layout.sources.size());
            for (const ValueId id : layout.sources)
                sources.push_back(Numbers::of(tensors.at(result.value(id).name)));
            return CandidateTable(sources, layout.hasColumnsFirst);
        };
        const auto compare = [&](const CandidateTable &table) {
            Tensors inputs;
            for (size_t i = 0; i < layout.sources.size(); ++i)
                inputs[result.value(layout.sources[i]).name] =
                    table.sources()[i].toTensor(analysis.type(layout.sources[i]).element);
            const Tensors outputs = comparisons.runResult(suppressing, inputs);
            const CandidateTable rounded = tableOf(inputs);
            const PlainNms plain(rounded, layout, appendix);
            const std::vector<Numbers> expected =
                usesPlugin ? plain.pluginInputs() : plain.outputs();
            for (size_t i = 0; i < results.size(); ++i) {
                const std::string &name = result.value(results[i]).name;
                const TensorPtr &actual = outputs.at(name);
                comparisons.expect(display(name), expected[i].toTensor(actual->element), actual);
            }
            ++runs;
        };
        runOnTestInputs(
            detecting, detector, options.inputs, [&](const Tensors &, const Tensors &outputs) {
                const CandidateTable own = tableOf(outputs);
                if (runs < 8) {
                    for (const int64_t count : {0, 40, 600})
                        compare(withCrowds(own, layout, count));
                }
                if (std::ranges::none_of(std::views::values(outputs),
                                         [](const TensorPtr &each) { return holdsNaN(*each); }))
                    compare(own);
            });
        return Tr::tr("in %n run(s), on the model's own candidates and on crowds of made-up ones, "
                      "the new outputs equal those of a separate NMS that also reads them as %1.",
                      nullptr, runs)
            .arg(layout.text());
    });
    if (usesPlugin && verification.status == Verification::Status::Passed) {
        verification.status = Verification::Status::Skipped;
        verification.reason =
            Tr::tr("The plugin runs only in TensorRT. The boxes and scores that it "
                   "is fed equal a separate computation.");
        for (const Use &use : result.value(results[0]).uses)
            verification.notRun += nodeLabel(result, use.node);
    }
    return verification;
}

} // namespace opmend
