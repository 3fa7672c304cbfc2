#include "nms.h"

#include "candidatelayout.h"
#include "newoutputs.h"
#include "nmsproof.h"

#include "core/adapting/insertion.h"
#include "core/adapting/ownproof.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/rewrite/rules/common/idioms.h"

namespace opmend {

namespace {

constexpr auto nmsPlugin = "EfficientNMS_TRT";
constexpr auto pluginDomain = "TRT";

/// Each is [batch, candidates, columns], in float32.
struct CandidateColumns
{
    ValueId corners;
    ValueId scores; ///< Without a background class.
    ValueId extras;
};

CandidateColumns columnsFor(Builder &b, const CandidateLayout &layout)
{
    Values sources;
    for (const ValueId id : layout.sources) {
        const ValueId floats = b.cast(id, ElementType::Float);
        sources.push_back(layout.hasColumnsFirst ? b.transpose(floats, {0, 2, 1}) : floats);
    }
    const auto columns = [&](int64_t first, int64_t count) {
        const bool isInSecond = sources.size() > 1 && first >= 4;
        const ValueId source = sources[isInSecond ? 1 : 0];
        first -= isInSecond ? 4 : 0;
        return b.shape(source)[2] == count ? source : b.slice(source, 2, first, first + count);
    };
    CandidateColumns result;
    if (layout.boxes == Appendix::Boxes::Corners) {
        result.corners = columns(0, 4);
    } else if (layout.boxes == Appendix::Boxes::FirstCorners) {
        const ValueId first = columns(0, 2);
        result.corners = b.concat({first, b.add(first, columns(2, 2))}, 2);
    } else {
        const ValueId centres = columns(0, 2);
        const ValueId halves = b.times(columns(2, 2), 0.5);
        result.corners = b.concat({b.sub(centres, halves), b.add(centres, halves)}, 2);
    }
    const int skipped = int(layout.hasBackground);
    result.scores = b.mul(columns(layout.firstClass() + skipped, layout.classes - skipped),
                          layout.hasObjectness ? columns(4, 1) : ValueId());
    if (layout.extras > 0)
        result.extras = columns(layout.firstClass() + layout.classes, layout.extras);
    return result;
}

/// The best of what NonMaxSuppression has kept of each picture, as [batch, kept].
struct BestPicks
{
    ValueId scores;
    ValueId picks;  ///< With a last axis of picture, class and candidate.
    ValueId isReal; ///< None for one picture, whose list needs no padding.
};

BestPicks bestPicks(Builder &b, ValueId picks, ValueId scoresByClass, int64_t most)
{
    ValueId scores = b.unsqueeze(b.op("GatherND", {scoresByClass, picks}), {0});
    ValueId count = b.dims(b.slice(scores, 1, 0, most), {1});
    const bool isBatched = b.shape(scoresByClass)[0] != 1;
    if (isBatched) {
        const ValueId isOwn = b.op("Equal", {b.unsqueeze(positionsAlong(b, scoresByClass, 0), {1}),
                                             b.transpose(b.slice(picks, 1, 0, 1), {1, 0})});
        const ValueId counts = b.reduce("ReduceSum", b.cast(isOwn, ElementType::Float), {1}, false);
        // An empty batch has no largest count.
        const ValueId longest = b.op("Relu", {b.reduce("ReduceMax", counts, {0})});
        count = b.cast(b.op("Min", {longest, b.number(double(most), longest)}), ElementType::Int64);
        scores = b.op("Where", {isOwn, scores, b.number(-1, scores)});
    }
    const Values best = b.ops("TopK", {scores, count}, 2, {{"axis", int64_t(1)}});
    return {best[0], b.op("Gather", {picks, best[1]}),
            isBatched ? b.op("Greater", {best[0], b.number(0, scores)}) : ValueId()};
}

std::vector<NewOutput> standardNms(Builder &b, const CandidateColumns &columns,
                                   const CandidateLayout &layout, const Appendix &appendix)
{
    const ValueId scores =
        appendix.ignoresClasses ? b.reduce("ReduceMax", columns.scores, {2}) : columns.scores;
    const ValueId byClass = b.transpose(scores, {0, 2, 1});
    const auto threshold = [&](double value) {
        return b.constant(ElementType::Float, {1}, {value});
    };
    const BestPicks best = bestPicks(
        b,
        b.op("NonMaxSuppression", {columns.corners, byClass, b.ints({appendix.mostBoxes}),
                                   threshold(appendix.overlap), threshold(appendix.leastScore)}),
        byClass, appendix.mostBoxes);
    const ValueId places = b.op("Gather", {best.picks, b.ints({0, 2})}, {{"axis", int64_t(2)}});
    const auto padded = [&](ValueId x, double filler) {
        if (!best.isReal)
            return x;
        return b.op("Where", {b.rank(x) == 3 ? b.unsqueeze(best.isReal, {2}) : best.isReal, x,
                              b.number(filler, x)});
    };
    const auto picked = [&](ValueId x) { return b.op("GatherND", {x, places}); };
    const ValueId classes =
        appendix.ignoresClasses
            ? picked(b.op("ArgMax", {columns.scores},
                          {{"axis", int64_t(2)}, {"keepdims", int64_t(0)}}))
            : b.op("Gather", {best.picks, b.integer(1)}, {{"axis", int64_t(2)}});
    std::vector<NewOutput> outputs{
        {"boxes", padded(picked(columns.corners), 0)},
        {"scores", padded(best.scores, 0)},
        {"classes", padded(b.plus(classes, int(layout.hasBackground)), -1)}};
    if (columns.extras)
        outputs.push_back({"extras", padded(picked(columns.extras), 0)});
    for (const NewOutput &output : outputs) {
        ValueType type = b.fact(output.value).type;
        Shape shape{b.shape(columns.corners)[0], Dim::symbol("detections")};
        if (b.rank(output.value) == 3)
            shape.emplace_back(output.name == "boxes" ? 4 : layout.extras);
        type.shape = shape;
        b.rewriter().assume(output.value, type);
    }
    return outputs;
}

std::vector<NewOutput> pluginNms(Builder &b, const CandidateColumns &columns,
                                 const CandidateLayout &layout, const Appendix &appendix)
{
    Opsets &imports = b.rewriter().edit().header().opsets;
    if (!importedVersion(imports, pluginDomain))
        imports.push_back({pluginDomain, 1});
    Attributes attributes{{"plugin_version", std::string("1")},
                          {"score_threshold", float(appendix.leastScore)},
                          {"iou_threshold", float(appendix.overlap)},
                          {"max_output_boxes", appendix.mostBoxes},
                          {"background_class", int64_t(-1)},
                          {"score_activation", int64_t(0)},
                          {"box_coding", int64_t(0)}};
    if (appendix.ignoresClasses)
        attributes.emplace_back("class_agnostic", int64_t(1));
    const Values results = b.place({.op = nmsPlugin,
                                    .domain = pluginDomain,
                                    .inputs = {columns.corners, columns.scores},
                                    .attributes = attributes},
                                   4);
    return {{"boxes", results[1]},
            {"scores", results[2]},
            {"classes", b.plus(results[3], int(layout.hasBackground))},
            {"count", results[0]}};
}

bool hasNmsPlugin(const ProfilePtr &target)
{
    if (!target)
        return false;
    const auto entry = target->operators.find(nmsPlugin);
    return entry != target->operators.end() && entry->second.verdict <= Verdict::Supported;
}

} // namespace

Edit withNms(const Model &model, const Appendix &appendix, const ProfilePtr &target,
             const Cancellation &cancellation)
{
    const Analysis analysis = inferFacts(model, cancellation);
    const CandidateLayout layout = candidateLayoutOf(model, analysis, appendix, cancellation);
    const bool usesPlugin =
        appendix.usesPlugin.value_or(hasNmsPlugin(target) && layout.extras == 0);
    if (usesPlugin && layout.extras > 0)
        refuse(Tr::tr("The plugin does not say which candidates it has kept, so the %n column(s) "
                      "after the classes would be lost.",
                      nullptr, int(layout.extras)));
    Rewriter rewriter(model, analysis);
    for (const ValueId source : layout.sources)
        rewriter.assume(source, analysis.shownType(source));
    rewriter.note(
        Tr::tr("The candidates are read as %1. The new boxes are corners.").arg(layout.text()));
    for (const QString &assumption : layout.assumptions)
        rewriter.note(assumption);
    NmsProof proof{appendix, layout, usesPlugin};
    {
        Insertion insertion(rewriter, "nms");
        Builder &b = insertion.builder();
        const CandidateColumns columns = columnsFor(b, layout);
        const auto added = (usesPlugin ? pluginNms : standardNms)(b, columns, layout, appendix);
        if (usesPlugin)
            proof.results = {columns.corners, columns.scores};
        else
            std::ranges::transform(added, std::back_inserter(proof.results), &NewOutput::value);
        replaceOutputs(rewriter, layout.sources, added, appendix.keepsOutput);
    }
    const Phrase label = Phrase::tr("Append %1 to %2")
                             .arg(QString("nms"), display(model.value(layout.sources[0]).name));
    rewriter.count(label);
    Edit edit = std::move(rewriter).commit(label.text());
    edit.ownProof = std::make_shared<OwnProof>(OwnProof{proof});
    return edit;
}

} // namespace opmend
