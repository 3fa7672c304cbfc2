// The causes of a model's findings, the most blocking first, each with its remedy.
#pragma once

#include "core/causes/cause.h"

#include <QPointer>
#include <QScrollArea>

class QBoxLayout;

namespace opmend {

class CauseCard;
class SizeFields;

class ProblemsPanel : public QScrollArea
{
    Q_OBJECT

public:
    /// The window's own, which the panel offers as buttons.
    struct Actions
    {
        QAction *ask = nullptr;
        QAction *fixByAsking = nullptr;
        QList<QAction *> forLogs;
    };

    explicit ProblemsPanel(Actions actions, QWidget *parent = nullptr);

    void setExplanation(const ExplanationPtr &explanation);
    /// What the user has put in for the dynamic dimensions so far.
    DimSizes sizes() const;
    QSize sizeHint() const override { return {290, 400}; }
    QSize minimumSizeHint() const override { return {250, 120}; }

signals:
    void placeChosen(opmend::Place place);
    void findingChosen(const opmend::Finding &finding);
    void commandsRequested(const opmend::Commands &commands);

protected:
    void changeEvent(QEvent *event) override;

private:
    void fill();
    void addHeading();
    void addCard(size_t index);
    void addSizeFields(CauseCard *card);

    Actions m_actions;
    ExplanationPtr m_explanation;
    QBoxLayout *m_column;
    std::vector<CauseCard *> m_cards;
    QPointer<SizeFields> m_sizeFields;
};

} // namespace opmend
