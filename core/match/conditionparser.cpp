#include "condition.h"

#include <QRegularExpression>

namespace opmend {
namespace {

/// Recursive descent, one function for each level of precedence. Throws a QString.
class ConditionParser
{
public:
    using Kind = Condition::Kind;

    explicit ConditionParser(const QString &text)
        : m_text(text)
    {
        static const QRegularExpression token(
            R"("[^"]*"|\d+(\.\d+)?(e-?\d+)?|(attr\.)?\w+|\.\.|[=!<>]=|\S)");
        for (const QRegularExpressionMatch &match : token.globalMatch(text))
            m_tokens.push_back(match);
    }

    Condition parse()
    {
        // Bounds the recursion, here and in evaluation.
        constexpr size_t mostTokens = 1000;
        if (m_tokens.size() > mostTokens)
            throw Tr::tr("The condition is too long.");
        Condition result = disjunction();
        if (m_next < m_tokens.size())
            throw Tr::tr("“%1” is not expected here.").arg(peek());
        return result;
    }

private:
    QString peek() const
    {
        return m_next < m_tokens.size() ? m_tokens[m_next].captured() : QString();
    }

    bool accept(const char *token)
    {
        const bool isThere = peek() == QLatin1String(token);
        if (isThere)
            ++m_next;
        return isThere;
    }

    void expect(const char *token)
    {
        if (!accept(token))
            throw Tr::tr("“%1” is missing before “%2”.")
                .arg(token, peek().isEmpty() ? Tr::tr("the end") : peek());
    }

    static Condition combined(Kind kind, std::vector<Condition> operands, const QString &name = {})
    {
        return {.kind = kind, .name = name.toStdString(), .operands = std::move(operands)};
    }

    Condition disjunction()
    {
        Condition left = conjunction();
        while (accept("or"))
            left = combined(Kind::Or, {left, conjunction()});
        return left;
    }

    Condition conjunction()
    {
        Condition left = negated();
        while (accept("and"))
            left = combined(Kind::And, {left, negated()});
        return left;
    }

    Condition negated() { return accept("not") ? combined(Kind::Not, {negated()}) : comparison(); }

    Condition comparison()
    {
        Condition left = sum();
        for (const char *op : {"==", "!=", "<=", ">=", "<", ">"}) {
            if (accept(op))
                return combined(Kind::Operator, {left, sum()}, op);
        }
        const bool isNegated = accept("not");
        if (!isNegated && peek() != "in")
            return left;
        expect("in");
        Condition set = sum();
        if (accept(".."))
            set = combined(Kind::Range, {set, sum()});
        return combined(Kind::Operator, {left, set}, isNegated ? "not in" : "in");
    }

    Condition sum()
    {
        Condition left = product();
        for (QString op = peek(); accept("+") || accept("-"); op = peek())
            left = combined(Kind::Operator, {left, product()}, op);
        return left;
    }

    Condition product()
    {
        Condition left = subscripted();
        for (QString op = peek(); accept("*") || accept("/") || accept("%"); op = peek())
            left = combined(Kind::Operator, {left, subscripted()}, op);
        return left;
    }

    Condition subscripted()
    {
        if (accept("-"))
            return combined(Kind::Operator, {{.literal = Datum::of(0)}, subscripted()}, "-");
        Condition result = primary();
        while (accept("[")) {
            const Condition from = peek() == ":" ? Condition{.literal = Datum::of(0)} : sum();
            if (accept(":")) {
                constexpr int64_t pastAnyEnd = 1000000;
                const Condition to =
                    peek() == "]" ? Condition{.literal = Datum::of(pastAnyEnd)} : sum();
                result = combined(Kind::Slice, {result, from, to});
            } else {
                result = combined(Kind::Index, {result, from});
            }
            expect("]");
        }
        return result;
    }

    std::vector<Condition> listUntil(const char *closing)
    {
        std::vector<Condition> items;
        while (!accept(closing)) {
            if (!items.empty())
                expect(peek().isEmpty() ? closing : ",");
            items.push_back(disjunction());
        }
        return items;
    }

    Condition primary()
    {
        if (accept("(")) {
            Condition inner = disjunction();
            expect(")");
            return inner;
        }
        if (accept("["))
            return combined(Kind::List, listUntil("]"));
        if (accept("{"))
            return combined(Kind::List, listUntil("}"));
        if (m_next == m_tokens.size())
            throw Tr::tr("The condition ends too early.");
        const qsizetype start = m_tokens[m_next].capturedStart();
        Condition result = word(m_tokens[m_next++].captured());
        result.source =
            m_text.mid(start, m_tokens[m_next - 1].capturedEnd() - start).remove("attr.");
        return result;
    }

    Condition word(const QString &token)
    {
        static const QRegularExpression port(R"(^(in|out)(\d+)$)");
        bool isInteger = false;
        if (const int64_t integer = token.toLongLong(&isInteger); isInteger)
            return {.literal = Datum::of(integer)};
        if (token[0].isDigit())
            return {.literal = {token.toDouble()}};
        if (token.size() > 1 && token.startsWith('"'))
            return {.literal = {token.mid(1).chopped(1).toStdString()}};
        if (token.startsWith("attr."))
            return combined(Kind::Attribute, {}, token.mid(5));
        if (const auto match = port.match(token); match.hasMatch())
            return {.kind = match.captured(1) == "in" ? Kind::Input : Kind::Output,
                    .position = match.captured(2).toUInt()};
        if (const auto element = elementFromShortName(token.toStdString()))
            return {.literal = {*element}};

        const Builtin *builtin = findBuiltin(token.toStdString());
        if (!builtin)
            throw Tr::tr("“%1” is not a name that conditions know.").arg(token);
        Condition call =
            combined(Kind::Call, accept("(") ? listUntil(")") : std::vector<Condition>(), token);
        if (call.operands.size() != builtin->arity)
            throw Tr::tr("%1 takes %n argument(s).", nullptr, int(builtin->arity)).arg(token);
        call.builtin = builtin;
        return call;
    }

    QString m_text;
    std::vector<QRegularExpressionMatch> m_tokens;
    size_t m_next = 0;
};

} // namespace

Result<Condition> Condition::parse(const QString &text)
{
    try {
        return ConditionParser(text).parse();
    } catch (const QString &message) {
        return failure(message);
    }
}

} // namespace opmend
