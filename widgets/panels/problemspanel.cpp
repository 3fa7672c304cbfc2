#include "problemspanel.h"

#include "causecard.h"
#include "fitting.h"
#include "fixbuttons.h"
#include "sizefields.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QEvent>

namespace opmend {
namespace {

QPushButton *buttonFor(QAction *action, const QString &text)
{
    auto *button = new WrappingButton(text);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

ProblemsPanel::ProblemsPanel(Actions actions, QWidget *parent)
    : QScrollArea(parent)
    , m_actions(std::move(actions))
    , m_column(new QVBoxLayout)
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Problems"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *logs = new QHBoxLayout;
    for (QAction *action : std::as_const(m_actions.forLogs))
        logs->addWidget(buttonFor(action, action->iconText()));
    auto *page = new QVBoxLayout(new QWidget(this));
    page->setContentsMargins(8, 8, 8, 8);
    page->addLayout(m_column);
    page->addStretch();
    page->addSpacing(8);
    page->addWidget(wrappingLabel(tr("Has a toolchain refused it? Its log leads to the node."),
                                  QPalette::PlaceholderText));
    page->addLayout(logs);
    setWidget(page->parentWidget());
}

void ProblemsPanel::setExplanation(const ExplanationPtr &explanation)
{
    const ExplanationPtr former = std::exchange(m_explanation, explanation);
    if (!former || !explanation || former->diagnosis != explanation->diagnosis)
        return fill();
    // Only the cures are new, and the user may be typing or reading.
    for (CauseCard *card : m_cards)
        card->showCures(explanation);
}

DimSizes ProblemsPanel::sizes() const
{
    return m_sizeFields ? m_sizeFields->sizes() : DimSizes();
}

void ProblemsPanel::fill()
{
    constexpr size_t mostCards = 30;
    // The focus would be handed from card to card as they go, and scroll the list.
    if (isAncestorOf(QApplication::focusWidget()))
        setFocus();
    clearLayout(m_column);
    m_cards.clear();
    if (!m_explanation)
        return;
    addHeading();
    // The summaries of doubts and fallbacks come last, and always show.
    const std::vector<Cause> &causes = m_explanation->causes;
    for (size_t index = 0; index < causes.size(); ++index) {
        if (index < mostCards || causes[index].kind > Cause::Kind::Fault)
            addCard(index);
    }
    if (const size_t left = causes.size() - m_cards.size(); left > 0)
        m_column->addWidget(
            wrappingLabel(tr("The Findings panel has %n more.", nullptr, int(left))));
}

void ProblemsPanel::addHeading()
{
    const Diagnosis &diagnosis = *m_explanation->diagnosis;
    const QString headline = m_explanation->headline();
    QLabel *heading = wrappingLabel(headline.isEmpty() ? diagnosis.summary() : headline);
    heading->setObjectName("headline");
    makeBold(heading);
    m_column->addWidget(heading);

    const ProfilePtr &target = diagnosis.criteria.target;
    QString hint;
    if (!target)
        hint = tr("Choose a target in the toolbar to see what it would refuse.");
    else if (target->confidence == "low" && !diagnosis.criteria.measurement)
        hint = tr("The profile has low confidence.");
    if (!hint.isEmpty())
        m_column->addWidget(wrappingLabel(hint, QPalette::PlaceholderText));
}

void ProblemsPanel::addCard(size_t index)
{
    auto *card = m_cards.emplace_back(new CauseCard(m_explanation, index));
    const Cause &cause = card->cause();
    if (cause.kind == Cause::Kind::Sizes)
        addSizeFields(card);
    else if (cause.kind == Cause::Kind::Unconfirmed)
        card->addRemedy(buttonFor(m_actions.ask, tr("Ask the Toolchain")));
    else if (cause.findings.front()->source == Finding::Source::Toolchain)
        card->addRemedy(buttonFor(m_actions.fixByAsking, tr("Fix with the Toolchain")));
    connect(card, &CauseCard::placeChosen, this, &ProblemsPanel::placeChosen);
    connect(card, &CauseCard::findingChosen, this, &ProblemsPanel::findingChosen);
    connect(card, &CauseCard::commandsRequested, this, &ProblemsPanel::commandsRequested);
    m_column->addWidget(card);
}

void ProblemsPanel::addSizeFields(CauseCard *card)
{
    auto *fields = new SizeFields(m_explanation->diagnosis->model, sizes(),
                                  m_explanation->diagnosis->analysis.get());
    auto *pin = new WrappingButton(tr("Pin the Sizes"));
    pin->setObjectName("pinSizes");
    const auto request = [this, fields] { emit commandsRequested(fields->commands()); };
    connect(pin, &QPushButton::clicked, fields, request);
    connect(fields, &SizeFields::entered, fields, request);
    card->addRemedy(fields);
    card->addRemedy(pin);
    m_sizeFields = fields;
}

void ProblemsPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &ProblemsPanel::fill, Qt::QueuedConnection);
    QScrollArea::changeEvent(event);
}

} // namespace opmend
