// A parsed expression of the condition language, which docs/profiles.md describes.
#pragma once

#include "subject.h"

#include <QStringList>

namespace opmend {

struct Condition
{
    enum class Kind {
        Literal,
        Input,
        Output,
        Attribute,
        Call,
        Not,
        And,
        Or,
        Operator,
        Index,
        Slice,
        List,
        Range
    };

    /// What a condition read, for the user to see why it failed.
    struct Evidence
    {
        QStringList readings;
        ValueId tensor;
    };

    Kind kind = Kind::Literal;
    Datum literal{true};
    std::string name; ///< Of an attribute, builtin or operator.
    size_t position = 0;
    const Builtin *builtin = nullptr;
    std::vector<Condition> operands;
    QString source;

    static Result<Condition> parse(const QString &text);
    Datum evaluate(const Subject &subject, Evidence *evidence = nullptr) const;
    bool holds(const Subject &subject) const { return evaluate(subject).truth().is(true); }
};

} // namespace opmend
