#include "logpanel.h"

#include "core/base/textfile.h"
#include "markededitor.h"
#include "widgets/panels/toolpanel.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QToolBar>

namespace opmend {

LogPanel::LogPanel(Session *session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_editor(new MarkedEditor(this))
{
    m_editor->setReadOnly(true);
    m_editor->installEventFilter(this);
    auto *tools = new QToolBar(this);
    tools->addAction(tr("Paste"), this, &LogPanel::paste);
    tools->addAction(tr("Open…"), this, &LogPanel::chooseFile);
    tools->addAction(tr("Clear"), this, [this] { m_session->checker()->setLog({}); });
    m_summary = arrangeUnderTools(this, tools, m_editor);
    m_editor->setAccessibleName(tr("Log"));
    connect(session->checker(), &Checker::criteriaChanged, this, &LogPanel::refresh);
    connect(session->checker(), &Checker::diagnosisChanged, this, &LogPanel::refresh);
    refresh();
}

void LogPanel::open(const QString &path)
{
    m_session->document()->noteInput(path);
    if (const Result<QByteArray> text = readTextFile(path, limits::logBytes))
        m_session->checker()->setLog(*text);
    else
        m_session->messages()->fail(text.error());
}

void LogPanel::chooseFile()
{
    if (const QString path = QFileDialog::getOpenFileName(
            this, tr("Open Log"), QFileInfo(m_session->document()->path()).path());
        !path.isEmpty())
        open(path);
}

void LogPanel::paste()
{
    m_session->checker()->setLog(QApplication::clipboard()->text().toUtf8());
}

void LogPanel::append(const QByteArray &output)
{
    m_editor->append(QString::fromUtf8(LogText(output).bytes()));
    m_editor->ensureLineVisible(m_editor->lines() - 1);
    m_editor->SendScintilla(QsciScintilla::SCI_DOCUMENTEND);
}

bool LogPanel::eventFilter(QObject *, QEvent *event)
{
    const bool isPaste = event->type() == QEvent::KeyPress
                         && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste);
    if (isPaste)
        paste();
    return isPaste;
}

void LogPanel::refresh()
{
    if (std::exchange(m_shownText, m_session->checker()->logText())
        != m_session->checker()->logText())
        m_editor->setBytes(m_shownText ? m_shownText->bytes() : QByteArray(""));
    const DiagnosisPtr &diagnosis = m_session->checker()->diagnosis();
    const auto reading =
        diagnosis && diagnosis->criteria.log == m_session->checker()->criteria().log
            ? diagnosis->criteria.log
            : nullptr;
    if (reading)
        m_summary->setText(reading->summary());
    else if (m_shownText)
        m_summary->setText(tr("Reading…"));
    else
        m_summary->setText(tr("Paste a toolchain's log to find its errors on the graph."));
    m_editor->setFindings(reading ? diagnosis->findings : Findings(), Finding::Source::Log);
    if (std::exchange(m_shownReading, reading) != reading && !m_editor->findings().empty()) {
        m_editor->showLine(m_editor->findings().front().line);
        emit m_editor->findingClicked(m_editor->findings().front());
    }
}

} // namespace opmend
