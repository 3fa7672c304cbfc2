// Colours ONNX's text syntax.
#pragma once

#include <Qsci/qscilexercustom.h>

namespace opmend {

class OnnxLexer : public QsciLexerCustom
{
    Q_OBJECT

public:
    enum Style { Plain, Comment, Quoted, Number, Type, Operator };

    explicit OnnxLexer(QObject *parent);

    /// From the current theme.
    void takeColours();

    const char *language() const override { return "ONNX"; }
    QString description(int style) const override;
    void styleText(int start, int end) override;
};

} // namespace opmend
