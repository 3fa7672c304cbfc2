// Applies commands and recipes to a document, each after those that came before it.
#pragma once

#include "checker.h"

#include <deque>
#include <variant>

namespace opmend {

class EditQueue : public QObject
{
    Q_OBJECT

public:
    EditQueue(Document *document, const Checker *checker, std::shared_ptr<const Catalog> catalog,
              Messages *messages);

    bool isBusy() const { return m_performing.isRunning(); }

    /// As one step.
    void run(const Commands &commands);
    /// All its steps or none.
    void replay(const Recipe &recipe);
    /// At once, for what a preview or a form has performed itself.
    void apply(const Proposal &proposal, const std::optional<Verification> &verification = {});
    /// What is running, and what is waiting.
    void cancel();

signals:
    void busyChanged();

private:
    void startNext();
    void start(const Commands &commands);
    void start(const Recipe &recipe);

    Document *m_document;
    const Checker *m_checker;
    std::shared_ptr<const Catalog> m_catalog;
    Messages *m_messages;
    std::deque<std::variant<Commands, Recipe>> m_waiting;
    Job m_performing;
};

} // namespace opmend
