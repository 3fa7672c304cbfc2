#include "candidatelayout.h"

#include "candidates.h"
#include "newoutputs.h"

#include "core/adapting/insertion.h"
#include "core/analysis/declaredshapes.h"
#include "core/analysis/detectorhead.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/queries.h"

#include <algorithm>
#include <cmath>

namespace opmend {

namespace {

std::optional<int64_t> columnsOf(const Analysis &analysis, ValueId id, bool areFirst)
{
    return (*analysis.shownType(id).shape)[areFirst ? 1 : 2].number();
}

/// Fills in the sources and their orientation, and returns the number of columns.
int64_t findSources(CandidateLayout &layout, const Model &model, const Analysis &analysis,
                    const Appendix &appendix)
{
    const std::vector<Declaration> &outputs = model.graph(model.mainGraph()).outputs;
    Values lists;
    for (const Declaration &output : outputs) {
        const ValueType &type = analysis.shownType(output.value);
        if (isFloatingPoint(type.element) && type.shape && type.shape->size() == 3)
            lists.push_back(output.value);
    }
    const ValueId named =
        appendix.output.isEmpty() ? ValueId() : outputNamed(model, appendix.output);
    const auto isBoxes = [&](ValueId id) { return columnsOf(analysis, id, false) == 4; };
    if (lists.size() == 2 && !isBoxes(lists[0]))
        std::swap(lists[0], lists[1]);
    const bool isPair =
        lists.size() == 2 && isBoxes(lists[0]) && columnsOf(analysis, lists[1], false);
    if (isPair && isBoxes(lists[1])) {
        if (!named)
            refuse(Tr::tr("Both outputs have four columns. Name the boxes after a colon."));
        std::ranges::partition(lists, [&](ValueId id) { return id == named; });
    }
    if (named && !isPair)
        std::erase_if(lists, [&](ValueId id) { return id != named; });
    if (!isPair && lists.size() != 1)
        refuse(Tr::tr("NMS needs one output of candidates with three axes, or one of boxes and one "
                      "of scores. Name it after a colon; the model has %1.")
                   .arg(namesText(model, outputs)));
    layout.sources = lists;
    if (isPair)
        return 4 + *columnsOf(analysis, lists[1], false);
    // There are more candidates than columns, unless the picture is tiny.
    const auto first = columnsOf(analysis, lists[0], true);
    const auto last = columnsOf(analysis, lists[0], false);
    layout.hasColumnsFirst = !last || (first && *first > 4 && *first < *last) || *last <= 4;
    if (columnsOf(analysis, lists[0], layout.hasColumnsFirst).value_or(0) <= 4)
        refuse(Tr::tr("“%1” is %2, which does not hold a box and scores for each candidate.")
                   .arg(display(model.value(lists[0]).name),
                        display(analysis.shownType(lists[0]).text())));
    return *columnsOf(analysis, lists[0], layout.hasColumnsFirst);
}

/// The model with the result of the i-th last layer replaced by i × `step` in every cell.
Model withFlatMaps(const Model &model, const Analysis &analysis, const DetectorHead &head,
                   double step)
{
    Rewriter rewriter(model, analysis);
    for (size_t i = 0; i < head.ends.size(); ++i) {
        const auto flatten = [&](Builder &b, const Node &layer) {
            const ValueId map = b.place(layer)[0];
            return Values{b.plus(b.sub(map, map), double(i) * step)};
        };
        if (const Attempt attempt = rewriter.apply(head.ends[i].layer, flatten, {});
            attempt.hasFailed())
            refuse(attempt.error);
    }
    return std::move(rewriter).commit({}).patch.after;
}

/// The tensors of `sources` in the run that has most candidates.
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

class FlatRun
{
public:
    FlatRun(std::vector<Numbers> sources, bool hasColumnsFirst)
        : m_table(std::move(sources), hasColumnsFirst)
    {}

    const CandidateTable &table() const { return m_table; }

    bool isEverywhere(int64_t column, double value) const
    {
        return all([&](int64_t i) { return std::abs(m_table.at(0, i, column) - value) < 2e-3; });
    }

    /// Neighbouring cells predict the same box, shifted. So sizes repeat, and corners do not.
    std::optional<Appendix::Boxes> boxes() const
    {
        const auto repeats = [&](const std::function<double(int64_t)> &value) {
            std::set<int64_t> distinct;
            for (int64_t i = 0; i < m_table.candidates(); ++i)
                distinct.insert(std::llround(value(i) / m_extent * 200));
            return distinct.size();
        };
        const auto at = [&](int64_t i, int64_t column) { return m_table.at(0, i, column); };
        const size_t places = repeats([&](int64_t i) { return at(i, 0); });
        const size_t thirds = repeats([&](int64_t i) { return at(i, 2); });
        const size_t spans = repeats([&](int64_t i) { return at(i, 2) - at(i, 0); });
        if (places < 4)
            return std::nullopt;
        if (2 * thirds <= spans)
            return Appendix::Boxes::Centres;
        return 2 * spans <= thirds ? std::optional(Appendix::Boxes::Corners) : std::nullopt;
    }

private:
    bool all(const std::function<bool(int64_t)> &holds) const
    {
        return std::ranges::all_of(std::views::iota(int64_t(0), m_table.candidates()), holds);
    }

