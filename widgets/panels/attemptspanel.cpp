#include "attemptspanel.h"

#include "core/targets/logs/logtext.h"
#include "toolpanel.h"
#include "widgets/drawing/theme.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QToolBar>
#include <QTreeWidget>

namespace opmend {
namespace {

enum AttemptColumn { RunColumn, AskedColumn, TimeColumn, AnswerColumn };

Verdict verdictOn(const Answer &answer)
{
    if (answer.isAccepted())
        return answer.hostNodeCount() > 0 ? Verdict::Fallback : Verdict::Supported;
    return answer.status == Answer::Status::TimedOut ? Verdict::Unknown : Verdict::Unsupported;
}

} // namespace

AttemptsPanel::AttemptsPanel(const QList<QAction *> &tools, QWidget *parent)
    : QWidget(parent)
    , m_list(new QTreeWidget)
    , m_log(new QPlainTextEdit)
{
    m_list->setAccessibleName(tr("Attempts"));
    m_list->setHeaderLabels({tr("Run"), tr("Asked"), tr("Time"), tr("Answer")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    const int digit = fontMetrics().horizontalAdvance('0');
    m_list->setColumnWidth(RunColumn, 6 * digit);
    m_list->setColumnWidth(AskedColumn, 56 * digit);
    m_list->setColumnWidth(TimeColumn, 8 * digit);
    m_log->setAccessibleName(tr("Log of the attempt"));
    m_log->setReadOnly(true);
    m_log->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_log->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_log->hide();

    auto *halves = new QSplitter;
    halves->addWidget(m_list);
    halves->addWidget(m_log);
    halves->setSizes({2000, 1000});
    auto *bar = new QToolBar;
    bar->addActions(tools);
    m_summary = arrangeUnderTools(this, bar, halves);
    setSummary(tr("Asks the target's real toolchain, and mends the model until it is accepted."));

    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QTreeWidgetItem *row = m_list->selectedItems().value(0);
        const QString log = row ? row->data(AnswerColumn, Qt::UserRole).toString() : QString();
        m_log->setPlainText(log);
        m_log->moveCursor(QTextCursor::End);
        m_log->moveCursor(QTextCursor::StartOfLine);
        m_log->setVisible(!log.isEmpty());
    });
}

void AttemptsPanel::begin(const QString &summary)
{
    m_running.clear();
    m_list->clear();
    setSummary(summary);
}

QTreeWidgetItem *AttemptsPanel::addRow(const QStringList &texts)
{
    const QScrollBar *bar = m_list->verticalScrollBar();
    const bool isFollowing = bar->value() == bar->maximum();
    auto *row = new QTreeWidgetItem(m_list, texts);
    row->setToolTip(AskedColumn, "<p>" + texts.value(AskedColumn).toHtmlEscaped() + "</p>");
    if (isFollowing)
        m_list->scrollToBottom();
    return row;
}

void AttemptsPanel::addRun(int run, const QString &title)
{
    m_running[run] = addRow({QString::number(run), title, {}, tr("Running…")});
}

void AttemptsPanel::endRun(int run, const Answer &answer)
{
    constexpr qsizetype mostLogBytes = 20000;
    const auto entry = m_running.extract(run);
    if (!entry)
        return;
    QTreeWidgetItem *row = entry.mapped();
    row->setText(TimeColumn, tr("%L1 s").arg(answer.seconds, 0, 'f', 1));
    row->setIcon(AnswerColumn, Theme::current().swatch(verdictOn(answer)).icon());
    row->setText(AnswerColumn, answer.isAccepted() ? answer.title() : answer.text());
    row->setToolTip(AnswerColumn, "<p>" + answer.text().toHtmlEscaped() + "</p>");
    row->setData(AnswerColumn, Qt::UserRole,
                 QString::fromUtf8(LogText(answer.log.right(mostLogBytes)).bytes()));
}

void AttemptsPanel::addChange(const QString &title)
{
    QTreeWidgetItem *row = addRow({{}, tr("Applied: %1").arg(title)});
    QFont bold = font();
    bold.setBold(true);
    row->setFont(AskedColumn, bold);
}

void AttemptsPanel::setSummary(const QString &summary)
{
    m_summary->setText(summary);
}

} // namespace opmend
