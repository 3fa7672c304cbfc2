#include "previewdialog.h"

#include "commandform.h"
#include "comparisonview.h"
#include "core/accuracy/layers/firstdifference.h"
#include "core/commands/pipeline.h"
#include "core/commands/registry.h"
#include "dialogsize.h"
#include "picturepath.h"
#include "planlist.h"
#include "widgets/drawing/slide.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/fitting.h"
#include "widgets/panels/fixbuttons.h"
#include "widgets/panels/sizefields.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QScrollArea>

namespace opmend {
namespace {

constexpr auto leavingOutKey = "without";

/// The sidebar scrolls as a whole, so that no list in it is squeezed.
void fitToRows(QTreeWidget *list)
{
    list->doItemsLayout();
    int height = list->header()->sizeHint().height() + 2 * list->frameWidth() + 2;
    for (int row = 0; row < list->topLevelItemCount(); ++row)
        height += list->visualItemRect(list->topLevelItem(row)).height();
    list->setFixedHeight(height);
    list->setVisible(list->topLevelItemCount() > 0);
}

} // namespace

PreviewDialog::PreviewDialog(const QString &title, Session *session, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_options(new QHBoxLayout)
    , m_settings(new QVBoxLayout)
    , m_remarks(new QVBoxLayout)
    , m_proof(new Banner(false))
    , m_steps(new PlanList)
    , m_figures(new QTreeWidget)
    , m_view(new ComparisonView)
    , m_apply(new QPushButton(tr("&Apply")))
    , m_applyAnyway(new QPushButton(tr("Apply An&yway")))
    , m_export(new QPushButton(tr("&Export Slide…")))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resizeWithinScreen(this, parent->window()->size() * 0.96);
    auto *middle = new QHBoxLayout;
    middle->addWidget(createSidebar());
    middle->addWidget(m_view, 1);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_proof);
    column->addLayout(middle, 1);
    column->addLayout(createFoot());

    connect(session->document(), &Document::opened, this, &QDialog::reject);
    connect(m_view, &ComparisonView::failed, this,
            [this](const Error &error) { m_proof->showMessage(Tone::Failure, error.message); });
    connect(m_steps, &PlanList::leftOutChanged, this, &PreviewDialog::plan);
    connect(m_steps, &PlanList::stepChosen, this, [this](const Values &values) {
        if (!m_view->comparison() || m_comparing.isRunning() || m_planning.isRunning())
            return;
        // Some steps, such as merging constants, have no place of their own.
        const std::vector<Spot> spots = m_view->comparison()->pair.spotsOf(values);
        m_view->showSpots(spots.empty() ? m_view->comparison()->spots : spots);
    });
}

QWidget *PreviewDialog::createSidebar()
{
    m_figures->setAccessibleName(tr("Figures"));
    m_figures->setHeaderLabels({{}, sideTitle(0), sideTitle(1)});
    m_figures->header()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_figures->setRootIsDecorated(false);
    m_figures->setSelectionMode(QAbstractItemView::NoSelection);
    m_figures->header()->setStretchLastSection(false);
    m_figures->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_figures->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto *column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(0, 0, 4, 0);
    column->addLayout(m_settings);
    column->addWidget(m_steps);
    column->addLayout(m_remarks);
    column->addWidget(m_figures);
    column->addStretch();
    m_steps->hide();
    m_figures->hide();
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(column->parentWidget());
    area->setFixedWidth(std::max(320, 50 * fontMetrics().averageCharWidth()));
    return area;
}

QLayout *PreviewDialog::createFoot()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_apply->setObjectName("apply");
    m_applyAnyway->setObjectName("applyAnyway");
    m_applyAnyway->setToolTip(
        tr("Apply it although the results differ. The history records that."));
    m_export->setObjectName("exportSlide");
    m_export->setEnabled(false);
    buttons->addButton(m_apply, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_applyAnyway, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_export, QDialogButtonBox::ActionRole);
    for (QAbstractButton *button : buttons->buttons())
        static_cast<QPushButton *>(button)->setAutoDefault(false);
    m_apply->setDefault(true);
    m_applyAnyway->hide();
    connect(m_export, &QPushButton::clicked, this, &PreviewDialog::exportSlide);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &PreviewDialog::apply);
    auto *foot = new QHBoxLayout;
    foot->addLayout(m_options, 1);
    foot->addWidget(buttons, 1);
    return foot;
}

void PreviewDialog::preview(const Command &command, const std::optional<DimSizes> &sizes)
{
    const QString file = QFileInfo(m_session->document()->path()).fileName();
    m_names = {file, tr("%1, as planned").arg(file)};
    m_fields = new CommandFields(command, this);
    for (const auto &[label, field] : m_fields->rows()) {
        if (!label.isEmpty())
            m_options->addWidget(new QLabel(label));
        m_options->addWidget(field, label.isEmpty() ? 0 : 1);
    }
    connect(m_fields, &CommandFields::changed, this, &PreviewDialog::plan);
    if (sizes) {
        m_settings->addWidget(wrappingLabel(tr("The target wants fixed sizes.")));
        const Diagnosis &diagnosis = *m_session->checker()->diagnosis();
        m_settings->addWidget(
            m_sizes = new SizeFields(diagnosis.model, *sizes, diagnosis.analysis.get()));
        connect(m_sizes, &SizeFields::changed, this, &PreviewDialog::plan);
    }
    plan();
}

