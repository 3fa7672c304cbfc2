#include "dimformula.h"

#include <QRegularExpression>
#include <QStringList>

#include <vector>

namespace opmend {
namespace {

/// Exact, since SymPy writes `(h - 1) // 2` as `floor(h/2 - 1/2)`.
struct DimFraction
{
    Dim above;
    Dim below = 1;

    Dim floor() const { return floorDiv(above, below); }
    DimFraction operator+(const DimFraction &b) const
    {
        return {above * b.below + b.above * below, below * b.below};
    }
    DimFraction operator*(const DimFraction &b) const { return {above * b.above, below * b.below}; }
    DimFraction operator/(const DimFraction &b) const { return {above * b.below, below * b.above}; }
    DimFraction operator-() const { return {above * -1, below}; }
    DimFraction operator%(const DimFraction &b) const
    {
        return *this + -(b * DimFraction{(*this / b).floor()});
    }
};

DimFraction formulaCall(const QString &name, const std::vector<DimFraction> &arguments)
{
    const DimFraction &first = arguments.front();
    if (name == "max" || name == "min") {
        Dim result = first.floor();
        for (const DimFraction &each : arguments)
            result = name == "max" ? maximum(result, each.floor()) : minimum(result, each.floor());
        return {result};
    }
    if (arguments.size() == 1 && (name == "floor" || name == "floortoint"))
        return {first.floor()};
    if (arguments.size() == 1 && (name == "ceil" || name == "ceiling" || name == "ceiltoint"))
        return {ceilDiv(first.above, first.below)};
    if (arguments.size() != 2)
        return {};
    if (name == "mod" || name == "pythonmod")
        return first % arguments[1];
    if (name == "floordiv")
        return {(first / arguments[1]).floor()};
    return name == "inttruediv" ? first / arguments[1] : DimFraction();
}

/// Whatever it cannot read is unknown, which spreads to the result.
class FormulaReader
{
public:
    explicit FormulaReader(const QString &text)
    {
        static const QRegularExpression token(R"([\w.]+|//|\*\*|\S)",
                                              QRegularExpression::UseUnicodePropertiesOption);
        for (const QRegularExpressionMatch &match : token.globalMatch(text))
            m_tokens += match.captured();
    }

    Dim read()
    {
        constexpr qsizetype mostTokens = 200;
        if (m_tokens.size() < 2 || m_tokens.size() > mostTokens)
            return {};
        const Dim result = sum().floor();
        return m_tokens.isEmpty() ? result : Dim();
    }

private:
    bool takes(const char *token)
    {
        const bool isNext = m_tokens.value(0) == token;
        if (isNext)
            m_tokens.removeFirst();
        return isNext;
    }

    DimFraction sum()
    {
        for (DimFraction result = product();;) {
            if (takes("+"))
                result = result + product();
            else if (takes("-"))
                result = result + -product();
            else
                return result;
        }
    }

    DimFraction product()
    {
        for (DimFraction result = power();;) {
            if (takes("*"))
                result = result * power();
            else if (takes("/"))
                result = result / power();
            else if (takes("//"))
                result = {(result / power()).floor()};
            else if (takes("%"))
                result = result % power();
            else
                return result;
        }
    }

    DimFraction power()
    {
        if (takes("-"))
            return -power();
        DimFraction base = operand();
        if (!takes("**"))
            return base;
        if (takes("2"))
            return base * base;
        return takes("3") ? base * base * base : DimFraction();
    }

    DimFraction operand()
    {
        if (takes("(")) {
            const DimFraction inner = sum();
            return takes(")") ? inner : DimFraction();
        }
        const QString word = m_tokens.isEmpty() ? QString() : m_tokens.takeFirst();
        bool isNumber = false;
        if (const int64_t number = word.toLongLong(&isNumber); isNumber)
            return {number};
        if (word.isEmpty() || (!word[0].isLetter() && word[0] != '_'))
            return {};
        if (!takes("("))
            return {Dim::symbol(word.toStdString())};
        std::vector<DimFraction> arguments{sum()};
        while (takes(","))
            arguments.push_back(sum());
        return takes(")") ? formulaCall(word.toLower(), arguments) : DimFraction();
    }

    QStringList m_tokens;
};

} // namespace

Dim formulaOf(const std::string &name)
{
    const Dim formula = FormulaReader(QString::fromStdString(name)).read();
    return formula.number() ? Dim() : formula;
}

} // namespace opmend
