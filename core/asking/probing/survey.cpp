#include "survey.h"

#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "core/ops/textsyntax.h"
#include "core/rewrite/opset/modelconversion.h"
#include "probecases.h"

#include <ranges>

namespace opmend {
namespace {

std::set<ElementType> typesOf(const Model &model, const std::vector<Declaration> &side)
{
    std::set<ElementType> types;
    for (const Declaration &each : side) {
        if (!model.value(each.value).initializer)
            types.insert(each.type.element);
    }
    return types;
}

std::set<ElementType> inputTypesOf(const Model &model)
{
    return typesOf(model, model.graph(model.mainGraph()).inputs);
}

std::set<ElementType> outputTypesOf(const Model &model)
{
    return typesOf(model, model.graph(model.mainGraph()).outputs);
}

class Survey
{
public:
    Survey(Inquiry &inquiry, const Control &control)
        : m_inquiry(inquiry)
        , m_lessons(inquiry.lessons())
        , m_control(control)
        , m_setting{inquiry.target(), control.irVersion,
                    control.hasConvolution && inquiry.target() && inquiry.target()->hasHost}
    {}

    void run()
    {
        askVersions();
        const auto &cases = probeCases();
        std::vector<std::string> batch;
        size_t done = 0;
        for (const std::string &op : cases | std::views::keys) {
            // Enough to keep every core busy, and few enough to lose little when it is stopped.
            constexpr size_t batchSize = 4;
            batch.push_back(op);
            if (++done < cases.size() && batch.size() < batchSize)
                continue;
            askOperators(std::exchange(batch, {}));
            m_inquiry.examiner().cancellation().report(double(done) / double(cases.size()));
            if (m_inquiry.isOver())
                break;
        }
        // A profile with operators of its own knows more of folding than three models can show.
        if (!m_inquiry.isOver() && (!m_setting.target || m_setting.target->operators.empty()))
            askFolding();
        keepFailures();
    }

    void askContrasts()
    {
        std::vector<ProbeCase> nearest;
        for (const auto &[op, forms] : m_lessons.failed) {
            for (const MeasuredForm &each : forms | std::views::values) {
                if (const auto probe =
                        m_lessons.takesKind(each.form) ? std::nullopt : nearestCase(each.form))
                    nearest.push_back(*probe);
            }
        }
        ask(nearest);
        std::vector<ProbeCase> plain;
        for (const std::string &op : m_lessons.failed | std::views::keys) {
            if (!m_lessons.takesOperator(op) && probeCases().contains(op))
                plain.push_back(atUsualOpset(probeCases().at(op).front()));
            else if (!m_lessons.takesOperator(op) && op.find('.') != std::string::npos)
                m_lessons.surveyed.insert(op);
        }
        ask(plain);
        for (const auto &[built, answer] : m_failures) {
            m_lessons.addFault(built.specimen, {built.subject}, answer);
            if (const std::string &op = built.specimen.form(built.subject).op;
                !m_lessons.takesOperator(op))
                m_lessons.surveyed.insert(op);
        }
    }

private:
    struct Failure
    {
        BuiltCase built;
        Answer answer;
    };

    /// The small model that lacks the fewest of a form's traits.
    std::optional<ProbeCase> nearestCase(const Form &form) const
    {
        std::optional<ProbeCase> nearest;
        ptrdiff_t fewest = PTRDIFF_MAX;
        for (const ProbeCase &listed :
             probeCases().contains(form.op) ? probeCases().at(form.op) : std::vector<ProbeCase>()) {
            const ProbeCase usual = atUsualOpset(listed);
            std::vector<ProbeCase> cases = usual.variations();
            cases.insert(cases.begin(), usual);
            for (const ProbeCase &probe :
                 isAccepted(usual.opset) ? cases : std::vector<ProbeCase>()) {
                const std::optional<BuiltCase> built = buildCase(probe, m_setting);
                const auto isLacking = [&](const Trait &trait) {
                    return trait.level != Trait::Level::Detail
                           && !built->specimen.form(built->subject).has(trait);
                };
                if (const ptrdiff_t lacking =
                        built ? std::ranges::count_if(form.traits, isLacking) : fewest;
                    lacking < fewest) {
                    fewest = lacking;
                    nearest = probe;
                }
            }
        }
        return nearest;
    }

