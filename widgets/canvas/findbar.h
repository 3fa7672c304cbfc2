// Finds nodes, tensors and operators as one types.
#pragma once

#include "core/diagnosis/diagnosis.h"

#include <QLineEdit>

class QListWidget;

namespace opmend {

/// Enter goes to the highlighted match, and again to the next. Alt+Enter selects them all.
class FindBar : public QLineEdit
{
    Q_OBJECT

public:
    /// The list of matches floats over `area`.
    explicit FindBar(QWidget *area);

    void setDiagnosis(DiagnosisPtr diagnosis);

signals:
    void placeChosen(opmend::Place place);
    void allChosen(const std::set<opmend::NodeId> &nodes);
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void refresh();
    void showMatches();
    void choose(int row);
    void chooseAll();

    DiagnosisPtr m_diagnosis;
    QListWidget *m_list;
    QAction *m_selectAll;
    std::vector<Place> m_matches;
};

} // namespace opmend
