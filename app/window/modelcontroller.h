// The actions on the whole model: each asks for what it lacks, and then previews or applies.
#pragma once

#include "core/session/session.h"

class QWidget;

namespace opmend {

class CommandController;
class PreviewDialog;

class ModelController : public QObject
{
    Q_OBJECT

public:
    ModelController(Session *session, CommandController *commands, QWidget *window);

    void fixForTarget();
    void simplify();
    void pinDimensions();
    void editShape(ValueId input);
    void convertVersions();
    void chooseTestInputs();

    void compareWithStep(size_t position);
    void compareWithFile();

    /// Pinned nodes are left alone by Simplify.
    bool isPinned(NodeId node) const { return m_pinned.contains(node); }
    void setPinned(const std::vector<NodeId> &nodes, bool isPinned);

private:
    PreviewDialog *openPreview(const QString &title);
    /// Absent if the user backs out.
    std::optional<std::vector<Command>> askForSizes(const QString &explanation);

    Session *m_session;
    CommandController *m_commands;
    QWidget *m_window;
    std::set<NodeId> m_pinned;
};

} // namespace opmend
