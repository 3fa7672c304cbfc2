// Shows a model before and after, with the plan and the proof.
#pragma once

#include "core/session/session.h"

#include <QDialog>

class QBoxLayout;
class QTreeWidget;

namespace opmend {

class Banner;
class CommandFields;
class ComparisonView;
class PlanList;
class SizeFields;

/// Plans an edit, shows it before and after with its proof, and applies it if asked to. It is not
/// modal, and deletes itself when closed.
class PreviewDialog : public QDialog
{
    Q_OBJECT

public:
    PreviewDialog(const QString &title, Session *session, QWidget *parent);

    /// With fields for its options, which plan anew when they change. With `sizes`, there are
    /// fields for the dynamic dimensions too, which are pinned first.
    void preview(const Command &command, const std::optional<DimSizes> &sizes = {});
    /// Shows two models that exist already; there is nothing to apply.
    void compare(const std::function<Result<Model>()> &loadBefore, const Model &after,
                 const std::array<QString, 2> &names, bool sharesHistory);

signals:
    /// After the plan has been applied, as its advice says.
    void nextStepRequested(const opmend::Command &command);

private:
    QWidget *createSidebar();
    QLayout *createFoot();
    void plan();
    void present(const Result<Edit> &edit,
                 const std::function<Verification(const Cancellation &)> &verification);
    void showRemarks(const Edit &edit);
    void showFigures();
    void apply();
    void exportSlide();

    Session *m_session;
    std::array<QString, 2> m_names;
    CommandFields *m_fields = nullptr;
    SizeFields *m_sizes = nullptr;
    QBoxLayout *m_options;
    QBoxLayout *m_settings;
    QBoxLayout *m_remarks;
    Banner *m_proof;
    PlanList *m_steps;
    QTreeWidget *m_figures;
    ComparisonView *m_view;
    QPushButton *m_apply;
    QPushButton *m_applyAnyway;
    QPushButton *m_export;
    Proposal m_proposal;
    std::optional<Verification> m_verification;
    Job m_planning;
    Job m_comparing;
    Job m_verifying;
    Job m_exporting;
};

} // namespace opmend
