// Under a field of the inspector: the verdict on what has been typed, with Apply and Revert.
#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/model/command.h"
#include "core/session/job.h"

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace opmend {

class Banner;
class ElidedLabel;

class DraftBar : public QWidget
{
    Q_OBJECT

public:
    DraftBar(DiagnosisPtr diagnosis, Place place, QWidget *parent = nullptr);

    /// Without a command there is nothing to apply, and the bar hides.
    void setDraft(const std::optional<Command> &command);
    bool hasDraft() const { return m_command.has_value(); }
    /// Once the draft is known not to be refused, so that a slip loses nothing that was typed.
    void apply();
    Place place() const { return m_place; }
    /// The fields are gone, so it names its place and takes less room.
    void standAlone();

signals:
    void accepted(const opmend::Command &command);
    void reverted();

private:
    void judge(bool applies);

    DiagnosisPtr m_diagnosis;
    Place m_place;
    std::optional<Command> m_command;
    Banner *m_verdict;
    ElidedLabel *m_title;
    QPushButton *m_apply;
    QTimer m_typingPause;
    Job m_judging;
};

} // namespace opmend
