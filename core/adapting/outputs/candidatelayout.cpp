#include "candidatelayout.h"

#include "newoutputs.h"
#include "recognition.h"

#include "core/adapting/insertion.h"
#include "core/analysis/detectorhead.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/queries.h"

#include <algorithm>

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
    layout.hasColumnsFirst = !last || (first && *first > 4 && *first < *last);
    if (columnsOf(analysis, lists[0], layout.hasColumnsFirst).value_or(0) <= 4)
        refuse(Tr::tr("“%1” is %2, which does not hold a box and scores for each candidate. The "
                      "scores may also be the model's only other output with three axes.")
                   .arg(display(model.value(lists[0]).name),
                        display(analysis.shownType(lists[0]).text())));
    return *columnsOf(analysis, lists[0], layout.hasColumnsFirst);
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

/// `obstacle` is what has kept the decoding from running, if anything.
void askForWhatIsOpen(const QString &output, const Appendix &appendix,
                      const RecognisedColumns &found, const QString &obstacle)
{
    if (!appendix.boxes && (!found.boxes || found.probabilities == 0))
        refuse((obstacle.isEmpty()
                    ? Tr::tr("The graph does not show how “%1” holds its boxes and scores.")
                          .arg(output)
                    : Tr::tr("Only a run shows how “%1” holds its boxes and scores, and the model "
                             "does not run (%2).")
                          .arg(output, obstacle))
               + ' '
               + Tr::tr("If each candidate has a decoded box and then probabilities, say so: "
                        "box=xywh for centre and size, box=xyxy for corners, or box=tlwh for first "
                        "corner and size; objectness=true if that follows the box; classes=N if "
                        "more columns follow the classes."));
    if (!appendix.hasObjectness && !found.hasObjectness)
        refuse(Tr::tr("The graph does not show whether the first score is an objectness, by which "
                      "the others are multiplied, or a class. Say objectness=true or "
                      "objectness=false."));
}

QStringList assumptionsIn(const RecognisedColumns &found, const Appendix &appendix)
{
    QStringList assumptions;
    if (found.isObjectnessAssumed && !appendix.hasObjectness)
        assumptions += Tr::tr("That the first score is an objectness is assumed, as in YOLOs with "
                              "anchors, and cannot be verified. If it is a class, say "
                              "objectness=false.");
    if (found.hasBackground && !appendix.hasBackground)
        assumptions += Tr::tr("That class 0 is the background is assumed, as in SSD, and cannot be "
                              "verified. If it is an object, say background=false.");
    return assumptions;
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
    const RecognisedColumns nothing{layout.hasColumnsFirst};
    const Result<RecognisedColumns> recognised = unlessRefused([&] {
        return head ? recogniseColumns(model, analysis, *head, layout, cancellation) : nothing;
    });
    const RecognisedColumns found = recognised.value_or(nothing);
    if (std::exchange(layout.hasColumnsFirst, found.hasColumnsFirst) != found.hasColumnsFirst)
        columns = columnsOf(analysis, layout.sources[0], layout.hasColumnsFirst).value_or(0);
    askForWhatIsOpen(display(model.value(layout.sources[0]).name), appendix, found,
                     recognised ? QString() : recognised.error().message);
    layout.boxes = appendix.boxes ? *appendix.boxes : *found.boxes;
    layout.hasObjectness = appendix.hasObjectness ? *appendix.hasObjectness : *found.hasObjectness;
    layout.hasBackground = appendix.hasBackground.value_or(found.hasBackground);
    layout.assumptions = assumptionsIn(found, appendix);
    layout.classes = appendix.classes.value_or(
        (found.probabilities > int(layout.hasObjectness) ? 4 + found.probabilities : columns)
        - layout.firstClass());
    layout.extras = columns - layout.firstClass() - layout.classes;
    if (layout.extras < 0 || layout.classes <= int(layout.hasBackground))
        refuse(Tr::tr("A candidate has %1 columns, which does not fit %2.")
                   .arg(QString::number(columns), layout.text()));
    return layout;
}

} // namespace opmend
