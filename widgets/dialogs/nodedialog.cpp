#include "nodedialog.h"

#include "core/commands/pipeline.h"
#include "core/model/queries.h"
#include "dialogsize.h"
#include "filterlist.h"
#include "widgets/drawing/theme.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/nodeform.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QScrollArea>

namespace opmend {

NodeDialog::NodeDialog(Session *session, GraphId graph, Command command, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_diagnosis(session->checker()->diagnosis())
    , m_graph(graph)
    , m_command(std::move(command))
    , m_candidates(candidateOperators(*m_diagnosis, graph))
    , m_operators(new FilterList(tr("Operator, or domain.Operator")))
    , m_note(new Banner(false))
{
    const Model &model = m_diagnosis->model;
    const bool edits = m_command.name == "edit-node";
    if (edits)
        m_start = NodeDraft::of(model, m_command.nodes.front());
    for (const ValueId input : m_command.values)
        m_start.inputs += display(model.value(input).name);
    if (!edits)
        setWindowTitle(tr("Add Node"));
    else if (m_command.nodes.size() > 1)
        setWindowTitle(tr("Edit %n Node(s)", nullptr, int(m_command.nodes.size())));
    else
        setWindowTitle(tr("Edit Node"));
    setAttribute(Qt::WA_DeleteOnClose);
    resizeWithinScreen(this, {820, 500});

    m_form = new NodeForm(
        nearbyNames(model, edits ? model.node(m_command.nodes.front()).inputs : m_command.values),
        [model, graph] { return readableNames(model, graph); });
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(m_form);
    m_operators->setFixedWidth(280);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *columns = new QHBoxLayout;
    columns->addWidget(m_operators);
    columns->addWidget(area, 1);
    auto *column = new QVBoxLayout(this);
    column->addLayout(columns, 1);
    column->addWidget(m_note);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &NodeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_operators->line(), &QLineEdit::textChanged, this, &NodeDialog::listOperators);
    connect(m_operators->list(), &QListWidget::currentTextChanged, this,
            &NodeDialog::chooseOperator);
    listOperators();
    m_operators->setFocus();
}

void NodeDialog::listOperators()
{
    QListWidget *list = m_operators->list();
    const QString typed = m_operators->line()->text().trimmed();
    list->clear();
    std::map<std::optional<Verdict>, QIcon> icons{
        {std::nullopt, Theme::current().neutral().icon()}};
    for (const Verdict verdict : allVerdicts)
        icons[verdict] = Theme::current().swatch(verdict).icon();
    for (int rank = 0; rank <= 2; ++rank) {
        for (const Candidate &candidate : m_candidates) {
            if (m_operators->rankOf(candidate.op) == rank)
                (new QListWidgetItem(icons[candidate.verdict], candidate.op, list))
                    ->setToolTip(candidate.verdict ? verdictTitle(*candidate.verdict) : QString());
        }
    }
    // What nobody knows can still be meant: a custom operator.
    if (!typed.isEmpty() && list->findItems(typed, Qt::MatchFixedString).isEmpty()
        && (typed.contains('.') || list->count() == 0))
        new QListWidgetItem(icons[Verdict::Unknown], typed, list);
    list->setCurrentItem(list->findItems(m_start.op, Qt::MatchExactly)
                             .value(typed.isEmpty() ? 0 : -1, list->item(0)));
}

void NodeDialog::chooseOperator(const QString &op)
{
    if (op.isEmpty() || op == m_offered.op)
        return;
    // What the user has typed so far goes along to the next operator.
    const QMap<QString, QString> typed =
        m_offered.op.isEmpty() ? QMap<QString, QString>() : m_form->draft().changesFrom(m_offered);
    const Model &model = m_diagnosis->model;
    const OperatorInfo *info = operatorIn(model, m_graph, op);
    m_offered = m_start.withOperator(op, model, m_graph);
    NodeDraft draft = m_offered;
    draft.adopt(typed);
    m_form->setDraft(draft, info);
    QWidget *former = m_operators->line();
    for (QWidget *field : m_form->page()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (field->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(former, field), field);
    }

    const auto known = std::ranges::find(m_candidates, op, &Candidate::op);
    const Candidate candidate = known == m_candidates.end() ? Candidate() : *known;
    m_note->hide();
    if (candidate.verdict > Verdict::Supported)
        m_note->showMessage(candidate.verdict >= Verdict::Doubtful ? Tone::Warning : Tone::Plain,
                            verdictTitle(*candidate.verdict) + ": " + candidate.reason);
}

void NodeDialog::accept()
{
    Command command = m_command;
    command.argument =
        m_offered.op == m_start.op && command.nodes.size() > 1 ? QString() : m_offered.op;
    command.options = m_form->draft().changesFrom(m_offered);
    m_applying.start(
        [command, model = m_session->document()->model()](const Cancellation &cancellation) {
            return perform(model, {command}, {}, cancellation);
        },
        [this](const Result<Proposal> &step) {
            if (!step)
                return m_note->showMessage(Tone::Failure, step.error().message);
            m_session->edits()->apply(*step);
            QDialog::accept();
        });
}

} // namespace opmend
