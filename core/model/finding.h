// A fault or doubt at one place of a model, and the verdicts that grade it.
#pragma once

#include "findingcode.h"
#include "id.h"

#include <QStringList>

#include <array>
#include <optional>
#include <tuple>

namespace opmend {

/// From best to worst, so that the maximum of two is the verdict of both.
enum class Verdict : uint8_t {
    Folded,
    Supported,
    Fallback,
    Unknown,
    Doubtful,
    Unsupported,
    Invalid
};
enum class Severity { Note, Warning, Error };

inline constexpr std::array<Verdict, 7> allVerdicts{
    Verdict::Invalid,  Verdict::Unsupported, Verdict::Doubtful, Verdict::Unknown,
    Verdict::Fallback, Verdict::Supported,   Verdict::Folded};

/// The names used in profiles and JSON.
QString verdictId(Verdict verdict);
std::optional<Verdict> verdictFromId(const QString &id);
QString severityId(Severity severity);

QString verdictTitle(Verdict verdict);
Severity severityOf(Verdict verdict);

struct Finding
{
    enum class Source { Onnx, Target, Log, Config, Runtime, Toolchain };

    Verdict verdict = Verdict::Invalid;
    FindingCode code;
    QString message;
    NodeId node;
    ValueId value;
    NodeId origin; ///< The node that causes the trouble, where that is another.
    Source source = Source::Onnx;
    QString target;
    QString
        evidence; ///< What a rule read on this node; findings that differ only here are grouped.
    QString citation;
    QStringList fixes;     ///< IDs of rewrites that apply here.
    int line = 0;          ///< In a log or config, from 1.
    QString correctedLine; ///< Of a config, where the correction is certain.
    QString ruling;        ///< Tells apart the rulings of profiles that have one code.

    /// Equal for findings that have one reason, wherever they are and in any language.
    using Reason = std::tuple<Source, FindingCode, QString>;
    Reason reason() const { return {source, code, ruling}; }
    /// A real toolchain or runtime has said so.
    bool isMeasured() const
    {
        return source == Source::Log || source == Source::Runtime || source == Source::Toolchain;
    }
    bool isPredicted() const { return source == Source::Target; }
    bool isUnconfirmed() const
    {
        return verdict == Verdict::Unknown || verdict == Verdict::Doubtful;
    }
    Severity severity() const { return severityOf(verdict); }
    QString fullMessage() const { return evidence.isEmpty() ? message : message + ' ' + evidence; }
};

using Findings = std::vector<Finding>;

/// What running one snapshot of a model has shown.
struct Observation
{
    uint64_t revision = 0;
    Findings findings;
    IdMap<NodeId, double> microseconds;
};

QString sourceId(Finding::Source source);
/// "measured" or "predicted", in the user's language.
QString basisTitle(bool isMeasured);

} // namespace opmend
