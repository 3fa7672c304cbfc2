// Gathers the findings on a model from ONNX, a target, a log, a config and a run.
#pragma once

#include "core/analysis/metrics/statistics.h"
#include "core/analysis/names.h"
#include "core/targets/logs/logreading.h"
#include "measurement.h"

namespace opmend {

/// What a model is held against. Each part is optional.
struct Criteria
{
    ProfilePtr target;
    std::shared_ptr<const LogReading> log;
    std::optional<QString> config;
    std::shared_ptr<const Observation> run;         ///< Counts only for the snapshot that was run.
    std::shared_ptr<const Measurement> measurement; ///< The same.
    /// What to do about the errors that a fix leaves is a guess, where a toolchain will be asked.
    bool wantsAdvice = true;

    /// For judging other snapshots. The log of a run that has ended well goes with it.
    Criteria withoutMeasurement() const;
};

/// All findings on one snapshot, and the verdicts that follow from them.
struct Diagnosis
{
    Model model;
    std::shared_ptr<const Analysis> analysis;
    Criteria criteria;
    Findings findings; ///< Worst first.
    IdMap<NodeId, Verdict> verdicts;
    /// Also counting what is wrong inside a node's subgraphs, its function and its constants.
    IdMap<NodeId, Verdict> shownVerdicts;
    IdMap<ValueId, Verdict> valueVerdicts;
    std::map<Verdict, int> nodeCounts; ///< Without Constant nodes that have no finding.

    /// Only where the window will show them.
    std::shared_ptr<const Statistics> statistics;

    double microsecondsOf(NodeId id) const
    {
        return criteria.run ? criteria.run->microseconds.at(id) : 0;
    }
    /// Whether a real toolchain stands behind a node's verdict, and not just a profile.
    bool isMeasured(NodeId id) const;
    int errorCount() const;
    /// Nodes and other places that are doubtful or unknown.
    int unconfirmedCount() const;
    /// "2 errors for Glow", "No known refusal, 3 unconfirmed", ...
    QString summary() const;
    /// With "(measured)" or "(predicted)", if that holds for all that it counts.
    QString summaryWithBasis() const;
    std::vector<const Finding *> findingsAt(const Place &place) const;
};

using FindingList = std::vector<const Finding *>;
using DiagnosisPtr = std::shared_ptr<const Diagnosis>;

Diagnosis diagnose(const Model &model, const Criteria &criteria,
                   std::shared_ptr<const Analysis> analysis = nullptr);

/// For a list: findings that read the same apart from their place and evidence, in the order of
/// their first.
std::vector<FindingList> groupFindings(const Model &model, const FindingList &findings);
FindingList listOf(const Findings &findings);
/// The node's label, the tensor's name, or the line.
QString placeLabel(const Model &model, const Finding &finding);

} // namespace opmend