    void askVersions()
    {
        constexpr int64_t oldestIrVersion = 4;
        for (int64_t opset = oldestConvertibleOpset; opset <= newestOpset(""); ++opset)
            takesOpset(m_inquiry, m_control, opset);
        for (int64_t version = oldestIrVersion; version <= newestIrVersion(); ++version)
            takesIrVersion(m_inquiry, m_control, version);
        takesDynamicInputs(m_inquiry, m_control);
    }

    bool isAccepted(int64_t opset) const
    {
        return m_lessons.opsets.contains(opset) && m_lessons.opsets.at(opset);
    }

    /// The nearest to what exporters write, among those that are accepted and have the operator.
    ProbeCase atUsualOpset(ProbeCase probe) const
    {
        constexpr int64_t commonest = 17;
        std::vector<int64_t> opsets;
        for (const auto &[opset, takes] : m_lessons.opsets) {
            if (takes && opset >= operatorVersion(probe.op, 1))
                opsets.push_back(opset);
        }
        std::ranges::stable_sort(opsets, {},
                                 [](int64_t each) { return std::abs(each - commonest); });
        for (const int64_t opset : opsets) {
            probe.opset = opset;
            if (buildCase(probe, m_setting))
                return probe;
        }
        probe.opset = 0;
        return probe;
    }

    std::vector<ProbeCase> inOtherVersions(const ProbeCase &probe) const
    {
        std::vector<ProbeCase> all;
        std::set<int> versions{operatorVersion(probe.op, probe.opset)};
        for (const int64_t opset : {18, 20, 13, 11, 23}) {
            if (probe.varies && isAccepted(opset)
                && versions.insert(operatorVersion(probe.op, opset)).second)
                all.emplace_back(probe).opset = opset;
        }
        return all;
    }

    /// Returns those that are accepted.
    std::vector<ProbeCase> ask(const std::vector<ProbeCase> &cases)
    {
        std::vector<std::pair<ProbeCase, BuiltCase>> valid;
        std::vector<Inquiry::Query> queries;
        for (const ProbeCase &probe : cases) {
            const std::optional<BuiltCase> built =
                isAccepted(probe.opset) ? buildCase(probe, m_setting) : std::nullopt;
            if (built
                && (m_lessons.takesDynamicInputs != false
                    || dynamicAxes(built->specimen.model()).empty())) {
                valid.emplace_back(probe, *built);
                queries.push_back({built->specimen, probe.title()});
            }
        }
        const std::vector<Answer> answers = m_inquiry.askAll(queries);
        std::vector<ProbeCase> accepted;
        for (size_t i = 0; i < answers.size(); ++i) {
            const auto &[probe, built] = valid[i];
            if (answers[i].isAccepted()) {
                accepted.push_back(probe);
                m_takenInputs.merge(inputTypesOf(built.specimen.model()));
                m_takenOutputs.merge(outputTypesOf(built.specimen.model()));
            } else if (!m_inquiry.isOver()) {
                m_failures.push_back({built, answers[i]});
            }
        }
        return accepted;
    }

    /// Otherwise one form would speak for all of that version.
    void askFormsOfFailingVersions(const std::vector<ProbeCase> &versions,
                                   const std::vector<ProbeCase> &forms)
    {
        const std::vector<ProbeCase> accepted = ask(versions);
        std::vector<ProbeCase> others;
        for (const ProbeCase &version : versions) {
            const auto isIt = [&](const ProbeCase &each) {
                return each.op == version.op && each.opset == version.opset;
            };
            for (const ProbeCase &form :
                 std::ranges::any_of(accepted, isIt) ? std::vector<ProbeCase>() : forms) {
                if (form.op == version.op && form.text != version.text)
                    others.emplace_back(form).opset = version.opset;
            }
        }
        ask(others);
    }

