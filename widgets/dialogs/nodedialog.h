// The dialog that adds or edits a node.
#pragma once

#include "core/editing/nodedraft.h"
#include "core/session/session.h"

#include <QDialog>

namespace opmend {

class Banner;
class FilterList;
class NodeForm;

/// Fills in an "add-node", "insert-node" or "edit-node" command and applies it. A refusal keeps the
/// dialog open. It deletes itself when closed.
class NodeDialog : public QDialog
{
    Q_OBJECT

public:
    NodeDialog(Session *session, GraphId graph, Command command, QWidget *parent);

    void accept() override;

private:
    void listOperators();
    void chooseOperator(const QString &op);

    Session *m_session;
    DiagnosisPtr m_diagnosis;
    GraphId m_graph;
    Command m_command;
    NodeDraft m_start;
    NodeDraft m_offered; ///< What the form was filled with.
    std::vector<Candidate> m_candidates;
    FilterList *m_operators;
    NodeForm *m_form;
    Banner *m_note;
    Job m_applying;
};

} // namespace opmend
