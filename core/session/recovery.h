// Brings unsaved edits back after a crash.
#pragma once

#include "document.h"

#include <QLockFile>
#include <QThreadPool>

namespace opmend {

/// Keeps a document's unsaved edits on disk for as long as it lives, so that only a crash leaves
/// them behind.
class Recovery : public QObject
{
    Q_OBJECT

public:
    /// What an Opmend that is no longer running has left.
    struct Orphan
    {
        QString folder;
        Recipe recipe;

        /// The folder goes once the edits are back.
        void restoreIn(Document *document) const;
        void discard() const;
    };

    static std::vector<Orphan> orphans();

    Recovery(const Document *document, Messages *messages, QObject *parent = nullptr);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    void waitUntilWritten() { m_writer.waitForDone(); }

private:
    void update();

    const Document *m_document;
    Messages *m_messages;
    QString m_folder;
    QLockFile m_lock;
    uint64_t m_revision = 0;
    OwnDataFiles m_snapshotData; ///< Only the writer's thread uses it.
    QThreadPool m_writer;
};

} // namespace opmend
