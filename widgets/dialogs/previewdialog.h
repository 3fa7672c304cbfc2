// Shows a model before and after, with the proof.
#pragma once

#include "core/session/session.h"

#include <QDialog>

class QBoxLayout;
class QLabel;

namespace opmend {

class Banner;
class ComparisonView;

/// Plans an edit, shows it before and after with its proof, and applies it if asked to. It is not
/// modal, and deletes itself when closed.
class PreviewDialog : public QDialog
{
    Q_OBJECT

public:
    PreviewDialog(const QString &title, Session *session, QWidget *parent);

    /// With fields for the options of the last command, which plan anew when they change.
    void preview(const Commands &commands);
    /// Shows two models that exist already; there is nothing to apply.
    void compare(const std::function<Result<Model>()> &loadBefore, const Model &after,
                 bool sharesHistory);

private:
    void plan(const Commands &commands);
    void present(const Result<Edit> &edit,
                 const std::function<Verification(const Cancellation &)> &verification);
    void exportSlide();

    Session *m_session;
    QBoxLayout *m_options;
    Banner *m_proof;
    QLabel *m_plan;
    ComparisonView *m_view;
    QPushButton *m_apply;
    QPushButton *m_applyAnyway;
    Proposal m_proposal;
    std::optional<Verification> m_verification;
    Job m_planning;
    Job m_drawing;
    Job m_verifying;
};

} // namespace opmend
