#include "tests/support/support.h"

#include "core/editing/literals.h"
#include "core/io/elements.h"
#include "core/io/files/load.h"
#include "core/model/queries.h"
#include "core/session/history.h"

#include <random>

namespace opmend {

class HandEditsTest : public QObject
{
    Q_OBJECT

    static Model edited(const Model &model, const Command &command)
    {
        return must(perform(model, {command})).edit.patch.after;
    }

    static QString branching()
    {
        return R"((float[4] x, bool c, float[4] w_k) => (float[4] y) { a = Relu(x) b = Mul(a, w_k) s, t = Split <num_outputs = 2> (b)
            y = If <then_branch = t () => (float[4] p) { p = Add(x, b) }, else_branch = e () => (float[4] q) { q = Concat <axis = 0> (t, s) }> (c) })";
    }

    static Command randomCommand(const Model &model, std::mt19937 &random)
    {
        const auto any = [&](const auto &items) {
            return items.empty() ? typename std::decay_t<decltype(items)>::value_type()
                                 : items[random() % items.size()];
        };
        const NodeId node = any(model.allNodes());
        const ValueId value = any(model.allValues());
        const QString op =
            any(QStringList{"Relu", "Add", "Softmax", "Concat", "Reshape", "my.Own"});
        const QString name = "n" + QString::number(random());
        return any(Commands{{"add-node", op, {}, {value}},
                            {"insert-node", op, {}, {value}},
                            {"edit-node", op, {node}},
                            {"edit-node", {}, {node}, {}, {{"attribute axis", "0"}}},
                            {"delete", {}, {node}},
                            {"bypass", {}, {node}},
                            {"connect", "1", {node}, {value}},
                            {"substitute", {}, {}, {value, any(model.allValues())}},
                            {"rename-node", name, {node}},
                            {"rename-tensor", name, {}, {value}},
                            {"add-output", {}, {}, {value}},
                            {"remove-output", {}, {}, {value}},
                            {"make-input", {}, {}, {value}},
                            {"set-constant", "1", {}, {value}},
                            {"retype", "int32[n]", {}, {value}},
                            {"remove-input", {}, {}, {value}},
                            {"set-element", "0", {}, {value}, {{"index", "0"}}},
                            {"set-import", {}, {}, {}, {{"version", "13"}}}});
    }

