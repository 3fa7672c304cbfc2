// Takes any command from the window to the pipeline, in the way that it is declared.
#pragma once

#include "core/session/session.h"

class QWidget;

namespace opmend {

class PreviewDialog;

class CommandController : public QObject
{
    Q_OBJECT

public:
    CommandController(Session *session, QWidget *window);

    /// Asks for its parameters first, in a form or beside its preview.
    void ask(const Command &command);
    /// As they are. One that is previewed or that splits comes alone.
    void run(const Commands &commands);
    PreviewDialog *openPreview(const QString &title);

private:
    using Cutting = std::function<Result<Proposal>(const Cancellation &)>;

    void previewSplit(const Command &command);
    void extract(const Commands &commands);
    void writeParts(const Cutting &cut, const QString &path);

    Session *m_session;
    QWidget *m_window;
};

} // namespace opmend
