// What an empty tab shows: ways to open a model, and the examples.
#pragma once

#include <QWidget>

class QBoxLayout;

namespace opmend {

class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(QWidget *parent = nullptr);

    void setRecentFiles(const QStringList &paths);

signals:
    void openRequested();
    void fileChosen(const QString &path);
    void exampleChosen(const QString &id);

private:
    QBoxLayout *m_recent;
};

} // namespace opmend