void PreviewDialog::plan()
{
    m_comparing.cancel();
    m_verifying.cancel();
    m_verification.reset();
    m_apply->setEnabled(false);
    m_export->setEnabled(false);
    m_applyAnyway->hide();
    m_remarks->parentWidget()->setCursor(Qt::BusyCursor);
    clearLayout(m_remarks);
    m_proof->showMessage(Tone::Plain, tr("Planning…"));
    Commands commands = m_sizes ? m_sizes->commands() : Commands();
    commands.push_back(m_fields->command());
    if (const QStringList ids = m_steps->leftOut(); !ids.isEmpty())
        commands.back().options[leavingOutKey] = ids.join(',');
    m_planning.start(
        [commands, model = m_session->document()->model(),
         criteria = m_session->checker()->criteria(),
         inputs = m_session->verifier()->inputs()](const Cancellation &cancellation) {
            return perform(model, commands, criteria, cancellation, inputs);
        },
        [this](const Result<Proposal> &proposal) {
            m_remarks->parentWidget()->unsetCursor();
            m_proposal = proposal.value_or(Proposal());
            const auto &options = findCommand(m_fields->command().name)->options;
            m_steps->showEdit(m_proposal.edit,
                              std::ranges::count(options, leavingOutKey, &Parameter::key) > 0);
            m_steps->show();
            fitToRows(m_steps);
            present(proposal.map([](const Proposal &planned) { return planned.edit; }),
                    [proposal,
                     options = m_session->verifier()->options()](const Cancellation &cancellation) {
                        return verifyProposal(*proposal, options.under(cancellation));
                    });
        });
}

void PreviewDialog::compare(const std::function<Result<Model>()> &loadBefore, const Model &after,
                            const std::array<QString, 2> &names, bool sharesHistory)
{
    m_names = names;
    m_apply->hide();
    m_export->setDefault(true);
    m_proof->showMessage(Tone::Plain, tr("Comparing…"));
    m_planning.start(
        [loadBefore](const Cancellation &) { return loadBefore(); },
        [=, this](const Result<Model> &before) {
            present(
                before.map(
                    [&](const Model &model) { return Edit{{.before = model, .after = after}}; }),
                [=, options = m_session->verifier()->options()](const Cancellation &cancellation) {
                    const VerificationOptions comparison = options.under(cancellation);
                    return sharesHistory ? verify(*before, after, comparison)
                                         : verifyAndLocate(*before, after, comparison);
                });
        });
}

void PreviewDialog::present(const Result<Edit> &edit,
                            const std::function<Verification(const Cancellation &)> &verification)
{
    if (!edit)
        return m_proof->showMessage(Tone::Failure, edit.error().message);
    showRemarks(*edit);
    m_apply->setEnabled(!edit->isEmpty());
    m_comparing.start(
        [patch = edit->patch, names = m_names,
         target = m_session->checker()->criteria().target](const Cancellation &) {
            return std::make_shared<const Comparison>(patch.before, patch.after, target, names);
        },
        [this](const Result<ComparisonPtr> &comparison) {
            if (!comparison)
                return m_proof->showMessage(Tone::Failure, comparison.error().message);
            m_view->setComparison(*comparison);
            m_export->setEnabled(m_verification.has_value());
            showFigures();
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
        m_export->setEnabled(m_view->comparison() && !m_comparing.isRunning());
    });
}

void PreviewDialog::showRemarks(const Edit &edit)
{
    for (const QString &note : edit.notes)
        m_remarks->addWidget(wrappingLabel(note.left(600)));
    for (const Advice &advice : edit.advice) {
        m_remarks->addWidget(wrappingLabel(advice.text.left(600)));
        if (!advice.command)
            continue;
        const QString next = findCommand(advice.command->name)->title;
        auto *button =
            new WrappingButton(edit.isEmpty() ? next + "…" : tr("Apply, Then %1…").arg(next));
        button->setObjectName("nextStep");
        connect(button, &QPushButton::clicked, this, [this, command = *advice.command] {
            if (m_proposal.edit.isEmpty())
                reject();
            else if (m_apply->isEnabled())
                apply();
            else
                return;
            emit nextStepRequested(command);
        });
        m_remarks->addWidget(button);
    }
}

void PreviewDialog::showFigures()
{
    m_figures->clear();
    std::vector<Figure> figures = m_view->comparison()->figures;
    std::ranges::stable_partition(figures, [](const Figure &each) {
        return each.key == "errors" && !each.isOperator && each.before + each.after > 0;
    });
    for (const Figure &figure : figures) {
        const auto [before, after] = figure.shortTexts();
        auto *item = new QTreeWidgetItem(m_figures, {figure.title, before, after});
        QFont font = m_figures->font();
        font.setBold(!figure.isOperator);
        item->setFont(0, font);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    fitToRows(m_figures);
}

void PreviewDialog::apply()
{
    m_session->edits()->apply(m_proposal, m_verification);
    accept();
}

void PreviewDialog::exportSlide()
{
    const QFileInfo model(m_session->document()->path());
    const QString path =
        askForPicturePath(this, tr("Export Slide"),
                          model.dir().filePath(model.completeBaseName() + ".comparison.png"));
    if (path.isEmpty() || !m_verification)
        return;
    if (const Result<> allowed = m_session->document()->inputs().checkOutput(path); !allowed)
        return m_remarks->addWidget(wrappingLabel(allowed.error().message));
    const QString &label = m_proposal.edit.patch.label;
    m_exporting.start(
        [path, comparison = m_view->comparison(), verification = *m_verification,
         title = model.completeBaseName() + ": "
                 + (label.isEmpty() ? tr("before and after") : label.section("; ", -1))](
            const Cancellation &) {
            return opmend::exportSlide(*comparison, title, verification, path);
        },
        [this, path](const Result<> &written) {
            m_remarks->addWidget(
                wrappingLabel(written ? tr("Wrote %1.").arg(path) : written.error().message));
        });
}

} // namespace opmend
