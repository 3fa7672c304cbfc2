// One cause in the Problems panel: what it is, how much it explains, and its cure.
#pragma once

#include "core/causes/cause.h"

#include <QFrame>

class QBoxLayout;
class QTreeView;

namespace opmend {

class CauseCard : public QFrame
{
    Q_OBJECT

public:
    /// `index` is that of the cause.
    CauseCard(ExplanationPtr explanation, size_t index, QWidget *parent = nullptr);

    const Cause &cause() const { return m_explanation->causes[m_index]; }
    /// Goes above the fold.
    void addRemedy(QWidget *widget);
    /// Replaces the buttons of the cures, for the same causes with more cures.
    void showCures(ExplanationPtr explanation);

signals:
    void placeChosen(opmend::Place place);
    void findingChosen(const opmend::Finding &finding);
    void commandsRequested(const opmend::Commands &commands);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *createHeading();
    void addFold(const FindingList &findings, const QString &title);
    QTreeView *createList(const FindingList &findings);
    void choose();

    ExplanationPtr m_explanation;
    size_t m_index;
    QBoxLayout *m_column;
    QBoxLayout *m_remedies;
    QBoxLayout *m_cures;
    QBoxLayout *m_folds;
    QTreeView *m_list = nullptr; ///< Of the fold that is open.
};

} // namespace opmend
