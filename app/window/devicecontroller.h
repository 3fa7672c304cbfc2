// What readies a model for a device: its two ends, a second model, and the hand-over.
#pragma once

#include "core/session/session.h"

#include <QObject>

namespace opmend {

class Workspace;

class DeviceController : public QObject
{
    Q_OBJECT

public:
    explicit DeviceController(Workspace *workspace);

    void preprocess();
    void append();
    void chooseModelToMerge();
    void merge(const QString &path);
    void handOver();

private:
    void preview(const std::optional<Command> &command);

    Workspace *m_window;
    Session *m_session;
};

} // namespace opmend
