// A toolchain described as data: its operators, rules, patterns and log messages.
#pragma once

#include "core/match/pattern.h"

#include <QMap>
#include <QRegularExpression>

#include <unordered_map>

namespace opmend {

/// A verdict with its reason.
struct Ruling
{
    Verdict verdict = Verdict::Supported;
    QString id;
    FindingCode code;
    QString why;
    QString citation;
    QString place; ///< "file:line"
};

struct TargetRule : Ruling
{
    Condition when;
    Condition require;

    /// False too where that cannot be told.
    bool isBrokenBy(const Subject &subject) const
    {
        return when.holds(subject) && require.evaluate(subject).truth().is(false);
    }
};

/// A form of an operator of which findings with one code are not true.
struct Exemption
{
    Condition when;
    FindingCode code;
};

struct OperatorEntry : Ruling
{
    std::vector<TargetRule> rules;
    bool isNonstandard = false; ///< The toolchain knows it even where the model's opset does not.
    std::vector<Exemption> exemptions;

    bool exempts(const Subject &subject, const Ruling &ruling) const
    {
        return std::ranges::any_of(exemptions, [&](const Exemption &each) {
            return each.code == ruling.code && each.when.holds(subject);
        });
    }
};

struct PatternRuling : Ruling
{
    Pattern pattern;
    QStringList marks;
    bool marksDownstream = false;
};

/// A regular expression, with a run of plain characters that every match holds.
struct LinePattern
{
    QRegularExpression expression;
    QByteArray needle;
};

/// What tells one toolchain's logs from others.
struct LogSign : LinePattern
{
    QString toolchain; ///< The name that it proves; empty if only the profile has one.
};

struct LogMessage : Ruling
{
    LinePattern match;
    std::optional<QRegularExpression> near;
    QString stage;
    /// Opmend's own findings that are its likely cause: those of one code, or all that are invalid.
    std::optional<FindingCode> pointsTo;
    bool pointsToInvalid = false;
    bool isWrapper = false; ///< It only passes on a failure that other lines explain.
    /// What the message shows that the toolchain demands of every node of `ops` or, without any, of
    /// the model: a condition in which groups are still to be filled in.
    QString require;
    QStringList ops;
};

/// Words that tell the kind of a fault in a message that is otherwise unknown.
struct LogHint : Ruling
{
    QRegularExpression match;
};

/// How logs speak, whoever wrote them.
struct LogWording
{
    using Expressions = std::vector<QRegularExpression>;

    std::vector<QByteArray> alarms; ///< Only lines that hold one of these are looked at.
    Expressions failures;
    Expressions complaints;
    Expressions harmless;
    Expressions wrappers;
    Expressions absences;
    std::vector<LinePattern> successes;
    std::vector<LogHint> hints;
    std::vector<LogSign> tools; ///< Those without a profile.
};

/// What one toolchain accepts; docs/profiles.md describes each part.
struct Profile
{
    enum class Folds { Nothing, Constants, Shapes };

    QString id;
    QStringList lineage; ///< Its ID, then those that it inherits from.
    QString name;
    QString version;
    QString confidence;
    QString about;
    QString file;
    QString configDialect;
    QString handoverFormat; ///< Which toolchain's files a hand-over writes; empty for none.
    QString chip;           ///< As those files name it.
    QMap<QString, QString> sources;
    QStringList warnings; ///< Likely mistakes that do not keep it from working.
    bool isAbstract = false;
    bool hasHost = true; ///< It drives a device beside a host, so cutting the model is a remedy.

    bool quantizes = false; ///< Its device computes on integers, with one scale for a tensor.
    Folds folds = Folds::Nothing;
    bool foldsRefused = false;
    Condition neverFolds{.literal = {false}};
    bool inlinesFunctions = true;
    bool ignoresDomains = false;

    OperatorEntry unlisted;
    OperatorEntry custom;
    std::unordered_map<std::string, OperatorEntry> operators;
    std::vector<TargetRule> modelRules;
    std::vector<TargetRule> inputRules;
    std::vector<TargetRule> outputRules;
    std::vector<TargetRule> initializerRules;
    std::vector<TargetRule> nodeRules;
    std::vector<PatternRuling> patterns;
    std::vector<LogSign> recognisers; ///< The inherited ones first.
    std::vector<LogMessage> messages;
    std::vector<LinePattern> releases;
    LogWording wording;

    bool isBuiltIn() const { return file.startsWith(':'); }
    const OperatorEntry &entryFor(const Node &node) const
    {
        const auto found = operators.find(ignoresDomains ? node.op : node.qualifiedOp());
        if (found != operators.end())
            return found->second;
        return isStandardDomain(node.domain) ? unlisted : custom;
    }
};

using ProfilePtr = std::shared_ptr<const Profile>;

} // namespace opmend
