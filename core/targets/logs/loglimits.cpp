#include "loglimits.h"

#include "core/ops/operators.h"

#include <QRegularExpression>

namespace opmend {
namespace {

/// In `expression`, "#" stands for a whole number, which it captures.
QRegularExpression limitWording(QString expression)
{
    return QRegularExpression(expression.replace('#', R"((?<![\d.])(\d{1,2})(?!\d|\.\d))"),
                              QRegularExpression::CaseInsensitiveOption);
}

/// "Must be above 12" says what is wanted; "is above 12" and "must not be above 12" what is wrong.
bool statesDemand(const QString &text, const QRegularExpressionMatch &match)
{
    static const QRegularExpression demand = limitWording(
        R"((?:\b(?:must|should|needs?|ha(?:s|ve) to|requir\w+|expect\w*|only|assert\w*|check failed|use|(?<!not |n't )support\w*)\b|需要|必须|[仅只]支持))"
        R"((?:(?!\b(?:not|no|but|got)\b)[^,;]){0,40}$)");
    static const QRegularExpression approval =
        limitWording(R"(^\W*(?:is |are )?(?:required|expected|needed|supported))");
    return text.left(match.capturedStart()).contains(demand)
           || text.mid(match.capturedEnd()).contains(approval);
}

/// A comparison, and what is demanded if the text wants it and if the text objects to it.
QString comparisonIn(const QString &text)
{
    static const QString gap = R"((?: ?(?:the|onnx|opset|ir|rank|version|of)[ _]?)*\W{0,2})";
    static const QString more = "(?:greater|higher|newer|larger|later|more) than";
    static const QString less = "(?:less|lower|older|smaller|earlier|fewer) than";
    static const std::vector<std::tuple<QRegularExpression, QString, QString>> comparisons{
        {limitWording("(?:<=|≤|小于等于|" + less + " or equal to)" + gap + '#'), "<= ", "> "},
        {limitWording("(?:>=|≥|大于等于|" + more + " or equal to)" + gap + '#'), ">= ", "< "},
        {limitWording("#(?: or| and) (?:lower|older|earlier|below|less)"), "<= ", "> "},
        {limitWording("#(?: or| and) (?:higher|newer|later|above|greater)"), ">= ", "< "},
        {limitWording("(?:<|小于|低于|below|" + less + ')' + gap + '#'), "< ", ">= "},
        {limitWording(R"((?:(?<![-=\w])>|大于|高于|超过|above|exceeds?|)" + more + ')' + gap + '#'),
         "> ", "<= "},
    };
    for (const auto &[wording, ifWanted, ifRefused] : comparisons) {
        if (const QRegularExpressionMatch match = wording.match(text); match.hasMatch())
            return (statesDemand(text, match) ? ifWanted : ifRefused) + match.captured(1);
    }
    return {};
}

QString rangeIn(const QString &text)
{
    static const QRegularExpression range = limitWording(
        R"((?|between #(?: and )#|# ?(?:to|through|-|~|\.\.|到|至) ?(?:opset ?)?#|(?:range|in) \[#, ?#\]))");
    const QRegularExpressionMatch match = range.match(text);
    if (!match.hasMatch() || match.captured(1).toInt() >= match.captured(2).toInt()
        || !statesDemand(text, match))
        return {};
    return "in " + match.captured(1) + ".." + match.captured(2);
}

QString extremesIn(const QString &text)
{
    static const QString gap =
        R"((?:[ _-]?(?:fully|supported|allowed|onnx|opset|ir|rank|version|is|of|支持|版本|为|到))*\W{0,3})";
    static const QRegularExpression upper = limitWording(
        R"((?:\b(?:max(?:imum|imal)?|highest|latest|newest|at most|up to|till|until)|最高|最大))"
        + gap + '#');
    static const QRegularExpression lower =
        limitWording(R"((?:\b(?:min(?:imum|imal)?|lowest|oldest|at least)|最低|最小))" + gap + '#');
    const QString most = upper.match(text).captured(1);
    const QString least = lower.match(text).captured(1);
    if (most.isEmpty())
        return least.isEmpty() ? least : ">= " + least;
    return least.isEmpty() ? "<= " + most : "in " + least + ".." + most;
}

QString choicesIn(const QString &text)
{
    static const QRegularExpression choices = limitWording(
        R"((?:\b(?:please (?:use|(?:re-?)?export(?: the| it)?|set)|only|must|should|needs?|ha(?:s|ve) to|requires?|expect(?:s|ed)|(?<!not )supported(?= \w+s\b| \w+ versions))|需要|必须|[仅只]支持))"
        R"((?:[ _]?(?:supports?|supported|be|to|an?|have|models?|with|onnx|opsets?|ir|rank|of|versions?|is|are|为))*[\s:=\[({]*)"
        R"((?<list>#(?:-?D)?(?:(?:, ?|/|,? or |,? and |、|或)#(?:-?D)?)*))");
    static const QRegularExpression number = limitWording("#");
    QStringList numbers;
    for (const auto &match : number.globalMatch(choices.match(text).captured("list")))
        numbers += match.captured();
    return numbers.isEmpty() ? QString() : "in {" + numbers.join(", ") + '}';
}

/// The right half of a condition, such as "<= 12".
QString boundIn(const QString &text)
{
    for (const auto read : {rangeIn, extremesIn, comparisonIn, choicesIn}) {
        if (QString bound = read(text); !bound.isEmpty())
            return bound;
    }
    return {};
}

enum class Side { Inputs, Outputs, Both };

Side sideIn(const QString &text)
{
    static const QRegularExpression input = limitWording(R"(\binputs?\b)");
    static const QRegularExpression output = limitWording(R"(\boutputs?\b)");
    if (text.contains(input) == text.contains(output))
        return Side::Both;
    return text.contains(input) ? Side::Inputs : Side::Outputs;
}

} // namespace

QString statedVersionLimit(const QString &text, const QString &quantity)
{
    const QString bound = boundIn(text);
    return bound.isEmpty() ? bound : quantity + ' ' + bound;
}

QString statedRankLimit(const QString &text)
{
    const QString bound = boundIn(text);
    if (bound.isEmpty())
        return {};
    const Side side = sideIn(text);
    // Operands such as axes have a low rank whatever the data's is.
    if (!bound.startsWith('<'))
        return (side == Side::Outputs ? "rank(out0) " : "rank(in0) ") + bound;
    if (side == Side::Both)
        return "rank(inputs) " + bound + " and rank(outputs) " + bound;
    return (side == Side::Outputs ? "rank(outputs) " : "rank(inputs) ") + bound;
}

QString statedTypeLimit(const QString &text)
{
    static const QString type = R"(\b(u?int\d+|bool|double|b?float(?:16|64))\b)";
    static const QRegularExpression refusal = limitWording(
        R"((?|(?:unsupported|not support\w*)(?: (?:onnx|input|output|tensor|data|element|d?type))*[\s:='"(]+)"
        + type + '|' + type + R"(\W+(?:\w+ ){0,3}(?:not support|unsupported)))");
    QString name = refusal.match(text).captured(1).toLower();
    if (name.isEmpty())
        return {};
    name.replace("double", "f64").replace("float", "f").replace("uint", "u").replace("int", "i");
    // The inputs after the first are often indices or shapes, whose type nobody can choose.
    const QString ofInputs = "type(in0) != " + name;
    const QString ofOutputs = "type(outputs) != " + name;
    if (sideIn(text) == Side::Both)
        return ofInputs + " and " + ofOutputs;
    return sideIn(text) == Side::Inputs ? ofInputs : ofOutputs;
}

