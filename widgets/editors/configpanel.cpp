#include "configpanel.h"

#include "core/base/textfile.h"
#include "markededitor.h"
#include "widgets/panels/toolpanel.h"

#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QToolBar>

namespace opmend {

ConfigPanel::ConfigPanel(Session *session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_editor(new MarkedEditor(this))
{
    m_editor->setIndentationsUseTabs(false);
    m_editor->setTabWidth(2);
    m_editor->setAutoIndent(true);
    auto *tools = new QToolBar(this);
    tools->addAction(tr("Open…"), this, &ConfigPanel::chooseFile);
    tools->addAction(tr("Save"), this, &ConfigPanel::save);
    m_correct = tools->addAction(tr("Apply Corrections"), this, &ConfigPanel::correct);
    m_correct->setObjectName("correctConfig");
    m_summary = arrangeUnderTools(this, tools, m_editor);
    m_editor->setAccessibleName(tr("Config"));

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    connect(&m_typingPause, &QTimer::timeout, this,
            [this] { m_session->checker()->setConfig(m_editor->text()); });
    connect(m_editor, &QsciScintilla::textChanged, this, [this] {
        m_correct->setEnabled(false);
        m_typingPause.start();
    });
    connect(session->checker(), &Checker::diagnosisChanged, this, &ConfigPanel::refresh);
    refresh();
}

void ConfigPanel::open(const QString &path)
{
    const Result<QByteArray> text = readTextFile(path);
    if (!text) {
        m_session->messages()->fail(text.error());
    } else if (mayDiscard()) {
        m_path = path;
        m_session->document()->noteInput(path, FileRole::Config);
        m_editor->setEolMode(text->contains("\r\n") ? QsciScintilla::EolWindows
                                                    : QsciScintilla::EolUnix);
        m_editor->setBytes(*text);
        m_typingPause.stop();
        m_session->checker()->setConfig(m_editor->text());
    }
}

void ConfigPanel::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open Config"), QFileInfo(m_session->document()->path()).path(),
        tr("YAML (*.yaml *.yml);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool ConfigPanel::mayDiscard()
{
    if (!m_editor->isModified() || m_editor->length() == 0)
        return true;
    const auto answer =
        QMessageBox::warning(this, tr("Unsaved Config"), tr("Save the changes to the config?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ConfigPanel::save()
{
    const QString path =
        m_path.isEmpty()
            ? QFileDialog::getSaveFileName(this, tr("Save Config"),
                                           QFileInfo(m_session->document()->path()).path())
            : m_path;
    if (path.isEmpty() || !m_session->mayWrite(path, FileRole::Config))
        return false;
    // The bytes as they are, since comments may be in a local encoding.
    const Result<> written = writeFile(path, m_editor->bytes(0, m_editor->length()).chopped(1));
    m_session->messages()->post(written ? Tone::Plain : Tone::Failure,
                                written ? tr("Saved %1.").arg(path) : written.error().message);
    if (written) {
        m_path = path;
        m_session->document()->noteInput(path, FileRole::Config);
        m_editor->SendScintilla(QsciScintilla::SCI_SETSAVEPOINT);
    }
    return written.has_value();
}

void ConfigPanel::correct()
{
    m_editor->beginUndoAction();
    for (const Finding &finding : m_editor->findings()) {
        if (finding.correctedLine.isEmpty())
            continue;
        const int line = finding.line - 1;
        m_editor->SendScintilla(
            QsciScintilla::SCI_SETSEL, m_editor->positionFromLineIndex(line, 0),
            m_editor->SendScintilla(QsciScintilla::SCI_GETLINEENDPOSITION, line));
        m_editor->replaceSelectedText(finding.correctedLine);
    }
    m_editor->endUndoAction();
}

void ConfigPanel::refresh()
{
    const DiagnosisPtr &diagnosis = m_session->checker()->diagnosis();
    const bool isCurrent = diagnosis && diagnosis->criteria.config == m_editor->text();
    const bool wasClean = m_editor->findings().empty();
    m_editor->setFindings(isCurrent ? diagnosis->findings : Findings(), Finding::Source::Config);
    const Findings &findings = m_editor->findings();
    m_correct->setEnabled(std::ranges::any_of(
        findings, [](const Finding &finding) { return !finding.correctedLine.isEmpty(); }));
    if (!isCurrent)
        m_summary->setText(
            tr("Open or paste a Horizon YAML config to check it against the model."));
    else if (findings.empty())
        m_summary->setText(tr("The config's inputs fit the model."));
    else
        m_summary->setText(tr("%n problem(s)", nullptr, int(findings.size())));
    if (wasClean && !findings.empty() && !m_editor->hasFocus())
        m_editor->showLine(findings.front().line);
}

} // namespace opmend