    double extent() const
    {
        double largest = 1e-9;
        for (int64_t i = 0; i < m_table.candidates(); ++i)
            largest = std::max(largest, std::abs(m_table.at(0, i, 0)));
        return largest;
    }

    CandidateTable m_table;
    double m_extent = extent();
};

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

struct RecognisedColumns
{
    std::optional<Appendix::Boxes> boxes;
    int64_t probabilities = 0;
    bool hasObjectness = false;
    bool hasBackground = false;
};

RecognisedColumns recognise(const Model &model, const Analysis &analysis, const DetectorHead &head,
                            CandidateLayout &layout, const Cancellation &cancellation)
{
    const auto sourcesAt = [&](double step) {
        return sourcesOf(withFlatMaps(model, analysis, head, step), layout.sources, cancellation);
    };
    const std::vector<Numbers> sources = sourcesAt(0);
    const auto startsWithScores = [&](bool hasColumnsFirst) {
        const FlatRun run(sources, hasColumnsFirst);
        return run.table().columns() > 4 && run.isEverywhere(4, 0.5);
    };
    if (sources.size() == 1 && !startsWithScores(layout.hasColumnsFirst)
        && startsWithScores(!layout.hasColumnsFirst))
        layout.hasColumnsFirst = !layout.hasColumnsFirst;

    // A logit of 0 gives a half through a sigmoid, and equal shares through a softmax.
    const FlatRun flat(sources, layout.hasColumnsFirst);
    const int64_t rest = flat.table().columns() - 4;
    RecognisedColumns found{flat.boxes()};
    while (found.probabilities < rest && flat.isEverywhere(4 + found.probabilities, 0.5))
        ++found.probabilities;
    const bool hasSoftmax =
        sources.size() == 2 && model.node(model.value(layout.sources[1]).producer).is("Softmax");
    if (hasSoftmax || (rest > 2 && flat.isEverywhere(4, 1.0 / double(rest))))
        return {found.boxes, rest, false, true};
    if (found.probabilities > 1) {
        const CandidateTable stepped(sourcesAt(0.25), layout.hasColumnsFirst);
        found.hasObjectness = hasOneLayerForEachGrid(analysis, head)
                              || std::abs(stepped.at(0, 0, 4) - stepped.at(0, 0, 5)) > 2e-3;
    }
    return found;
}

void refuseOtherDecoding(const Model &model, const CandidateLayout &layout,
                         const std::optional<DetectorHead> &head)
{
    for (const NodeId id : ancestorsOf(model, layout.sources)) {
        const Node &node = model.node(id);
        if (!head || !head->decoding.contains(id))
            continue;
        if (isOpAmong(node, {"NonMaxSuppression", "TopK"}))
            refuse(Tr::tr("The model picks its boxes already, at %1.").arg(nodeLabel(model, id)));
        if (node.is("Sin"))
            refuse(Tr::tr("The boxes are rotated, and NMS compares only upright ones."));
    }
}

} // namespace

QString CandidateLayout::text() const
{
    const auto word = [](bool flag) { return flag ? "true" : "false"; };
    return QString("box=%1,classes=%2,objectness=%3,background=%4")
        .arg(Appendix::boxWords()[int(boxes)], QString::number(classes), word(hasObjectness),
             word(hasBackground));
}

CandidateLayout candidateLayoutOf(const Model &model, const Analysis &analysis,
                                  const Appendix &appendix, const Cancellation &cancellation)
{
    const std::optional<DetectorHead> head = findDetectorHead(model, analysis);
    CandidateLayout layout;
    for (const Declaration &output : model.graph(model.mainGraph()).outputs)
        layout.sources.push_back(output.value);
    if (!appendix.boxes)
        refuseOtherDecoding(model, layout, head);
    int64_t columns = findSources(layout, model, analysis, appendix);
    RecognisedColumns found;
    if (head) {
        found = unlessRefused([&] {
                    return recognise(model, analysis, *head, layout, cancellation);
                }).value_or(RecognisedColumns());
        if (layout.sources.size() == 1)
            columns = columnsOf(analysis, layout.sources[0], layout.hasColumnsFirst).value_or(0);
    }
    if (!appendix.boxes && (!found.boxes || found.probabilities == 0))
        refuse(Error{
            .message =
                Tr::tr("The graph does not show how “%1” holds its boxes. If they are decoded, "
                       "say so: box=xywh for centre and size, or box=xyxy for corners; "
                       "objectness=true if that follows the box; classes=N if more columns follow "
                       "the classes.")
                    .arg(display(model.value(layout.sources[0]).name))});
    layout.boxes = appendix.boxes ? *appendix.boxes : *found.boxes;
    layout.hasObjectness = appendix.hasObjectness.value_or(found.hasObjectness);
    layout.hasBackground = appendix.hasBackground.value_or(found.hasBackground);
    layout.classes = appendix.classes.value_or(
        (found.probabilities > 0 ? 4 + found.probabilities : columns) - layout.firstClass());
    layout.extras = columns - layout.firstClass() - layout.classes;
    if (layout.extras < 0 || layout.classes <= int(layout.hasBackground))
        refuse(Tr::tr("A candidate has %1 columns, which does not fit %2.")
                   .arg(QString::number(columns), layout.text()));
    return layout;
}

} // namespace opmend
