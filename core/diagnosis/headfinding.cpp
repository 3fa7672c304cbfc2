#include "headfinding.h"

#include "core/analysis/detectorhead.h"
#include "core/base/text.h"

namespace opmend {

std::optional<Finding> findingOnHead(const Model &model, const Analysis &analysis,
                                     const Profile &target)
{
    const auto head = target.quantizes ? findDetectorHead(model, analysis) : std::nullopt;
    if (!head)
        return std::nullopt;
    const QString reason =
        head->mixing
            ? Tr::tr(
                  "This joins a detector's boxes and its probabilities in one tensor. Quantized, "
                  "they share one scale, which leaves the scores only a few levels.")
            : Tr::tr("A detector's decoding begins here. Quantized, its branches and scales share "
                     "ranges that fit none of them, and the boxes lose precision.");
    return Finding{.verdict = Verdict::Doubtful,
                   .code = Code::PostProcessing,
                   .message =
                       reason + ' '
                       + Tr::tr("End the device part at the head's %n last layer(s), and decode on "
                                "the host.",
                                nullptr, int(head->ends.size())),
                   .node = head->mixing ? head->mixing : head->start,
                   .source = Finding::Source::Target,
                   .target = target.id,
                   .citation = Tr::tr("The end nodes of the vendors' model zoos")};
}

} // namespace opmend
