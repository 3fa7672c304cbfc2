#include "finding.h"

#include "core/base/result.h"

namespace opmend {

QString verdictId(Verdict verdict)
{
    static constexpr std::array ids{"folded",   "supported",   "fallback", "unknown",
                                    "doubtful", "unsupported", "invalid"};
    return ids.at(size_t(verdict));
}

std::optional<Verdict> verdictFromId(const QString &id)
{
    for (const Verdict verdict : allVerdicts) {
        if (verdictId(verdict) == id)
            return verdict;
    }
    return std::nullopt;
}

QString severityId(Severity severity)
{
    static constexpr std::array ids{"note", "warning", "error"};
    return ids.at(size_t(severity));
}

QString basisTitle(bool isMeasured)
{
    return isMeasured ? Tr::tr("measured") : Tr::tr("predicted");
}

QString sourceId(Finding::Source source)
{
    static constexpr std::array ids{"onnx", "target", "log", "config", "runtime", "toolchain"};
    return ids.at(size_t(source));
}

QString verdictTitle(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Folded:
        return Tr::tr("Folded");
    case Verdict::Supported:
        return Tr::tr("Supported");
    case Verdict::Fallback:
        return Tr::tr("Fallback");
    case Verdict::Unknown:
        return Tr::tr("Unknown");
    case Verdict::Doubtful:
        return Tr::tr("Doubtful");
    case Verdict::Unsupported:
        return Tr::tr("Unsupported");
    case Verdict::Invalid:
        break;
    }
    return Tr::tr("Invalid");
}

Severity severityOf(Verdict verdict)
{
    if (verdict >= Verdict::Unsupported)
        return Severity::Error;
    return verdict == Verdict::Doubtful ? Severity::Warning : Severity::Note;
}

} // namespace opmend
