// A small model for each rule and pass, on which it is proved in ONNX Runtime.
#pragma once

#include "core/model/transaction.h"

#include <QString>

#include <functional>

namespace opmend {

struct RuleCase
{
    QString name;
    /// For `graph`. A rule is applied to the node that gives `y`, and a pass to the whole.
    QString text;
    int opset = 18;
    /// With "decompose", the case also counts for the rule of that operator.
    QString rewrite = "decompose";
    /// What remains. If empty, the operator that gives `y` must be gone.
    QString operators;

    QString target;
    /// For a repair: breaks the model first. The result is held against the unbroken one.
    std::function<void(Transaction &)> damage;
};

/// What each file in `cases/` adds to.
struct RuleCases
{
    std::vector<RuleCase> all;

    RuleCase &row(const QString &name, const QString &text, int opset = 18,
                  const QString &rewrite = "decompose", const QString &operators = {});
    /// For a rewrite with one case, which is named after it.
    RuleCase &only(const QString &rewrite, const QString &text, const QString &operators,
                   int opset = 18);
};

bool registerRuleCases(void (*add)(RuleCases &));

#define OPMEND_RULE_CASES(function) const bool registered##function = registerRuleCases(function);

std::vector<RuleCase> ruleCases();

} // namespace opmend
