// What runs the model: ONNX Runtime, the reduction and the report.
#pragma once

#include "core/session/session.h"

namespace opmend {

class Workspace;

class RunController : public QObject
{
    Q_OBJECT

public:
    explicit RunController(Workspace *workspace);

    void run(bool traces);
    void reduce();
    void report();

private:
    Workspace *m_workspace;
    Session *m_session;
    std::optional<Model> m_reduced;
};

} // namespace opmend
