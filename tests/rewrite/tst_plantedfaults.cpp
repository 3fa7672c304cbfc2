#include "rulecases.h"

#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/application.h"
#include "core/rewrite/registry.h"
#include "core/runtime/verify/changes.h"
#include "tests/support/judge.h"
#include "tests/support/support.h"

#include <random>
#include <ranges>

namespace opmend {

/// Spoils what each rule writes, in the ways that a rule goes wrong. Whatever an independent judge
/// can tell from the original must fail. OPMEND_MUTANTS sets how many faults each case gets.
class PlantedFaultsTest : public QObject
{
    Q_OBJECT

    using Fault = std::function<void(Transaction &)>;

    static void addOperatorFaults(const Model &model, NodeId id, std::vector<Fault> &faults)
    {
        static const std::map<std::string, std::string> confused{{"Add", "Sub"},
                                                                 {"Sub", "Add"},
                                                                 {"Mul", "Add"},
                                                                 {"Div", "Mul"},
                                                                 {"Max", "Min"},
                                                                 {"Min", "Max"},
                                                                 {"Greater", "Less"},
                                                                 {"Less", "LessOrEqual"},
                                                                 {"And", "Or"},
                                                                 {"Or", "Xor"},
                                                                 {"Sigmoid", "Tanh"},
                                                                 {"Tanh", "Softsign"},
                                                                 {"Relu", "Abs"},
                                                                 {"Floor", "Round"},
                                                                 {"Not", "Identity"},
                                                                 {"Neg", "Identity"},
                                                                 {"Exp", "Softplus"},
                                                                 {"ReduceMean", "ReduceMax"},
                                                                 {"ReduceSum", "ReduceMean"},
                                                                 {"Erf", "Tanh"},
                                                                 {"Softmax", "LogSoftmax"},
                                                                 {"HardSwish", "Relu"},
                                                                 {"Gelu", "Relu"}};
        const auto change = [&](const std::function<void(Node &)> &spoil) {
            Node node = model.node(id);
            spoil(node);
            faults.emplace_back([=](Transaction &edit) { edit.updateNode(id, node); });
        };
        const Node &node = model.node(id);
        if (confused.contains(node.op))
            change([](Node &each) { each.op = confused.at(each.op); });
        if (node.is("Sub") || node.is("Div") || node.is("Where")
            || (node.is("Concat") && node.input(1)))
            change([](Node &each) { std::swap(each.inputs.end()[-1], each.inputs.end()[-2]); });
        for (size_t i = 0; i < node.attributes.size(); ++i) {
            if (node.attributes[i].as<float>())
                change([&](Node &each) { std::get<float>(each.attributes[i].content) += 0.05F; });
            if (node.attributes[i].name == "axis")
                change([&](Node &each) { std::get<int64_t>(each.attributes[i].content) ^= 1; });
        }
    }

    static void addConstantFaults(const Model &model, NodeId id, std::vector<Fault> &faults)
    {
        const Node &node = model.node(id);
        for (size_t i = 0; i < node.inputs.size(); ++i) {
            const TensorPtr stored = storedTensor(model, node.input(i));
            std::vector<double> values =
                stored ? must(readElements(*stored)).reals() : std::vector<double>();
            if (values.empty() || std::abs(values.back()) > 1e6)
                continue;
            values.back() += isFloatingPoint(stored->element) ? 0.1 : -1;
            if (const TensorPtr spoilt = numericTensor(stored->element, stored->dims, values)) {
                faults.emplace_back([=, graph = node.graph](Transaction &edit) {
                    const ValueId planted = edit.addValue(graph, edit.uniqueName("planted"));
                    edit.insertNode(
                        graph,
                        {.op = "Constant", .outputs = {planted}, .attributes = {{"value", spoilt}}},
                        id);
                    edit.setInput(id, i, planted);
                });
            }
        }
    }

    static QString familyOf(const Rewrite &rewrite)
    {
        if (!rewrite.rule())
            return "passes";
        if (rewrite.id().startsWith("decompose"))
            return "decompositions";
        return rewrite.rule()->group ? "simplifications" : "legalizations";
    }

private slots:
    void noneIsVerified()
    {
        const auto perCase = size_t(std::max(qEnvironmentVariableIntValue("OPMEND_MUTANTS"), 1));
        std::map<QString, int> caught;
        QStringList missed;
        uint32_t seed = 0;
        for (const RuleCase &each : ruleCases()) {
            const Rewrite &rewrite = *findRewrite(each.rewrite);
            if (each.damage || rewrite.exactness() != Exactness::Exact)
                continue;
            const Model model = withInferredOutputs(graph(each.text, each.opset));
            const Edit right = must(applyRewrite(
                rewrite, diagnose(model, {each.target.isEmpty() ? nullptr : builtIn(each.target)}),
                rewrite.rule() ? std::vector{producerOf(model, "y")} : std::vector<NodeId>()));
            std::vector<Fault> faults;
            for (const NodeId id : Changes::between(model, right.patch.after, true).nodes) {
                addOperatorFaults(right.patch.after, id, faults);
                addConstantFaults(right.patch.after, id, faults);
            }
            std::ranges::shuffle(faults, std::mt19937(++seed));
            for (const Fault &fault : faults | std::views::take(perCase)) {
                Transaction spoiling(right.patch.after);
                fault(spoiling);
                Edit wrong = right;
                wrong.patch.after = std::move(spoiling).commit({}).after;
                const Verification::Status status = verifyEdit(wrong).status;
                // A loop that does not end cannot be told from a slow one, but must not pass.
                if (status == Verification::Status::Failed)
                    ++caught[familyOf(rewrite)];
                else if (const QString seen = judgedDifference(model, wrong.patch.after, seed);
                         !seen.isEmpty()
                         && (seen != judgedEndless || status == Verification::Status::Passed))
                    missed += each.name + ": " + seen;
            }
        }
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join('\n')));
        for (const char *family :
             {"decompositions", "simplifications", "legalizations", "passes"}) {
            qInfo("%s: %d caught", family, caught[family]);
            QVERIFY2(caught[family] >= 3, family);
        }
    }
};

OPMEND_TEST(PlantedFaultsTest)

} // namespace opmend

#include "tst_plantedfaults.moc"
