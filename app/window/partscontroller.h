#pragma once

#include "core/partition/parts.h"
#include "core/session/document.h"

class QWidget;

namespace opmend {

/// Cuts the model into parts, verifies them and writes them. The document stays as it is.
class PartsController : public QObject
{
    Q_OBJECT

public:
    PartsController(Document *document, QWidget *window);

    void splitForTarget();
    void splitBySize();
    void splitAfter(const std::vector<NodeId> &nodes);
    void extract(const std::vector<NodeId> &nodes);

private:
    using Splitter = std::function<Result<Parts>(const Diagnosis &)>;

    void split(const Splitter &splitter);
    void write(const QString &path, bool isFolder, const Splitter &splitter);

    Document *m_document;
    QWidget *m_window;
};

} // namespace opmend