private slots:
    void replacingAnOperatorCarriesInputsAndAttributes()
    {
        const Model model = graph(
            "(float[2,3] x) => (float[2,1] y) { y = ReduceMean <axes = [1], keepdims = 1> (x) }",
            14);
        const Model summed = edited(model, {"edit-node", "ReduceSum", {producerOf(model, "y")}});
        const Node &node = summed.node(producerOf(summed, "y"));
        QCOMPARE(analyse(summed).fact(node.input(1)).integers(), std::vector<int64_t>{1});
        QCOMPARE(node.attributes.size(), 1);
        QCOMPARE(codesOf(analyse(summed).findings), "");
        const Model back = edited(summed, {"edit-node", "ReduceMax", {producerOf(model, "y")}});
        QCOMPARE(back.node(producerOf(back, "y")).attributeOr("axes", Attribute::Ints()),
                 Attribute::Ints{1});
    }

    void literalsTakeTheTypeThatTheOperatorNeeds()
    {
        const Model model = graph("(float16[4] x) => (float16[4] y) { y = Relu(x) }");
        const auto typeOfLiteral = [&](const QString &op, const QString &text) {
            const Model after =
                edited(model, {"add-node", op, {}, {valueNamed(model, "x")}, {{"input 1", text}}});
            return display(after.value(after.initializers(after.mainGraph()).at(0))
                               .initializer->type()
                               .text());
        };
        QCOMPARE(typeOfLiteral("Mul", "2"), "float16[]");
        QCOMPARE(typeOfLiteral("Pow", "=2"), "float16[]");
        QCOMPARE(typeOfLiteral("Reshape", "=[2, -1]"), "int64[2]");
        QCOMPARE(typeOfLiteral("Gather", "=int32 [[0], [1]]"), "int32[2,1]");
    }

    void outputsKeepTheirNames()
    {
        const Model model = graph("(float[4] x) => (float[4] y) { a = Relu(x) y = Neg(a) }");
        const Model inserted = edited(model, {"insert-node", "Abs", {}, {valueNamed(model, "y")}});
        QCOMPARE(operatorsOf(inserted), "Relu Neg Abs");
        QCOMPARE(inserted.node(producerOf(inserted, "y")).op, "Abs");
        const Model bypassed = edited(model, {"bypass", {}, {producerOf(model, "y")}});
        QCOMPARE(bypassed.node(producerOf(bypassed, "y")).op, "Relu");
        QCOMPARE(operatorsOf(edited(bypassed, {"bypass", {}, {producerOf(bypassed, "y")}})),
                 "Identity");
    }

    void noStaleShapeSurvives()
    {
        const Model model = graph("(float[2,3] x) => (float[3,2] y) <float[3,2] t, float[3,2] u> { "
                                  "t = Transpose(x) u = local.Odd(t) y = Relu(t) }");
        const Model after = edited(model, {"retype", "float16[n,5]", {}, {valueNamed(model, "x")}});
        const Analysis analysis = analyse(after);
        QCOMPARE(analysis.declared.at(valueNamed(after, "y")).text(), "float16[5,n]");
        QCOMPARE(analysis.declared.at(valueNamed(after, "t")).text(), "float16[5,n]");
        QCOMPARE(analysis.declared.at(valueNamed(after, "u")).text(), "?");
    }

    void renamesReachIntoSubgraphsAndStillVerify()
    {
        const Model model = graph(branching());
        const Proposal step =
            must(perform(model, {{"rename-tensor", "/in put", {}, {valueNamed(model, "x")}},
                                 {"rename-tensor", "out", {}, {valueNamed(model, "y")}}}));
        QCOMPARE(codesOf(analyse(must(decodeModel(bytesOf(step.edit.patch.after)))).findings), "");
        QCOMPARE(verifyOnRequest(step.edit).statusId(), "passed");
    }

    void anInvalidResultIsMarkedAndAnImpossibleEditRefused()
    {
        const Model model = graph(branching());
        const NodeId relu = producerOf(model, "a");
        QCOMPARE(codesOf(analyse(edited(model, {"delete", {}, {relu}})).findings),
                 "input-dangling");
        VERIFY_CONTAINS(
            codesOf(analyse(edited(model, {"connect", "0", {relu}, {valueNamed(model, "y")}}))
                        .findings),
            "cycle");
        VERIFY_CONTAINS(
            errorOf(perform(model, {{"connect", "0", {relu}, {valueNamed(model, "p")}}})),
            "inside another graph");
        VERIFY_CONTAINS(
            errorOf(perform(model, {{"rename-tensor", "p", {}, {valueNamed(model, "x")}}})),
            "Another tensor");
        VERIFY_CONTAINS(
            errorOf(
                perform(model, {{"edit-node", "Elu", {relu}, {}, {{"attribute alpha", "much"}}}})),
            "alpha");
        VERIFY_CONTAINS(
            errorOf(perform(model, {{"edit-node", {}, {relu}, {}, {{"input 0", "nothing"}}}})),
            "no tensor “nothing”");
    }

    void connectingToALaterNodeKeepsTheOrderSound()
    {
        const Model model =
            graph("(float[4] x) => (float[4] a, float[4] b) { a = Relu(x) b = Neg(x) }");
        QCOMPARE(operatorsOf(edited(
                     model, {"connect", "0", {producerOf(model, "a")}, {valueNamed(model, "b")}})),
                 "Neg Relu");
    }

    void anInputBecomesAConstantAndBack()
    {
        const Model model = graph("(float[2] x, float[2] k) => (float[2] y) { y = Mul(x, k) }");
        const ValueId k = valueNamed(model, "k");
        const Model frozen = edited(model, {"set-constant", "1.5", {}, {k}});
        QCOMPARE(must(readElements(*storedTensor(frozen, k))).reals(), (std::vector{1.5, 1.5}));
        QCOMPARE(bytesOf(edited(frozen, {"make-input", {}, {}, {k}})), bytesOf(model));
    }

    void verifyingTellsAHiddenDifference()
    {
        const Model model = graph("(float[8] x) => (float[8] y) { a = Neg(x) y = Abs(a) }");
        const auto verdictOf = [&](const char *op) {
            return verifyOnRequest(
                must(perform(model, {{"edit-node", op, {producerOf(model, "a")}}})).edit);
        };
        VERIFY_CONTAINS(verdictOf("Identity").text(), "The outputs agree, but not the inside");
        QCOMPARE(verdictOf("Relu").statusId(), "failed");
    }

    void everyTypeTakesAValue()
    {
        for (int number = 1; isDefined(ElementType(number)); ++number) {
            const auto type = ElementType(number);
            const QString text = type == ElementType::Bool     ? "true"
                                 : type == ElementType::String ? "\"a b\""
                                 : type == ElementType::Complex64 || type == ElementType::Complex128
                                     ? "1-2i"
                                     : "1";
            QCOMPARE(must(readElements(*must(parseTensor("[1, " + text + ", 1]", type)))).text(1),
                     text);
        }
        for (const char *wrong : {"int4 8", "uint8 -1", "float16 1e9", "float8e4m3fn 500",
                                  "int32 1.5", "[[1], [2, 3]]", "[1", "[1, [2]]"})
            QVERIFY2(!parseTensor(wrong), wrong);
    }

    void randomEditsUndoReplayAndSave()
    {
        int applied = 0;
        for (int seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            const Model original = graph(branching());
            const std::string bytes = bytesOf(original);
            History history(original);
            for (int round = 0; round < 15; ++round) {
                if (const Result<Proposal> step =
                        perform(history.model(), {randomCommand(history.model(), random)}))
                    history.push(*step);
                analyse(history.model());
            }
            applied += int(history.position());
            const std::string saved = bytesOf(history.model());
            QCOMPARE(bytesOf(must(decodeModel(saved))), saved);

            const Recipe recipe = must(Recipe::fromYaml(history.recipeFrom(0).toYaml()));
            const std::vector<Proposal> replayed =
                must(replay(recipe, must(decodeModel(bytes)), Catalog(QString())));
            QCOMPARE(bytesOf(replayed.back().edit.patch.after), saved);
            history.moveTo(0);
            QCOMPARE(bytesOf(history.model()), bytes);
        }
        QVERIFY(applied > 250);
    }

    void aRecipeStopsAtTheStepThatNoLongerFits()
    {
        const Model model = graph(branching());
        const Recipe recipe{
            {},
            must(perform(model, {{"set-metadata", "k", {}, {}, {{"value", " two\nlines "}}},
                                 {"bypass", {}, {producerOf(model, "b")}}}))
                .recipe};
        const Model other = graph("(float[4] x) => (float[4] b) { b = Relu(x) }");
        QCOMPARE(errorOf(replay(recipe, other, Catalog(QString()))),
                 "Step 2, “Bypass Mul → b”, no longer fits. The model has no Mul at “b”.");
        QCOMPARE(must(Recipe::fromYaml(recipe.toYaml())).steps[0].command.options["value"],
                 " two\nlines ");
        VERIFY_CONTAINS(errorOf(Recipe::fromYaml("format: 2\nsteps: []")), "format 1");
        const Folder folder;
        VERIFY_CONTAINS(errorOf(Recipe::load(folder.write(
                            "r.yaml", "format: 1\nsteps: [{do: locate-data, argument: x}]"))),
                        "cannot locate");
    }

    void recipesOfFormat1Replay()
    {
        const Recipe recipe = must(Recipe::fromYaml(R"(format: 1
model: "old.onnx"
steps:
  - {label: "Edit", do: edit-node, argument: "Elu", nodes: [{output: "a", op: "Relu"}], options: {attribute alpha: "0.5"}}
  - {do: add-output, tensors: [{name: "a"}]}
  - {do: simplify, options: {target: "glow", skip: "gemm"}})"));
        const Model after =
            must(replay(recipe, graph(branching()), Catalog(QString()))).back().edit.patch.after;
        QCOMPARE(after.node(producerOf(after, "a")).attributeOr("alpha", 0.0F), 0.5F);
        QCOMPARE(after.graph(after.mainGraph()).outputs.size(), 2);
    }
};

OPMEND_TEST(HandEditsTest)

} // namespace opmend

#include "tst_handedits.moc"
