#include "textpanel.h"

#include "core/commands/pipeline.h"
#include "core/editing/matching.h"
#include "core/editing/nodedraft.h"
#include "core/editing/textedits.h"
#include "core/editing/textheader.h"
#include "core/model/queries.h"
#include "markededitor.h"
#include "onnxlexer.h"
#include "widgets/panels/toolpanel.h"

#include <QLabel>
#include <QRegularExpression>
#include <QToolBar>

namespace opmend {
namespace {

struct Printed
{
    QByteArray text;
    QStringList words;
    size_t otherMatches = 0;
};

Printed printed(const Diagnosis &diagnosis, GraphId graph, const std::vector<NodeId> &nodes)
{
    Printed result{textOf(diagnosis, graph, nodes).toUtf8()};
    for (const Candidate &candidate : candidateOperators(diagnosis, graph))
        result.words += candidate.op;
    for (const QString &name : readableNames(diagnosis.model, graph))
        result.words += TextPrinter::name(name.toStdString());
    if (!nodes.empty())
        result.otherMatches = otherMatches(diagnosis.model, *diagnosis.analysis, nodes).size();
    return result;
}

} // namespace

TextPanel::TextPanel(Session *session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_editor(new MarkedEditor(this))
{
    m_editor->setAccessibleName(tr("Text"));
    setFocusProxy(m_editor);
    m_editor->setCode(new OnnxLexer(m_editor));

    auto *tools = new QToolBar;
    m_apply = tools->addAction(tr("Apply"), this, [this] { apply(false); });
    m_apply->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_applyEverywhere = tools->addAction(QString(), this, [this] { apply(true); });
    m_applyEverywhere->setObjectName("applyEverywhere");
    m_applyEverywhere->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Return);
    tools->addAction(tr("Revert"), this, [this] {
        m_shown = {};
        print();
    });
    m_summary = arrangeUnderTools(this, tools, m_editor);
    updateActions();

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(400);
    connect(&m_typingPause, &QTimer::timeout, this, &TextPanel::check);
    connect(m_editor, &QsciScintilla::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_editor, &QsciScintilla::modificationChanged, this, &TextPanel::updateActions);
    connect(m_editor, &QsciScintillaBase::SCN_CHARADDED, this, &TextPanel::complete);
    connect(session->document(), &Document::opened, this, [this] { m_editor->setBytes(""); });
}

void TextPanel::follow(GraphId graph, const std::vector<NodeId> &nodes)
{
    if (m_session->checker()->diagnosis() && graph)
        m_selected = {m_session->checker()->diagnosis()->model.revision(), graph, nodes};
    update();
}

// A dock behind another tab counts as visible, but is not painted.
void TextPanel::paintEvent(QPaintEvent *)
{
    if (!m_editor->isModified() && !m_printing.isRunning())
        print();
}

void TextPanel::print()
{
    const DiagnosisPtr diagnosis = m_session->checker()->diagnosis();
    if (m_shown == m_selected || !diagnosis || diagnosis->model.revision() != m_selected.revision)
        return;
    m_printing.start(
        [diagnosis, subject = m_selected](const Cancellation &) {
            return printed(*diagnosis, subject.graph, subject.nodes);
        },
        [this, subject = m_selected](const Result<Printed> &result) {
            m_shown = subject;
            if (!result)
                return m_session->messages()->fail(result.error());
            m_words = result->words;
            m_otherMatches = result->otherMatches;
            m_editor->setBytes(result->text);
            m_editor->setFindings({}, Finding::Source::Onnx);
            updateActions();
            update();
        });
}

std::optional<Command> TextPanel::command(bool everywhere) const
{
    const Model &model = m_session->document()->model();
    // A whole graph's text would take back what has been done since it was written.
    if (!m_editor->isModified() || !model.contains(m_shown.graph)
        || (m_shown.nodes.empty() && m_shown.revision != model.revision()))
        return std::nullopt;
    return textCommand(model, m_shown.graph, m_shown.nodes, m_editor->text(), everywhere);
}

void TextPanel::check()
{
    if (const auto wanted = command(false)) {
        m_checking.start([wanted, model = m_session->document()->model()](
                             const Cancellation &) { return checkText(model, *wanted); },
                         [this](const Result<Findings> &findings) {
                             if (!findings)
                                 return m_session->messages()->fail(findings.error());
                             m_editor->setFindings(*findings, Finding::Source::Onnx);
                         });
    }
}

void TextPanel::apply(bool everywhere)
{
    const auto wanted = command(everywhere);
    if (!wanted) {
        m_session->messages()->post(
            Tone::Warning, tr("The model has changed since this text was written. Copy what "
                              "you need, and revert."));
        return;
    }
    m_typingPause.stop();
    m_checking.start(
        [wanted, model = m_session->document()->model()](const Cancellation &cancellation) {
            return withHeaderChanges(model, *wanted).and_then([&](const Commands &commands) {
                return perform(model, commands, {}, cancellation);
            });
        },
        [this](const Result<Proposal> &step) {
            if (!step) {
                m_session->messages()->warn(step.error());
                return check();
            }
            m_editor->SendScintilla(QsciScintilla::SCI_SETSAVEPOINT);
            m_session->edits()->apply(*step);
        });
}

void TextPanel::complete()
{
    constexpr qsizetype mostOffered = 50;
    static const QRegularExpression typed(R"(^(?:[^"]|"[^"]*")*?("[^"]+|[A-Za-z_][\w.]+)$)");
    int line = 0;
    int column = 0;
    m_editor->getCursorPosition(&line, &column);
    const QString start =
        column > 500 ? QString() : typed.match(m_editor->text(line).left(column)).captured(1);
    if (start.isEmpty())
        return m_editor->cancelList();
    QStringList offered;
    for (const QString &word : std::as_const(m_words)) {
        if (offered.size() < mostOffered && word.startsWith(start))
            offered += word;
    }
    // What is complete needs no list, which would swallow the next Enter.
    if (offered.isEmpty() || offered.contains(start))
        return m_editor->cancelList();
    offered.sort();
    m_editor->SendScintilla(QsciScintilla::SCI_AUTOCSETSEPARATOR, '\n');
    m_editor->SendScintilla(QsciScintilla::SCI_AUTOCSHOW, uintptr_t(start.toUtf8().size()),
                            offered.join('\n').toUtf8().constData());
}

void TextPanel::updateActions()
{
    m_apply->setEnabled(m_editor->isModified());
    m_applyEverywhere->setEnabled(m_editor->isModified());
    m_applyEverywhere->setVisible(m_otherMatches > 0);
    m_applyEverywhere->setText(tr("Apply to All %1 Matching").arg(m_otherMatches + 1));
    const QString subject = m_shown.nodes.empty()
                                ? tr("The whole graph.")
                                : tr("%n selected node(s).", nullptr, int(m_shown.nodes.size()));
    QString hint;
    if (m_editor->isModified())
        hint = tr("Ctrl+Enter applies the changes.");
    else if (!m_shown.nodes.empty())
        hint = tr("The header may give inputs and outputs shorter names.");
    m_summary->setText(subject + ' ' + hint);
}

} // namespace opmend
