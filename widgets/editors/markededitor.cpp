#include "markededitor.h"

#include "onnxlexer.h"
#include "widgets/drawing/theme.h"

#include <QFontDatabase>
#include <Qsci/qscicommand.h>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscistyle.h>

namespace opmend {

MarkedEditor::MarkedEditor(QWidget *parent)
    : QsciScintilla(parent)
{
    setUtf8(true);
    setFrameShape(QFrame::NoFrame);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    takeColours();
    setMarginLineNumbers(0, true);
    setMarginWidth(0, "00000");
    setMarginWidth(1, 20);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setAnnotationDisplay(AnnotationIndented);
    // Scintilla's own uses of these would shadow the window's.
    for (const Qt::Key key : {Qt::Key_D, Qt::Key_L, Qt::Key_T, Qt::Key_U}) {
        for (const QKeyCombination keys : {Qt::CTRL | key, Qt::CTRL | Qt::SHIFT | key}) {
            if (QsciCommand *bound = standardCommands()->boundTo(keys.toCombined()))
                bound->setKey(0);
        }
    }
}

void MarkedEditor::setCode(OnnxLexer *lexer)
{
    setLexer(lexer);
    takeColours();
    setIndentationsUseTabs(false);
    setTabWidth(4);
    setWrapMode(WrapWhitespace);
    setWrapIndentMode(WrapIndentIndented);
    setAutoIndent(true);
}

void MarkedEditor::takeColours()
{
    const Theme theme = Theme::current();
    if (auto *code = qobject_cast<OnnxLexer *>(lexer())) {
        code->takeColours();
        SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, theme.box);
    }
    setPaper(theme.box);
    setColor(theme.text);
    setCaretForegroundColor(theme.text);
    setSelectionBackgroundColor(mixed(theme.box, theme.selection, 0.3));
    resetSelectionForegroundColor();
    setMarginsBackgroundColor(theme.background);
    setMarginsForegroundColor(theme.faintText);
    for (const Verdict verdict : allVerdicts)
        markerDefine(theme.swatch(verdict).icon().pixmap(QSize(14, 14), 1), int(verdict));
}

void MarkedEditor::changeEvent(QEvent *event)
{
    QsciScintilla::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    takeColours();
    if (!m_findings.empty())
        setFindings(Findings(m_findings), m_findings.front().source);
}

void MarkedEditor::setFindings(const Findings &findings, Finding::Source source)
{
    m_findings.clear();
    std::ranges::copy_if(findings, std::back_inserter(m_findings),
                         [&](const Finding &finding) { return finding.source == source; });
    markerDeleteAll();
    clearAnnotations();
    const Theme theme = Theme::current();
    constexpr int firstFreeStyle = 100;
    constexpr size_t mostMarked = 2000;
    std::map<int, std::pair<Verdict, QStringList>> notes;
    for (const Finding &finding :
         std::span(m_findings).first(std::min(m_findings.size(), mostMarked))) {
        auto &[verdict, lines] = notes[finding.line - 1];
        verdict = std::max(verdict, finding.verdict);
        lines += finding.message;
        if (!finding.correctedLine.isEmpty())
            lines += "→ " + finding.correctedLine.trimmed();
    }
    for (auto &[line, note] : notes) {
        note.second.removeDuplicates();
        markerAdd(line, int(note.first));
        annotate(line, note.second.join('\n'),
                 QsciStyle(firstFreeStyle + int(note.first), {}, theme.text,
                           theme.calm({}, {}, theme.swatch(note.first).fill).fill,
                           QWidget::font()));
    }
}

void MarkedEditor::setBytes(const QByteArray &utf8)
{
    const bool wasReadOnly = isReadOnly();
    setReadOnly(false);
    SendScintilla(SCI_SETUNDOCOLLECTION, 0UL);
    SendScintilla(SCI_SETTEXT, utf8.constData());
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    SendScintilla(SCI_SETUNDOCOLLECTION, 1UL);
    SendScintilla(SCI_SETSAVEPOINT);
    setReadOnly(wasReadOnly);
    setMarginWidth(0, QString::number(lines()) + "00");
}

void MarkedEditor::showLine(int line)
{
    setCursorPosition(line - 1, 0);
    setFirstVisibleLine(int(SendScintilla(SCI_VISIBLEFROMDOCLINE, std::max(line - 2, 0))));
}

void MarkedEditor::mouseReleaseEvent(QMouseEvent *event)
{
    QsciScintilla::mouseReleaseEvent(event);
    int line = 0;
    int column = 0;
    getCursorPosition(&line, &column);
    if (const auto found = std::ranges::find(m_findings, line + 1, &Finding::line);
        found != m_findings.end() && !hasSelectedText())
        emit findingClicked(*found);
}

} // namespace opmend
