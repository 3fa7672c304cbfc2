#include "verifier.h"

#include "core/commands/pipeline.h"

namespace opmend {

Verifier::Verifier(Document *document, Messages *messages)
    : m_document(document)
    , m_messages(messages)
{
    connect(document, &Document::opened, this, [this] {
        m_options = {};
        m_verifying.cancel();
        verifyNextStep();
    });
    connect(document, &Document::edited, this, &Verifier::verifyNextStep);
    connect(&m_verifying, &Job::runningChanged, this, &Verifier::busyChanged);
}

void Verifier::verifyNextStep()
{
    const std::vector<Step> &steps = m_document->history().steps();
    const auto step =
        std::ranges::find_if(steps, [](const Step &each) { return !each.verification; });
    if (isBusy() || step == steps.end())
        return;
    m_verifying.start(
        [step = *step, options = m_options](const Cancellation &cancellation) {
            return verifyProposal(step, options.under(cancellation));
        },
        [this, edit = step->edit](const Result<Verification> &outcome) {
            const Verification verification = Verification::of(outcome);
            m_document->setVerification(edit.patch.after.revision(), verification);
            m_messages->reportProof(edit.patch.label, verification, edit.remarks());
            verifyNextStep();
        });
}

void Verifier::verifyAll()
{
    m_verifying.start(
        [all = m_document->history().total(),
         options = m_options](const Cancellation &cancellation) {
            return verifyOnRequest(all, options.under(cancellation));
        },
        [this](const Result<Verification> &outcome) {
            m_messages->reportProof(tr("Compared with the file as opened"),
                                    Verification::of(outcome));
            verifyNextStep();
        });
}

void Verifier::cancel()
{
    for (const Step &step : m_document->history().steps()) {
        if (!step.verification)
            m_document->setVerification(step.result().revision(),
                                        {.reason = Error::cancelled().message});
    }
    m_verifying.cancel();
}

} // namespace opmend
