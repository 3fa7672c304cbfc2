// The few causes behind a diagnosis's many findings.
#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/model/command.h"

namespace opmend {

struct Cause
{
    enum class Kind {
        Sizes,     ///< The inputs' dynamic dimensions.
        Switch,    ///< An input that picks a branch.
        Constants, ///< What could be stored is computed.
        Tail,      ///< A detector's decoding and the like.
        Fault,     ///< Findings with one reason.
        Unconfirmed,
        Fallbacks,
    };
    struct Cure
    {
        QString title;
        Commands commands;
    };

    Kind kind = Kind::Fault;
    QString title;
    QString text;
    FindingList findings;
    FindingList consequences; ///< They have vanished when the cure was tried on a snapshot.
    std::vector<Cure> cures;  ///< None for sizes, which only the user knows.
    Place place;              ///< Where to look first.

    /// The worst of its findings and consequences.
    Verdict verdict() const;
    int errorCount() const;
    int findingCount() const { return int(findings.size() + consequences.size()); }
    /// The nodes and tensors of its findings, which is what a summary counts of fallbacks.
    int placeCount() const;
    /// As JSON has it.
    QString kindId() const;
};

/// Each finding of the diagnosis belongs to one cause.
struct Explanation
{
    DiagnosisPtr diagnosis;
    std::vector<Cause> causes; ///< The most blocking first.

    /// "3 causes behind 186 errors"; empty without errors.
    QString headline() const;
    /// The diagnosis's, with the headline in place of the counts where there is one.
    QString summary() const;
    /// Those whose findings are all consequences, or lesser than one that is.
    std::set<NodeId> mutedNodes() const;
};

using ExplanationPtr = std::shared_ptr<const Explanation>;

/// Its node or, without one, its tensor.
Place placeOf(const Finding &finding);
/// With its evidence, unless that only quotes a log which the message has explained.
QString sentenceOn(const Finding &finding);
/// "168 × Gather, 7 × Where, …"
QString operatorCountsText(const Model &model, const FindingList &findings, int most);

} // namespace opmend
