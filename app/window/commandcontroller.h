// Takes any command from the window to the pipeline, in the way that it is declared.
#pragma once

#include "core/session/session.h"

class QWidget;

namespace opmend {

class CommandController : public QObject
{
    Q_OBJECT

public:
    CommandController(Session *session, QWidget *window);

    /// Asks for its parameters first, in a form or beside its preview.
    void ask(const Command &command);
    /// As they are. The last says whether they are applied at once, previewed, or written as parts.
    void run(const Commands &commands);

private:
    QString askForPath(const CommandDeclaration &declaration) const;
    void writeParts(const Commands &commands, const QString &path);

    Session *m_session;
    QWidget *m_window;
};

} // namespace opmend
