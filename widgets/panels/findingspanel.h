// The list of findings, with buttons for their fixes.
#pragma once

#include "core/commands/pipeline.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QTreeView;

namespace opmend {

class FindingsModel;

class FindingsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FindingsPanel(QWidget *parent = nullptr);

    void setDiagnosis(const DiagnosisPtr &diagnosis);
    /// Moves to the next finding, or with -1 to the one before.
    void step(int direction);
    QSize sizeHint() const override { return {600, 110}; }

signals:
    void findingChosen(const opmend::Finding &finding);
    void commandRequested(const opmend::Command &command);

private:
    void showFixes(const QModelIndex &index);

    FindingsModel *m_model;
    QTreeView *m_tree;
    QLabel *m_emptyNote;
    QBoxLayout *m_buttons;
};

} // namespace opmend
