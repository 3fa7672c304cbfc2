#include "application.h"

#include "core/analysis/metrics/statistics.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "tidying.h"

#include <QLocale>

namespace opmend {
namespace {

/// A simplification that is asked for alone gets no more nodes than `simplify` would give it.
bool isOnlyForSimplifying(const Rule &rule)
{
    return rule.group && rule.repairs.empty();
}

Attempt tryOnNode(Rewriter &rewriter, const Rule &rule, NodeId id)
{
    const Node &node = rewriter.model().node(id);
    // A rule without a list of operators says itself why a node is none of its own.
    const bool isOtherOperator = !rule.ops.empty() && !rule.concerns(rewriter.model(), node);
    if (isOtherOperator || (isOnlyForSimplifying(rule) && !isSelfContained(rewriter.model(), node)))
        return {Attempt::Status::NoMatch};
    if (rewriter.isPinned(id) && !rewriter.isTooNew(id))
        return {Attempt::Status::Failed,
                {Tr::tr("It has an error of its own, which must be mended first.")}};
    return rewriter.apply(id, rule.replace, rule.kind());
}

Result<> applyToNodes(Rewriter &rewriter, const Rule &rule, const std::vector<NodeId> &chosen,
                      OnRefusal onRefusal)
{
    const Model &model = rewriter.model();
    const bool isEverywhere = chosen.empty();
    std::optional<Error> lastError;
    const std::vector<NodeId> nodes = isEverywhere ? model.allNodes() : chosen;
    for (const NodeId id : nodes) {
        if (!model.contains(id) || (isEverywhere && !rule.concerns(model, model.node(id))))
            continue;
        const Attempt attempt = tryOnNode(rewriter, rule, id);
        if (attempt.hasApplied() || (isEverywhere && !attempt.hasFailed()))
            continue;
        lastError = declined(rule, model, id, attempt.error);
        if (!isEverywhere && onRefusal == OnRefusal::Fail)
            return failure(*lastError);
    }
    if (lastError && rewriter.changeCount() == 0)
        return failure(*lastError);
    return {};
}

Result<Edit> applyRule(const Rule &rule, const Diagnosis &diagnosis,
                       const std::vector<NodeId> &nodes, OnRefusal onRefusal)
{
    Rewriter rewriter(diagnosis.model, *diagnosis.analysis);
    if (isOnlyForSimplifying(rule))
        pinWithInvalidNodes(rewriter, *diagnosis.analysis);
    if (const Result<> applied = applyToNodes(rewriter, rule, nodes, onRefusal); !applied)
        return failure(applied.error());
    dropAbandoned(rewriter, diagnosis.model);

    const auto growth =
        statisticsOf(rewriter.model()).weightBytes - statisticsOf(diagnosis.model).weightBytes;
    if (growth > 10000)
        rewriter.note(Tr::tr("“%1” adds %2 to the file.")
                          .arg(rule.title.text(),
                               QLocale().formattedDataSize(growth, 1, QLocale::DataSizeSIFormat)));
    const QString what = nodes.size() == 1 ? nodeLabel(diagnosis.model, nodes[0])
                                           : Tr::tr("%n node(s)", nullptr, rewriter.changeCount());
    return std::move(rewriter).commit(rule.title.text() + ": " + what);
}

/// A pass edits nodes by itself, past the Rewriter's guard.
bool changesUnknownVersion(const Patch &patch)
{
    const auto differs = [](const Model &model, const Model &other) {
        return std::ranges::any_of(model.allNodes(), [&](NodeId id) {
            return !hasKnownVersion(model, model.node(id))
                   && !(other.contains(id) && isSameComputation(model.node(id), other.node(id)));
        });
    };
    return differs(patch.before, patch.after) || differs(patch.after, patch.before);
}

} // namespace

Result<Edit> applyRewrite(const Rewrite &rewrite, const Diagnosis &diagnosis,
                          const std::vector<NodeId> &nodes, OnRefusal onRefusal)
{
    Result<Edit> edit = rewrite.rule() ? applyRule(*rewrite.rule(), diagnosis, nodes, onRefusal)
                                       : rewrite.pass()->run(diagnosis, nodes);
    if (!edit)
        return edit;
    if (edit->isEmpty())
        return failure(Tr::tr("“%1” finds nothing to change.").arg(rewrite.title().text()));
    if (changesUnknownVersion(edit->patch))
        return failure(Tr::tr("“%1” would change nodes of an opset that is newer than Opmend.")
                           .arg(rewrite.title().text()));
    edit->exactness = rewrite.exactness();
    edit->creditTo(rewrite.id());
    if (edit->patch.label.isEmpty())
        edit->patch.label = rewrite.title().text();
    return edit;
}

Error declined(const Rule &rule, const Model &model, NodeId id, const Error &reason)
{
    return reason.reworded(Tr::tr("“%1” does not apply to %2. %3")
                               .arg(rule.title.text(), nodeLabel(model, id), reason.message)
                               .trimmed());
}

} // namespace opmend
