#include "operatorfacts.h"

#include "core/ops/operators.h"
#include "core/transforms/standing.h"
#include "induction.h"

#include <ranges>

namespace opmend {
namespace {

using MeasuredForms = std::vector<const MeasuredForm *>;

MeasuredForms formsIn(const std::map<std::string, std::map<QString, MeasuredForm>> &all,
                      const std::string &op)
{
    MeasuredForms forms;
    if (all.contains(op)) {
        for (const MeasuredForm &each : all.at(op) | std::views::values)
            forms.push_back(&each);
    }
    return forms;
}

QString conjunctionOf(const std::vector<Trait> &traits)
{
    QStringList conditions;
    std::ranges::transform(traits, std::back_inserter(conditions), &Trait::condition);
    return conditions.isEmpty() ? "true" : conditions.join(" and ");
}

class FactFinder
{
public:
    FactFinder(const Lessons &lessons, const Profile *parent, const std::string &op)
        : m_lessons(lessons)
        , m_op(op)
        , m_taken(formsIn(lessons.taken, op))
        , m_failed(formsIn(lessons.failed, op))
        , m_isListed(parent && parent->operators.contains(op))
    {
        if (m_isListed)
            m_inherited = parent->operators.at(op).verdict;
        else if (parent)
            m_inherited = (isCustom() ? parent->custom : parent->unlisted).verdict;
    }

    OperatorFacts facts() &&
    {
        const bool isSurveyed = m_lessons.surveyed.contains(m_op);
        // One form is too little to overrule a profile that lists the operator.
        const bool isRefused =
            isSurveyed && m_taken.empty() && (!m_isListed || m_failed.size() > 1);
        if (isRefused)
            refuseOperator();
        else if (isSurveyed && isDisproved(m_inherited))
            acceptOperator();
        else
            exemptTakenForms();
        if (!isRefused) {
            addRulesForFailures();
            addRulesForHost();
        }
        // Rules need an entry to belong to.
        if (m_facts != OperatorFacts() && !m_facts.verdict && !m_isListed)
            m_facts.verdict = m_inherited;
        m_facts.isNonstandard = m_facts.verdict && !isCustom() && !operatorInfo(m_op, "", 1);
        return m_facts;
    }

private:
    bool isCustom() const { return m_op.find('.') != std::string::npos; }

    /// A converter may take an operator for which the host has no kernel.
    bool isDisproved(Verdict verdict, const MeasuredForm &form) const
    {
        const bool isOnDevice = form.isPlaced && form.treatment == Treatment::Runs;
        if (verdict == Verdict::Fallback)
            return isOnDevice;
        return verdict == Verdict::Unknown
               || (verdict == Verdict::Unsupported && form.treatment == Treatment::Runs);
    }

    bool isDisproved(Verdict verdict) const
    {
        return std::ranges::any_of(
            m_taken, [&](const MeasuredForm *each) { return isDisproved(verdict, *each); });
    }

    /// The values of a small model may be of a kind that a real one never has there.
    Verdict verdictOnWrongResult() const
    {
        return m_lessons.surveyed.contains(m_op) ? Verdict::Doubtful : Verdict::Unsupported;
    }

    void refuseOperator()
    {
        if (m_failed.empty() || m_inherited == Verdict::Unsupported
            || std::ranges::all_of(m_failed, isForeseen))
            return;
        m_facts.verdict = Verdict::Unsupported;
        if (std::ranges::count(m_failed, Treatment::Miscomputed, &MeasuredForm::treatment)
            == std::ssize(m_failed)) {
            m_facts.code = Code::WrongResult;
            m_facts.verdict = verdictOnWrongResult();
        }
    }

    void acceptOperator()
    {
        m_facts.verdict = Verdict::Supported;
        m_replacesEntry = true;
        std::set<QString> types;
        for (const MeasuredForms *forms : {&m_taken, &m_failed}) {
            for (const MeasuredForm *each : *forms) {
                if (const Trait &first = each->form.traits.front();
                    first.condition.startsWith("type(in0) == "))
                    types.insert(first.condition.section(' ', -1));
            }
        }
        if (!types.empty())
            m_facts.rules.push_back(
                {"type(in0) in {" + QStringList(types.begin(), types.end()).join(", ") + '}',
                 Verdict::Unknown, Code::TypeUnsupported});
    }

    void exemptTakenForms()
    {
        const Codes ofOperator{Code::OperatorUnknown, Code::OperatorUnsupported,
                               Code::OperatorFallback};
        for (const MeasuredForm *each : m_taken) {
            if (m_inherited == Verdict::Unknown && each->predictions.empty())
                m_facts.exemptions.emplace(each->form.condition(), Code::OperatorUnknown);
            for (const Finding &prediction : each->predictions) {
                // No trait says which of the sizes are dynamic.
                const bool isUntested =
                    (each->form.isDynamic && !prediction.code.isAmong(ofOperator))
                    || prediction.code.isAmong({Code::RuleUndecided, Code::PostProcessing})
                    || (prediction.code == Code::WrongResult && !each->hasRightValues);
                if (!isUntested && isDisproved(prediction.verdict, *each))
                    m_facts.exemptions.emplace(prediction.code == Code::SizeUnsupported
                                                   ? conjunctionOf(each->form.traits)
                                                   : each->form.condition(),
                                               prediction.code);
            }
        }
    }

