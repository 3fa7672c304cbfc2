// A text editor that shows findings at their lines, each with its explanation underneath.
#pragma once

#include "core/model/finding.h"

#include <Qsci/qsciscintilla.h>

namespace opmend {

class OnnxLexer;

class MarkedEditor : public QsciScintilla
{
    Q_OBJECT

public:
    explicit MarkedEditor(QWidget *parent = nullptr);

    void setFindings(const Findings &findings, Finding::Source source);
    const Findings &findings() const { return m_findings; }
    /// Colours and indents it as code.
    void setCode(OnnxLexer *lexer);
    void setBytes(const QByteArray &utf8);
    /// From 1.
    void showLine(int line);
    QSize sizeHint() const override { return {600, 90}; }

signals:
    void findingClicked(const opmend::Finding &finding);

protected:
    void changeEvent(QEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void takeColours();

    Findings m_findings;
};

} // namespace opmend
