#include "previewdialog.h"

#include "commandform.h"
#include "comparisonview.h"
#include "core/commands/pipeline.h"
#include "widgets/drawing/export.h"
#include "widgets/panels/banner.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace opmend {

PreviewDialog::PreviewDialog(const QString &title, Session *session, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_options(new QHBoxLayout)
    , m_proof(new Banner(false))
    , m_plan(new QLabel)
    , m_view(new ComparisonView)
    , m_apply(new QPushButton(tr("&Apply")))
    , m_applyAnyway(new QPushButton(tr("Apply An&yway")))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->size() * 0.94);
    m_plan->setTextFormat(Qt::PlainText);
    m_plan->setWordWrap(true);
    m_plan->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_apply->setObjectName("apply");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_apply, QDialogButtonBox::AcceptRole);
    m_apply->setDefault(true);
    m_applyAnyway->setObjectName("applyAnyway");
    m_applyAnyway->setToolTip(
        tr("Apply it although the results differ. The history records that."));
    buttons->addButton(m_applyAnyway, QDialogButtonBox::AcceptRole);
    m_applyAnyway->setAutoDefault(false);
    m_applyAnyway->hide();
    connect(buttons->addButton(tr("&Export…"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, &PreviewDialog::exportSlide);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        m_session->edits()->apply(m_proposal, m_verification);
        accept();
    });
    connect(session->document(), &Document::opened, this, &QDialog::reject);

    auto *foot = new QHBoxLayout;
    foot->addLayout(m_options);
    foot->addWidget(buttons, 1);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_proof);
    column->addWidget(m_plan);
    column->addWidget(m_view, 1);
    column->addLayout(foot);
}

void PreviewDialog::preview(const Commands &commands)
{
    auto *fields = new CommandFields(commands.back(), this);
    for (const auto &[label, field] : fields->rows()) {
        if (!label.isEmpty())
            m_options->addWidget(new QLabel(label));
        m_options->addWidget(field);
    }
    const auto planAsSet = [this, commands, fields] {
        Commands wanted = commands;
        wanted.back() = fields->command();
        plan(wanted);
    };
    connect(fields, &CommandFields::changed, this, planAsSet);
    planAsSet();
}

void PreviewDialog::plan(const Commands &commands)
{
    m_drawing.cancel();
    m_verifying.cancel();
    m_apply->setEnabled(false);
    m_applyAnyway->hide();
    m_proof->showMessage(Tone::Plain, tr("Planning…"));
    m_planning.start(
        [commands, model = m_session->document()->model(),
         criteria = m_session->checker()->criteria()](const Cancellation &cancellation) {
            return perform(model, commands, criteria, cancellation);
        },
        [this](const Result<Proposal> &proposal) {
            m_proposal = proposal.value_or(Proposal());
            m_verification.reset();
            present(proposal.map([](const Proposal &planned) { return planned.edit; }),
                    [proposal,
                     options = m_session->verifier()->options()](const Cancellation &cancellation) {
                        return verifyProposal(*proposal, options.under(cancellation));
                    });
        });
}

void PreviewDialog::compare(const std::function<Result<Model>()> &loadBefore, const Model &after,
                            bool sharesHistory)
{
    m_apply->hide();
    m_proof->showMessage(Tone::Plain, tr("Comparing…"));
    m_planning.start([loadBefore](const Cancellation &) { return loadBefore(); },
                     [=, this](const Result<Model> &before) {
                         present(before.map([&](const Model &model) {
                             return Edit{{.before = model, .after = after}};
                         }),
                                 [=, options = m_session->verifier()->options()](
                                     const Cancellation &cancellation) {
                                     VerificationOptions comparison = options.under(cancellation);
                                     comparison.sharesHistory = sharesHistory;
                                     return verify(*before, after, comparison);
                                 });
                     });
}

void PreviewDialog::present(const Result<Edit> &edit,
                            const std::function<Verification(const Cancellation &)> &verification)
{
    if (!edit)
        return m_proof->showMessage(Tone::Failure, edit.error().message);
    QStringList steps;
    for (const auto &[kind, times] : edit->counts) {
        const QString &title = kind.title.text();
        steps += times == 1 ? title : QString("%2 (%L1)").arg(times).arg(title);
    }
    m_plan->setText((QStringList{steps.join(" · ")} + edit->notes).join('\n').trimmed().left(2000));
    m_apply->setEnabled(!edit->isEmpty());
    m_apply->setFocus();
    m_drawing.start(
        [patch = edit->patch, target = m_session->checker()->criteria().target,
         theme = Theme::current(), measure = sceneMeasure()](const Cancellation &cancellation) {
            return Comparison::of(patch.before, patch.after, target, theme, measure, cancellation);
        },
        [this](const Result<Comparison> &comparison) {
            if (comparison)
                m_view->setComparison(*comparison);
            else
                m_plan->setText(comparison.error().message);
        });
    if (edit->isEmpty() && !m_apply->isHidden())
        return m_proof->showMessage(Tone::Plain, tr("There is nothing to change."));
    m_proof->showMessage(Tone::Plain, tr("Verifying…"));
    m_verifying.start(verification, [this](const Result<Verification> &outcome) {
        const Verification result = Verification::of(outcome);
        m_verification = result;
        m_proof->showMessage(toneOf(result), result.text());
        const bool differs = result.status == Verification::Status::Failed;
        m_apply->setEnabled(!differs);
        m_applyAnyway->setVisible(differs && !m_apply->isHidden());
    });
}

void PreviewDialog::exportSlide()
{
    const QString path =
        m_view->isReady()
            ? QFileDialog::getSaveFileName(this, tr("Export Comparison"),
                                           m_session->document()->path() + ".comparison.png",
                                           pictureFileFilter())
            : QString();
    if (path.isEmpty())
        return;
    const Result<> written = m_session->document()->inputs().checkOutput(path).and_then(
        [&] { return m_view->exportSlide(path); });
    if (!written)
        m_proof->showMessage(Tone::Failure, written.error().message);
}

} // namespace opmend
