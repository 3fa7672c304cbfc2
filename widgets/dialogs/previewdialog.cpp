#include "previewdialog.h"

#include "commandform.h"
#include "comparisonview.h"
#include "widgets/drawing/export.h"
#include "widgets/panels/banner.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace opmend {

PreviewDialog::PreviewDialog(const QString &title, Document *document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_options(new QHBoxLayout)
    , m_proof(new Banner(false))
    , m_plan(new QLabel)
    , m_view(new ComparisonView)
    , m_apply(new QPushButton(tr("&Apply")))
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
    connect(buttons->addButton(tr("&Export…"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, &PreviewDialog::exportSlide);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        m_document->apply(m_proposal, m_verification);
        accept();
    });
    connect(document, &Document::opened, this, &QDialog::reject);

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
    m_proof->showMessage(Document::Tone::Plain, tr("Planning…"));
    m_planning.start(
        [commands, model = m_document->history().model(),
         criteria = m_document->criteria()](const Cancellation &cancellation) {
            return perform(model, commands, criteria, cancellation);
        },
        [this](const Result<Proposal> &proposal) {
            m_proposal = proposal.value_or(Proposal());
            m_verification.reset();
            present(
                proposal.map([](const Proposal &planned) { return planned.edit; }),
                [proposal, inputs = m_document->inputOptions()](const Cancellation &cancellation) {
                    return verifyProposal(*proposal,
                                          {.inputs = inputs, .cancellation = cancellation});
                });
        });
}

void PreviewDialog::compare(const std::function<Result<Model>()> &loadBefore, const Model &after,
                            bool sharesHistory)
{
    m_apply->hide();
    m_proof->showMessage(Document::Tone::Plain, tr("Comparing…"));
    m_planning.start(
        [loadBefore](const Cancellation &) { return loadBefore(); },
        [=, this](const Result<Model> &before) {
            present(before.map([&](const Model &model) {
                return Edit{{.before = model, .after = after}};
            }),
                    [=, inputs = m_document->inputOptions()](const Cancellation &cancellation) {
                        return verify(*before, after, {inputs, sharesHistory, 0, cancellation});
                    });
        });
}

void PreviewDialog::present(const Result<Edit> &edit,
                            const std::function<Verification(const Cancellation &)> &verification)
{
    if (!edit)
        return m_proof->showMessage(Document::Tone::Failure, edit.error().message);
    QStringList steps;
    for (const auto &[kind, times] : edit->counts) {
        const QString &title = kind.title.text();
        steps += times == 1 ? title : QString("%2 (%L1)").arg(times).arg(title);
    }
    m_plan->setText((QStringList{steps.join(" · ")} + edit->notes).join('\n').trimmed().left(2000));
    m_apply->setEnabled(!edit->isEmpty());
    m_apply->setFocus();
    m_drawing.start(
        [patch = edit->patch, target = m_document->criteria().target, theme = Theme::current(),
         measure = sceneMeasure()](const Cancellation &cancellation) {
            return Comparison::of(patch.before, patch.after, target, theme, measure, cancellation);
        },
        [this](const Comparison &comparison) { m_view->setComparison(comparison); });
    if (edit->isEmpty() && !m_apply->isHidden())
        return m_proof->showMessage(Document::Tone::Plain, tr("There is nothing to change."));
    m_proof->showMessage(Document::Tone::Plain, tr("Verifying…"));
    m_verifying.start(verification, [this](const Verification &result) {
        m_verification = result;
        m_proof->showMessage(Document::toneOf(result), result.text());
        m_apply->setEnabled(result.status != Verification::Status::Failed);
    });
}

void PreviewDialog::exportSlide()
{
    const QString path = m_view->isReady()
                             ? QFileDialog::getSaveFileName(this, tr("Export Comparison"),
                                                            m_document->path() + ".comparison.png",
                                                            pictureFileFilter())
                             : QString();
    if (const Result<> written = path.isEmpty() ? Result<>() : m_view->exportSlide(path); !written)
        m_proof->showMessage(Document::Tone::Failure, written.error().message);
}

} // namespace opmend
