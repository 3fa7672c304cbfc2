#include "remedy.h"

#include "core/commands/pipeline.h"
#include "core/rewrite/offers.h"
#include "core/rewrite/registry.h"

namespace opmend {
namespace {

using Neighbours = std::pair<std::set<std::string>, std::set<std::string>>;

/// The operators before a node and after it, of those nodes that count.
Neighbours operatorsBeside(const Model &model, NodeId id, const std::function<bool(NodeId)> &counts)
{
    Neighbours ops;
    for (const ValueId input : model.node(id).inputs) {
        if (const NodeId producer = input ? model.value(input).producer : NodeId();
            producer && counts(producer))
            ops.first.insert(model.node(producer).op);
    }
    for (const ValueId output : model.node(id).outputs) {
        for (const Use &use : output ? model.value(output).uses : std::vector<Use>()) {
            if (counts(use.node))
                ops.second.insert(model.node(use.node).op);
        }
    }
    return ops;
}

/// A rule that is given nodes fails on any that it does not fit.
std::vector<NodeId> fittingNodes(const Command &command, const Diagnosis &diagnosis,
                                 std::vector<NodeId> nodes)
{
    const Rewrite *rewrite = findRewrite(command.argument);
    if (!rewrite || !rewrite->rule())
        return nodes;
    return nodesFitting(diagnosis, *rewrite->rule(), std::move(nodes));
}

Result<Proposal> applyMove(const Move &move, const Specimen &specimen, const Lessons &lessons,
                           const Cancellation &cancellation)
{
    const Criteria criteria{.target = specimen.diagnosis().criteria.target, .wantsAdvice = false};
    Command command = move.command;
    if (!move.at)
        return perform(specimen.model(), {command}, criteria, cancellation);
    const std::vector<NodeId> nodes =
        fittingNodes(command, specimen.diagnosis(), move.at->nodesIn(specimen, lessons));
    Proposal total = Proposal::none(specimen.model());
    if (nodes.empty())
        return total;
    command.nodes = nodes;
    if (Result<Proposal> together = perform(specimen.model(), {command}, criteria, cancellation);
        together || nodes.size() == 1)
        return together;
    // One rewritten node can spoil the next one's pattern.
    for (const NodeId id : nodes) {
        command.nodes = {id};
        if (const Result<Proposal> one = perform(total.result(), {command}, criteria, cancellation))
            total.append(*one);
    }
    return total;
}

} // namespace

Likeness Likeness::of(const Specimen &piece, NodeId id, const std::vector<NodeId> &steps)
{
    auto [producers, readers] = operatorsBeside(
        piece.model(), id, [&](NodeId other) { return std::ranges::count(steps, other) > 0; });
    return {piece.form(id), Reach::SameKind, std::move(producers), std::move(readers)};
}

std::vector<NodeId> Likeness::nodesIn(const Specimen &specimen, const Lessons &lessons) const
{
    const Model &model = specimen.model();
    const bool failsAlone = producers.empty() && readers.empty();
    const auto isAlike = [&](NodeId id) {
        if (model.node(id).qualifiedOp() != form.op)
            return false;
        const Form &other = specimen.form(id);
        const auto [before, after] = operatorsBeside(model, id, [](NodeId) { return true; });
        if (!std::ranges::includes(before, producers) || !std::ranges::includes(after, readers))
            return false;
        if (other.identity == form.identity)
            return true;
        if (failsAlone && lessons.takesExactly(other))
            return false;
        if (other.kind != form.kind)
            return reach == Reach::SameOperator && !(failsAlone && lessons.takesKind(other));
        return reach != Reach::SameSizeOrLarger || other.bulk >= form.bulk;
    };
    std::vector<NodeId> nodes;
    std::ranges::copy_if(model.allNodes(), std::back_inserter(nodes), isAlike);
    return nodes;
}

bool Move::halvesSize() const
{
    const Rewrite *rewrite = findRewrite(command.argument);
    return rewrite && std::ranges::count(rewrite->repairs(), Code::SizeUnsupported) > 0
           && std::ranges::count(rewrite->repairs(), Code::OperatorUnsupported) == 0;
}

QString Remedy::id() const
{
    QStringList words;
    for (const Move &move : moves)
        words += {move.command.name, move.command.argument,
                  move.at ? display(move.at->form.op) : QString()};
    return words.join(' ');
}

QString Remedy::title() const
{
    QStringList titles;
    std::ranges::transform(moves, std::back_inserter(titles), &Move::title);
    return titles.join("; ");
}

Remedy Remedy::followedBy(const Remedy &next) const
{
    Remedy both = *this;
    both.moves.insert(both.moves.end(), next.moves.begin(), next.moves.end());
    return both;
}

Result<Proposal> Remedy::applyTo(Specimen specimen, const Lessons &lessons,
                                 const Cancellation &cancellation) const
{
    Proposal total = Proposal::none(specimen.model());
    for (const Move &move : moves) {
        if (specimen.model().revision() != total.result().revision())
            specimen = Specimen(total.result(), specimen.diagnosis().criteria.target);
        const Result<Proposal> next = applyMove(move, specimen, lessons, cancellation);
        if (cancellation.isRequested())
            return failure(Error::cancelled());
        if (next && !next->edit.isEmpty())
            total.append(*next);
        else if (total.edit.isEmpty())
            return failure(next ? Error{Tr::tr("There is nothing to change.")} : next.error());
    }
    return total;
}

} // namespace opmend