    static bool isForeseen(const MeasuredForm *form)
    {
        return std::ranges::any_of(form->predictions, isRefusal);
    }

    void addOnce(const OperatorFacts::Rule &rule)
    {
        if (std::ranges::count(m_facts.rules, rule) == 0)
            m_facts.rules.push_back(rule);
    }

    void addRule(const InducedRule &rule, Verdict verdict)
    {
        QString condition = conjunctionOf(rule.traits);
        // With what is folded known, a constant is what this toolchain takes for one.
        if (m_lessons.folds)
            condition.replace("computable(", "const(");
        const bool isSingle = rule.traits.size() == 1;
        QString require = isSingle ? "not " + condition : "not (" + condition + ')';
        if (isSingle && condition.startsWith("not "))
            require = condition.mid(4);
        else if (isSingle && condition.count(" == ") == 1)
            require = condition.replace(" == ", " != ");
        Code code = rule.traits.empty() ? Code::FormUnsupported : rule.traits.front().code;
        if (rule.treatment == Treatment::Miscomputed)
            code = Code::WrongResult;
        else if (rule.traits.size() > 3)
            code = Code::FormUnsupported;
        addOnce(
            {require, rule.isContradicted ? std::min(verdict, Verdict::Doubtful) : verdict, code});
        if (!rule.measuredRange.isEmpty() && verdict == Verdict::Unsupported)
            addOnce(
                {rule.measuredRange + " or " + condition, Verdict::Unknown, Code::SizeUnsupported});
        doubtSymbolicInputs(rule);
    }

    /// Where data was refused for an input, and sizes were not tried, they are not known to work.
    void doubtSymbolicInputs(const InducedRule &rule)
    {
        for (const Trait &trait : rule.traits) {
            if (!m_replacesEntry || !trait.condition.startsWith("not symbolic("))
                continue;
            const Trait isSymbolic{trait.condition.mid(4)};
            const auto hasIt = [&](const MeasuredForm *each) { return each->form.has(isSymbolic); };
            const OperatorFacts::Rule doubt{
                QString("computable%1 or not symbolic%1")
                    .arg(isSymbolic.condition.mid(QString("symbolic").size())),
                Verdict::Unknown, Code::InputNotConstant};
            if (std::ranges::none_of(m_taken, hasIt) && std::ranges::none_of(m_failed, hasIt))
                addOnce(doubt);
        }
    }

    void addRulesForFailures()
    {
        MeasuredForms failing = m_failed;
        if (!m_replacesEntry)
            std::erase_if(failing, isForeseen);
        std::vector<const Form *> working;
        for (const MeasuredForm *each : m_taken)
            working.push_back(&each->form);
        for (const InducedRule &rule : induceRules(failing, working))
            addRule(rule, rule.treatment == Treatment::Miscomputed ? verdictOnWrongResult()
                                                                   : Verdict::Unsupported);
    }

    void addRulesForHost()
    {
        MeasuredForms onHost;
        std::vector<const Form *> onDevice;
        for (const MeasuredForm *each : m_taken) {
            const bool isKnown =
                !m_replacesEntry
                && std::ranges::any_of(each->predictions, [](const Finding &finding) {
                       return finding.verdict == Verdict::Fallback
                              || finding.verdict == Verdict::Unsupported;
                   });
            if (each->treatment == Treatment::OnHost && !isKnown)
                onHost.push_back(each);
            else if (each->treatment == Treatment::Runs && each->isPlaced)
                onDevice.push_back(&each->form);
        }
        if (onDevice.empty() && !onHost.empty() && m_lessons.surveyed.contains(m_op)) {
            m_facts.rules.push_back({"false", Verdict::Fallback, Code::OperatorFallback});
            return;
        }
        for (const InducedRule &rule : induceRules(onHost, onDevice))
            addRule(rule, Verdict::Fallback);
    }

    const Lessons &m_lessons;
    const std::string &m_op;
    MeasuredForms m_taken;
    MeasuredForms m_failed;
    bool m_isListed;
    Verdict m_inherited = Verdict::Unknown;
    bool m_replacesEntry = false;
    OperatorFacts m_facts;
};

} // namespace

std::map<std::string, OperatorFacts> operatorFactsFrom(const Lessons &lessons,
                                                       const Profile *parent)
{
    std::map<std::string, OperatorFacts> all;
    for (const auto *forms : {&lessons.taken, &lessons.failed}) {
        for (const std::string &op : *forms | std::views::keys) {
            if (OperatorFacts facts = FactFinder(lessons, parent, op).facts();
                facts != OperatorFacts() && !op.empty())
                all[op] = std::move(facts);
        }
    }
    return all;
}

} // namespace opmend
