#include "appending.h"

#include "nms.h"
#include "ranking.h"

#include "core/adapting/ownproof.h"
#include "core/adapting/reference.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/rewrite/opset/modelconversion.h"

namespace opmend {

namespace {

/// NonMaxSuppression and GatherND came late, so an older model is converted first.
Edit withNmsAtAnyOpset(const Model &model, const Appendix &appendix, const ProfilePtr &target,
                       const Cancellation &cancellation)
{
    constexpr int64_t oldestOpset = 11;
    if (model.standardOpset(model.mainGraph()) >= oldestOpset)
        return withNms(model, appendix, target, cancellation);
    const Model raised = orRefuse(convertOpset(model, oldestOpset)).patch.after;
    Edit edit = withNms(raised, appendix, target, cancellation);
    edit.patch.before = model;
    edit.notes.prepend(
        Tr::tr("The model is converted to opset %1, which NMS needs.").arg(oldestOpset));
    const auto proof = [=, nms = edit.ownProof](const Model &result,
                                                const VerificationOptions &options) {
        return bothOf(nms->run(result, options), verify(model, raised, options));
    };
    edit.ownProof = std::make_shared<OwnProof>(OwnProof{proof});
    return edit;
}

} // namespace

Result<Edit> appendStep(const Model &model, const Appendix &appendix, const ProfilePtr &target,
                        const Cancellation &cancellation)
{
    return unlessRefused([&] {
        return appendix.kind == Appendix::Kind::Nms
                   ? withNmsAtAnyOpset(model, appendix, target, cancellation)
                   : withRanking(model, appendix);
    });
}

} // namespace opmend