    void askOperators(const std::vector<std::string> &ops)
    {
        std::vector<ProbeCase> listed;
        for (const std::string &op : ops) {
            for (const ProbeCase &probe : probeCases().at(op))
                listed.push_back(atUsualOpset(probe));
        }
        const std::vector<ProbeCase> accepted = ask(listed);
        std::vector<ProbeCase> varied;
        std::vector<ProbeCase> versions;
        for (const std::string &op : ops) {
            const auto first = std::ranges::find(accepted, op, &ProbeCase::op);
            const bool isTaken = first != accepted.end();
            if (isTaken)
                std::ranges::copy(first->variations(), std::back_inserter(varied));
            const ProbeCase &plain =
                isTaken ? *first : *std::ranges::find(listed, op, &ProbeCase::op);
            std::ranges::copy(inOtherVersions(plain), std::back_inserter(versions));
        }
        ask(varied);
        askFormsOfFailingVersions(versions, accepted);
        if (!m_inquiry.isOver())
            m_lessons.surveyed.insert(ops.begin(), ops.end());
    }

    bool takesGraph(const QString &graph, const QString &title)
    {
        constexpr int64_t writtenOpset = 13;
        const QString text = QString(R"(<ir_version: %1, opset_import: ["" : %2]> probe %3)")
                                 .arg(m_control.irVersion)
                                 .arg(writtenOpset)
                                 .arg(graph);
        const Model written = parseModelText(text.toStdString()).value();
        const Result<Edit> converted =
            isAccepted(writtenOpset) ? Edit::none(written) : convertOpset(written, m_control.opset);
        if (!converted)
            return false;
        // Past the lessons, since these nodes are only accepted for being folded.
        const Specimen specimen(converted->patch.after, nullptr);
        return m_inquiry.examiner()
            .ask({specimen.model(), madeUpInputs(specimen), title})
            .isAccepted();
    }

    void askFolding()
    {
        const QString reshaping = "(float[1,4,6] x) => (float[1,4,2,3] y) <int64[2] two = {0, 1}, "
                                  "int64[2] tail = {2, 3}, "
                                  "int64[3] fixed = {1, 4, 6}> { %1 head = Gather(all, two) "
                                  "shape = Concat <axis = 0> (head, tail) y = Reshape(x, shape) }";
        const bool foldsConstants =
            takesGraph(reshaping.arg("all = Identity(fixed)"), Tr::tr("A shape from constants"));
        const bool foldsShapes =
            takesGraph(reshaping.arg("all = Shape(x)"), Tr::tr("A shape from a tensor's"));
        // An operator that it refuses is the only proof that it folds before it looks.
        const QString folding = "(float[1,2] x) => (float[1,2] y) <%1> { d = %2(c) y = Add(x, d) }";
        for (const QString op :
             {"ConstantOfShape", "Sinh", "Atan", "Sign", "Round", "Softsign", "Sin", "Erf"}) {
            if (m_lessons.takesOperator(op.toStdString()))
                continue;
            m_lessons.foldsRefused = takesGraph(
                folding.arg(op == "ConstantOfShape" ? "int64[2] c = {1, 2}" : "float[2] c = {1, 2}",
                            op),
                Tr::tr("A refused operator on a constant"));
            break;
        }
        using enum Profile::Folds;
        if (!m_inquiry.isOver())
            m_lessons.folds = foldsShapes ? Shapes : (foldsConstants ? Constants : Nothing);
    }

    /// A type that no model could have at its edge says nothing of an operator, nor does a
    /// failure of a node that has worked between others.
    void keepFailures()
    {
        for (const auto &[built, answer] : m_failures) {
            const Model &model = built.specimen.model();
            for (const ElementType type :
                 m_inquiry.isOver() ? std::set<ElementType>() : inputTypesOf(model))
                m_lessons.inputTypes[type] = m_takenInputs.contains(type);
            if (!m_lessons.takesExactly(built.specimen.form(built.subject))
                && std::ranges::includes(m_takenInputs, inputTypesOf(model))
                && std::ranges::includes(m_takenOutputs, outputTypesOf(model)))
                m_lessons.addFault(built.specimen, {built.subject}, answer);
        }
    }

    Inquiry &m_inquiry;
    Lessons &m_lessons;
    Control m_control;
    ProbeSetting m_setting;
    std::vector<Failure> m_failures;
    std::set<ElementType> m_takenInputs;
    std::set<ElementType> m_takenOutputs;
};

} // namespace

void surveyToolchain(Inquiry &inquiry, const Control &control)
{
    Survey(inquiry, control).run();
}

void tryContrasts(Inquiry &inquiry, const Control &control)
{
    Survey(inquiry, control).askContrasts();
}

} // namespace opmend
