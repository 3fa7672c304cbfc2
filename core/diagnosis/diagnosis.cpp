#include "diagnosis.h"

#include "core/model/queries.h"
#include "core/targets/assessment.h"
#include "core/targets/configs/horizonconfig.h"
#include "headfinding.h"

namespace opmend {
namespace {

void raise(Verdict &verdict, Verdict to)
{
    verdict = std::max(verdict, to);
}

/// That ONNX lacks an operator is no fault for a toolchain that brings it along.
void excuseOwnOperators(Diagnosis &diagnosis, const Profile &target)
{
    std::erase_if(diagnosis.findings, [&](const Finding &finding) {
        if (!finding.node
            || !finding.code.isAmong({Code::OperatorUnknown, Code::OperatorNeedsOpset}))
            return false;
        const OperatorEntry &entry = target.entryFor(diagnosis.model.node(finding.node));
        return entry.isNonstandard && entry.verdict < Verdict::Unsupported;
    });
}

/// Where a log confirms a finding, it tells it again with more to say.
void removeConfirmed(Findings &own, Findings &reported)
{
    const auto keyOf = [](const Finding &finding) {
        return std::tuple(finding.node, finding.node ? ValueId() : finding.value, finding.code);
    };
    std::map<decltype(keyOf(Finding())), Finding *> confirming;
    for (Finding &finding : reported) {
        if (finding.verdict > Verdict::Unknown)
            confirming[keyOf(finding)] = &finding;
        // The opset is the model's, at whichever node it has shown.
        if (finding.verdict > Verdict::Unknown && finding.code == Code::OpsetUnsupported)
            confirming[keyOf({.code = finding.code})] = &finding;
    }
    std::erase_if(own, [&](const Finding &finding) {
        const auto found = confirming.find(keyOf(finding));
        if (found == confirming.end() || found->second->severity() < finding.severity())
            return false;
        raise(found->second->verdict, finding.verdict);
        return true;
    });
}

/// A log saw the real toolchain, so where it speaks of a node, the profile's guesses give way.
void applyLog(Diagnosis &diagnosis, Findings reported)
{
    removeConfirmed(diagnosis.findings, reported);
    std::map<NodeId, Verdict> placed;
    for (const Finding &finding : reported) {
        if (finding.node && finding.verdict != Verdict::Unknown
            && finding.verdict != Verdict::Doubtful)
            raise(placed[finding.node], finding.verdict);
    }
    std::erase_if(diagnosis.findings, [&](const Finding &finding) {
        const auto logged = placed.find(finding.node);
        return finding.source == Finding::Source::Target && logged != placed.end()
               && (finding.severity() != Severity::Error || logged->second < Verdict::Unsupported);
    });
    for (const auto &[node, verdict] : placed)
        diagnosis.verdicts[node] = verdict;
    std::erase_if(reported,
                  [](const Finding &finding) { return finding.verdict <= Verdict::Supported; });
    diagnosis.findings.insert(diagnosis.findings.begin(), reported.begin(), reported.end());
}

Verdict rollUp(Diagnosis &diagnosis, GraphId graph, std::map<GraphId, Verdict> &finished)
{
    if (const auto [entry, isNew] = finished.try_emplace(graph, Verdict::Folded); !isNew)
        return entry->second;
    const Model &model = diagnosis.model;
    Verdict worst = Verdict::Folded;
    for (const NodeId id : model.nodes(graph)) {
        const Node &node = model.node(id);
        Verdict verdict = diagnosis.verdicts.at(id);
        std::vector<GraphId> inner = node.subgraphs();
        if (const GraphId body = model.calledFunction(node))
            inner.push_back(body);
        for (const GraphId each : inner)
            raise(verdict, rollUp(diagnosis, each, finished));
        for (const ValueId input : node.inputs) {
            if (!input)
                continue;
            const Value &value = model.value(input);
            if (value.initializer)
                raise(verdict, diagnosis.valueVerdicts.at(input));
            else if (value.producer && model.node(value.producer).is("Constant"))
                raise(verdict, diagnosis.verdicts.at(value.producer));
        }
        diagnosis.shownVerdicts[id] = verdict;
        raise(worst, verdict);
    }
    return finished[graph] = worst;
}

} // namespace

Criteria Criteria::withoutMeasurement() const
{
    Criteria criteria = *this;
    criteria.measurement.reset();
    if (measurement && measurement->isTaken)
        criteria.log.reset();
    return criteria;
}

bool Diagnosis::isMeasured(NodeId id) const
{
    bool isOnlyPredicted = false;
    for (const Finding &finding : findings) {
        if (finding.node != id || finding.verdict != verdicts.at(id))
            continue;
        if (finding.isMeasured())
            return true;
        isOnlyPredicted = true;
    }
    return !isOnlyPredicted && criteria.measurement && criteria.measurement->isTaken;
}

int Diagnosis::errorCount() const
{
    return int(std::ranges::count(findings, Severity::Error, &Finding::severity));
}

int Diagnosis::unconfirmedCount() const
{
    std::set<Place> places;
    for (const Finding &finding : findings) {
        if (finding.isUnconfirmed())
            places.insert({finding.node, finding.node ? ValueId() : finding.value});
    }
    return int(places.size());
}

QString Diagnosis::summary() const
{
    const int unconfirmed = unconfirmedCount();
    const auto fallbacks = nodeCounts.find(Verdict::Fallback);
    QStringList parts;
    if (criteria.measurement)
        parts += criteria.measurement->outcome;
    if (errorCount() > 0)
        parts += Tr::tr("%n error(s)", nullptr, errorCount());
    else if (criteria.measurement)
        parts += criteria.measurement->hasRightValues ? Tr::tr("right values")
                                                      : Tr::tr("values not confirmed");
    else if (!criteria.target && !(criteria.log && criteria.log->showsFailure()))
        parts += Tr::tr("no errors");
    else if (!criteria.target || unconfirmed > 0 || criteria.target->confidence == "low"
             || (criteria.log && criteria.log->showsFailure()))
        parts += Tr::tr("no known refusal");
    else
        parts += Tr::tr("supported");
    if (unconfirmed > 0)
        parts += Tr::tr("%1 unconfirmed").arg(unconfirmed);
    if (fallbacks != nodeCounts.end())
        parts += Tr::tr("%n fallback(s)", nullptr, fallbacks->second);
    const QString name = criteria.target ? criteria.target->name : "ONNX";
    return (criteria.measurement ? criteria.measurement->toolchain : name) + ": "
           + parts.join(", ");
}

QString Diagnosis::summaryWithBasis() const
{
    const bool isMeasured = criteria.measurement != nullptr;
    const bool isMixed =
        std::ranges::any_of(findings, isMeasured ? &Finding::isPredicted : &Finding::isMeasured);
    return isMixed || (!isMeasured && !criteria.target)
               ? summary()
               : summary() + " (" + basisTitle(isMeasured) + ')';
}

std::vector<const Finding *> Diagnosis::findingsAt(const Place &place) const
{
    const auto isOwnConstant = [&](const Finding &finding) {
        const ValueId constant = finding.node ? model.node(finding.node).output(0) : finding.value;
        return constant
               && (finding.node ? model.node(finding.node).is("Constant")
                                : model.value(constant).initializer != nullptr)
               && std::ranges::count(model.node(place.node).inputs, constant) > 0;
    };
    const auto isHere = [&](const Finding &finding) {
        if (!place)
            return !finding.node && !finding.value;
        if (place.node && (finding.node == place.node || isOwnConstant(finding)))
            return true;
        return place.value && finding.value == place.value;
    };
    std::vector<const Finding *> found;
    for (const Finding &finding : findings) {
        if (isHere(finding))
            found.push_back(&finding);
    }
    return found;
}

Diagnosis diagnose(const Model &model, const Criteria &criteria,
                   std::shared_ptr<const Analysis> analysis)
{
    if (criteria.measurement && criteria.measurement->revision != model.revision())
        return diagnose(model, criteria.withoutMeasurement(), std::move(analysis));
    if (!analysis)
        analysis = std::make_shared<Analysis>(analyse(model));
    Diagnosis diagnosis{model,
                        analysis,
                        criteria,
                        analysis->findings,
                        model.nodeMap(Verdict::Supported),
                        model.nodeMap(Verdict::Supported),
                        model.valueMap(Verdict::Folded)};
    if (criteria.target) {
        excuseOwnOperators(diagnosis, *criteria.target);
        Assessment assessment = assess(model, *analysis, *criteria.target);
        diagnosis.verdicts = std::move(assessment.verdicts);
        std::ranges::move(assessment.findings, std::back_inserter(diagnosis.findings));
        if (std::ranges::count(diagnosis.findings, FindingCode(Code::PostProcessing),
                               &Finding::code)
            == 0) {
            if (const auto finding = findingOnHead(model, *analysis, *criteria.target))
                diagnosis.findings.push_back(*finding);
        }
    }
    if (criteria.log)
        applyLog(diagnosis, criteria.log->findingsFor(model, *analysis));
    if (criteria.measurement)
        criteria.measurement->applyTo(diagnosis.findings, diagnosis.verdicts, model);
    if (criteria.run && criteria.run->revision == model.revision())
        diagnosis.findings.insert(diagnosis.findings.begin(), criteria.run->findings.begin(),
                                  criteria.run->findings.end());
    else
        diagnosis.criteria.run.reset();
    if (criteria.config) {
        const QString dialect = criteria.target ? criteria.target->configDialect : QString();
        for (Finding &finding : checkHorizonConfig(*criteria.config, model, dialect)) {
            finding.target = criteria.target ? criteria.target->id : QString();
            diagnosis.findings.push_back(std::move(finding));
        }
    }
    std::ranges::stable_sort(diagnosis.findings, std::greater(), &Finding::severity);

    for (const Finding &finding : diagnosis.findings) {
        if (finding.node)
            raise(diagnosis.verdicts[finding.node], finding.verdict);
        if (finding.value && !finding.node)
            raise(diagnosis.valueVerdicts[finding.value], finding.verdict);
    }
    for (const NodeId id : model.allNodes()) {
        if (!model.node(id).is("Constant") || diagnosis.verdicts.at(id) > Verdict::Supported)
            ++diagnosis.nodeCounts[diagnosis.verdicts.at(id)];
    }
    std::map<GraphId, Verdict> finished;
    for (const GraphId graph : model.allGraphs())
        rollUp(diagnosis, graph, finished);
    return diagnosis;
}

std::vector<FindingList> groupFindings(const Model &model, const FindingList &findings)
{
    std::vector<FindingList> groups;
    std::map<std::tuple<Finding::Source, QString, QString, std::string>, size_t> positions;
    for (const Finding *finding : findings) {
        const std::string op = finding->node ? model.node(finding->node).op : "";
        const auto [entry, isNew] = positions.try_emplace(
            {finding->source, finding->target, finding->message, op}, groups.size());
        if (isNew)
            groups.emplace_back();
        groups[entry->second].push_back(finding);
    }
    return groups;
}

FindingList listOf(const Findings &findings)
{
    FindingList list;
    list.reserve(findings.size());
    for (const Finding &finding : findings)
        list.push_back(&finding);
    return list;
}

QString placeLabel(const Model &model, const Finding &finding)
{
    if (finding.source == Finding::Source::Config)
        return Tr::tr("config, line %1").arg(finding.line);
    if (finding.node)
        return nodeLabel(model, finding.node);
    if (finding.value)
        return display(model.value(finding.value).name);
    return finding.line > 0 ? Tr::tr("log, line %1").arg(finding.line) : Tr::tr("model");
}

} // namespace opmend
