#include "rulecases.h"

namespace opmend {
namespace {

std::vector<void (*)(RuleCases &)> &caseFamilies()
{
    static std::vector<void (*)(RuleCases &)> families;
    return families;
}

} // namespace

RuleCase &RuleCases::row(const QString &name, const QString &text, int opset,
                         const QString &rewrite, const QString &operators)
{
    return all.emplace_back(RuleCase{name, text, opset, rewrite, operators});
}

RuleCase &RuleCases::only(const QString &rewrite, const QString &text, const QString &operators,
                          int opset)
{
    return row(rewrite, text, opset, rewrite, operators);
}

bool registerRuleCases(void (*add)(RuleCases &))
{
    caseFamilies().push_back(add);
    return true;
}

std::vector<RuleCase> ruleCases()
{
    RuleCases cases;
    for (const auto add : caseFamilies())
        add(cases);
    return cases.all;
}

} // namespace opmend
