// The edits of the selection: each asks for what it lacks, and runs one command.
#pragma once

#include "core/session/session.h"

class QWidget;

namespace opmend {

class CommandController;
class GraphView;

class EditController : public QObject
{
    Q_OBJECT

public:
    EditController(Session *session, CommandController *commands, GraphView *view, QWidget *window);

    void run(const Command &command);
    void runOnNodes(const QString &name) { run({name, {}, nodes()}); }
    /// The same, but with `hint` for the user if none is selected.
    void runOnSomeNodes(const QString &name, const QString &hint);
    void runOnTensor(const QString &name);
    void decompose(bool allOfType);

    void editSelection();
    /// "add-node" or "insert-node", reading `source` or else the selected tensor.
    void addNode(const QString &name, ValueId source = {}, NodeId reader = {});
    void rename();
    void deleteSelection();
    void makeConstant();
    void substituteTensor();
    /// For "add-input", "add-output", "set-import" and "set-metadata".
    void addToInterface(const QString &name);

    bool copy();
    void cut();
    void paste();
    void copyName();

    std::vector<NodeId> nodes() const;
    std::vector<NodeId> nodesLike(NodeId id) const;

private:
    const Model &model() const;
    /// Tells the user if there is none.
    ValueId tensor();
    std::optional<ValueId> askForTensor(const QString &title, const QString &explanation);

    Session *m_session;
    CommandController *m_commands;
    GraphView *m_view;
    QWidget *m_window;
};

} // namespace opmend
