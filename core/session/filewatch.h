// Tells when another program has finished changing a model's files.
#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace opmend {

class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(QObject *parent = nullptr);

    /// Takes their present state for the known one. The first is the model file.
    void watch(const QStringList &paths);
    bool hasChanged() const { return stamps() != m_known; }

signals:
    void changed();

private:
    using Stamps = QList<std::pair<qint64, QDateTime>>;

    Stamps stamps() const;
    void check();

    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QStringList m_paths;
    Stamps m_known;
    Stamps m_announced;
};

} // namespace opmend