QStringList listedOperators(const QString &text)
{
    static const QRegularExpression advice = limitWording(
        R"(\b(?:use|try|replace|consider|(?<!not |not yet |not currently )supported(?: \w+)?(?::| are))(?!\w))");
    static const QRegularExpression word(R"((?<![\w/\\])(?!Not [A-Za-z])[A-Z]\w+(?![\w/\\]))");
    static const QRegularExpression separator = limitWording(R"(^(?:\W|\d|and|or|onnx)*$)");
    const QString refusal = text.left(text.indexOf(advice));
    QStringList ops;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(refusal)) {
        if (!operatorInfo(match.captured().toStdString(), "", 1))
            continue;
        QString between = refusal.mid(end, match.capturedStart() - end);
        if (!ops.isEmpty() && !between.remove(word).contains(separator))
            break;
        ops += match.captured();
        end = match.capturedEnd();
    }
    return ops;
}

bool callsMissing(const QString &text, const QString &attribute)
{
    return text.contains(limitWording(
        QString(
            R"(\b%1\W*(?:attribute )?(?:is )?(?:missing|not (?:found|set|present|given|specified))\W*$)"
            R"(|missing(?: required)?(?: attribute)?\W+%1\W*(?:attribute\W*)?$)")
            .arg(QRegularExpression::escape(attribute))));
}

} // namespace opmend
