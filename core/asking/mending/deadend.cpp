#include "deadend.h"

#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"
#include "core/runtime/trace/run.h"
#include "core/transforms/advice.h"
#include "core/transforms/dimensions.h"

namespace opmend {
namespace {

std::set<NodeId> stepsLike(const Fault &fault, const Specimen &specimen, const Lessons &lessons)
{
    std::set<NodeId> steps;
    for (const NodeId id :
         Likeness::of(fault.piece, fault.culprit, fault.steps).nodesIn(specimen, lessons)) {
        if (const NodeId step = specimen.isComputedAtRunTime(id) ? specimen.stepFor(id) : NodeId())
            steps.insert(step);
    }
    if (specimen.model().contains(fault.culprit))
        steps.insert(fault.culprit);
    return steps;
}

void addCut(const std::set<NodeId> &failing, const Specimen &specimen, Inquiry &inquiry,
            LoopResult &result)
{
    const Model &model = specimen.model();
    std::vector<ValueId> results;
    for (const NodeId id : failing)
        std::ranges::copy_if(model.node(id).outputs, std::back_inserter(results),
                             [](ValueId output) { return bool(output); });
    const std::set<NodeId> behind = descendantsOf(model, results);
    std::set<NodeId> ahead(specimen.steps().begin(), specimen.steps().end());
    std::erase_if(ahead, [&](NodeId id) { return failing.contains(id) || behind.contains(id); });
    const std::optional<Specimen> part =
        ahead.empty() ? std::nullopt : inquiry.pieceOf(specimen, ahead);
    if (!part || !inquiry.ask(*part, Tr::tr("The model up to the cut")).isAccepted())
        return;
    for (const Declaration &output : part->model().graph(model.mainGraph()).outputs)
        result.cut += display(model.value(output.value).name);
    result.proposal.edit.notes +=
        Tr::tr("The toolchain accepts the first %1 of %2 nodes, and the rest can run on the host. "
               "Cut at: %3")
            .arg(QString::number(ahead.size()), QString::number(specimen.steps().size()),
                 result.cut.join(' '));
}

} // namespace

std::set<NodeId> stepsLike(const std::vector<Fault> &faults, const Specimen &specimen,
                           const Lessons &lessons)
{
    std::set<NodeId> steps;
    for (const Fault &fault : faults)
        steps.merge(stepsLike(fault, specimen, lessons));
    return steps;
}

bool sizesWouldHelp(const Fault &fault, const Specimen &whole, Inquiry &inquiry)
{
    if (dynamicAxes(whole.model()).empty() || dynamicAxes(fault.piece.model()).empty())
        return false;
    const Result<RunReport> run = runModel(whole.model(), {.inputs = {whole.inputs()}});
    Model pinned = whole.model();
    for (const auto &[name, size] : run ? run->sizes : DimSizes()) {
        if (const Result<Edit> edit = setDimension(pinned, name, size))
            pinned = edit->patch.after;
    }
    const Specimen sized = inquiry.derivedFrom(whole, pinned);
    std::set<NodeId> steps(fault.steps.begin(), fault.steps.end());
    std::erase_if(
        steps, [&](NodeId id) { return !pinned.contains(id) || !sized.isComputedAtRunTime(id); });
    if (steps.empty())
        return true;
    const std::optional<Specimen> piece = inquiry.pieceOf(sized, steps);
    return piece
           && !failsAlike(inquiry.ask(*piece, Tr::tr("The same at fixed sizes")), fault.answer,
                          pinned)
           && !inquiry.isOver();
}

Findings explainDeadEnds(const std::vector<Fault> &faults, const Specimen &specimen,
                         Inquiry &inquiry, RemedySearch &search, const LoopOptions &options,
                         LoopResult &result)
{
    Findings findings;
    if (faults.empty())
        return findings;
    QStringList &notes = result.proposal.edit.notes;
    for (const Fault &fault : faults) {
        for (const NodeId id : stepsLike(fault, specimen, inquiry.lessons()))
            findings.push_back(findingFor(fault.answer, id));
        if (inquiry.isOver())
            continue;
        notes += Tr::tr("The toolchain takes no form of %1 that was tried.").arg(fault.label());
        if (const auto remedy =
                options.allowsApproximations ? std::nullopt : search.findApproximation(fault))
            result.proposal.edit.advise(adviceOnApproximations({remedy->title()}, false));
    }
    result.smallestFailing = faults.front().piece.model();
    addCut(stepsLike(faults, specimen, inquiry.lessons()), specimen, inquiry, result);
    return findings;
}

} // namespace opmend
