// Proves each step of a document's history in the background.
#pragma once

#include "document.h"

namespace opmend {

class Verifier : public QObject
{
    Q_OBJECT

public:
    Verifier(Document *document, Messages *messages);

    /// What the model is run on, for a proof or otherwise.
    const InputOptions &inputs() const { return m_options.inputs; }
    /// With the user's tolerance, if one is set.
    const VerificationOptions &options() const { return m_options; }
    void setOptions(VerificationOptions options) { m_options = std::move(options); }

    bool isBusy() const { return m_verifying.isRunning(); }
    /// Compares the current model with the file as opened.
    void verifyAll();
    /// The steps that have no proof yet are left without one.
    void cancel();

signals:
    void busyChanged();

private:
    void verifyNextStep();

    Document *m_document;
    Messages *m_messages;
    VerificationOptions m_options;
    Job m_verifying;
};

} // namespace opmend
