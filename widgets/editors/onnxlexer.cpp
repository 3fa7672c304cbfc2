#include "onnxlexer.h"

#include "widgets/drawing/theme.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <Qsci/qsciscintilla.h>

namespace opmend {

OnnxLexer::OnnxLexer(QObject *parent)
    : QsciLexerCustom(parent)
{
    takeColours();
}

void OnnxLexer::takeColours()
{
    const Theme theme = Theme::current();
    const auto either = [&](QRgb light, QRgb dark) { return QColor(theme.isDark ? dark : light); };
    const std::array colours{theme.text,
                             theme.faintText,
                             either(0x00795a, 0x7ee2b8),
                             either(0xb35900, 0xffa657),
                             either(0x8250df, 0xd2a8ff),
                             theme.selection};
    setDefaultPaper(theme.box);
    setDefaultColor(theme.text);
    setDefaultFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    for (int style = Plain; style <= Operator; ++style) {
        setColor(colours[style], style);
        setPaper(theme.box, style);
        setFont(defaultFont(), style);
    }
}

QString OnnxLexer::description(int style) const
{
    return style <= Operator ? QString::number(style) : QString();
}

void OnnxLexer::styleText(int start, int end)
{
    // The groups are numbered as the styles are.
    static const QRegularExpression token(
        R"((#.*)|("(?:[^"\\\n]|\\.)*"?)|(\b\d[\d.]*(?:e[-+]?\d+)?\b|\binf\b|\bnan\b))"
        R"(|\b(b?float\w*|double|u?int\d*s?|bool|strings?|seq|map|optional)\b|\b([A-Z]\w*)(?=\s*[<(]))");
    // As Latin-1, positions in the text are positions in the editor's bytes.
    const QString text = QString::fromLatin1(editor()->bytes(start, end).left(end - start));
    startStyling(start);
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        setStyling(int(match.capturedStart() - done), Plain);
        setStyling(int(match.capturedLength()), match.lastCapturedIndex());
        done = match.capturedEnd();
    }
    setStyling(int(text.size() - done), Plain);
}

} // namespace opmend
