// The test inputs that the user has chosen for a model, which are remembered for its file.
#pragma once

#include "core/samples/inputchoice.h"

#include <QObject>

namespace opmend {

class Document;
class Messages;
class Verifier;

class TestData : public QObject
{
    Q_OBJECT

public:
    TestData(Document *document, Verifier *verifier, Messages *messages);

    const InputChoice &choice() const { return m_choice; }
    /// Gives the verifier the inputs, unless they do not fit.
    Result<> choose(const InputChoice &choice);

private:
    Result<ChosenInputs> adopt(const InputChoice &choice);
    void followInputs();
    void restore();
    QString settingsKey() const;

    Document *m_document;
    Verifier *m_verifier;
    Messages *m_messages;
    InputChoice m_choice;
};

} // namespace opmend
