#include "draftbar.h"

#include "banner.h"
#include "core/model/queries.h"
#include "core/session/outlook.h"
#include "fitting.h"

#include <QBoxLayout>
#include <QPushButton>

namespace opmend {

DraftBar::DraftBar(DiagnosisPtr diagnosis, Place place, QWidget *parent)
    : QWidget(parent)
    , m_diagnosis(std::move(diagnosis))
    , m_place(place)
    , m_verdict(new Banner(false))
    , m_title(new ElidedLabel({}, Qt::ElideMiddle))
    , m_apply(new QPushButton(tr("Apply")))
{
    auto *revert = new QPushButton(tr("Revert"));
    m_apply->setObjectName("applyDraft");
    m_apply->setDefault(true);
    auto *buttons = new QHBoxLayout;
    buttons->setContentsMargins(8, 0, 8, 6);
    buttons->addStretch();
    buttons->addWidget(revert);
    buttons->addWidget(m_apply);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_verdict);
    column->addWidget(m_title);
    column->addLayout(buttons);
    m_title->setContentsMargins(10, 6, 8, 0);
    m_title->hide();
    hide();

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { judge(false); });
    connect(m_apply, &QPushButton::clicked, this, &DraftBar::apply);
    connect(revert, &QPushButton::clicked, this, [this] {
        setDraft({});
        emit reverted();
    });
}

void DraftBar::setDraft(const std::optional<Command> &command)
{
    m_command = command;
    m_judging.cancel();
    m_apply->setEnabled(true);
    setVisible(hasDraft());
    if (!hasDraft())
        return m_typingPause.stop();
    m_verdict->showMessage(Tone::Plain, tr("Checking…"));
    m_typingPause.start();
}

void DraftBar::apply()
{
    m_typingPause.stop();
    if (hasDraft())
        judge(true);
}

void DraftBar::standAlone()
{
    const Model &model = m_diagnosis->model;
    m_title->setText(tr("Not applied: %1")
                         .arg(m_place.value ? display(model.value(m_place.value).name)
                                            : nodeLabel(model, m_place.node)));
    m_title->show();
    if (m_apply->isEnabled())
        m_verdict->hide();
}

void DraftBar::judge(bool applies)
{
    m_judging.start(
        [command = *m_command, diagnosis = m_diagnosis,
         place = m_place](const Cancellation &cancellation) {
            return outlookOf(command, *diagnosis, place, cancellation);
        },
        [this, applies](const Result<Outlook> &outlook) {
            m_apply->setEnabled(outlook.has_value());
            if (!outlook)
                return m_verdict->showMessage(Tone::Failure, outlook.error().message);
            m_verdict->showVerdict(outlook->verdict, outlook->text);
            if (!applies)
                return;
            const Command command = *m_command;
            setDraft({});
            emit accepted(command);
        });
}

} // namespace opmend
