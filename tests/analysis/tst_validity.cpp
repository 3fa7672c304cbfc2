#include "tests/support/support.h"

#include "core/io/elements.h"
#include "core/transforms/planner.h"

namespace opmend {

class ValidityTest : public QObject
{
    Q_OBJECT

private slots:
    void faults_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<bool>("isRepairable");
        const auto row = [](const char *name, const char *body, const char *codes,
                            bool isRepairable, int opset = 14,
                            const char *inputs = "float[2,4] x") {
            QTest::newRow(name) << QString("(%1) => (float[2,4] y) %2").arg(inputs, body) << opset
                                << codes << isRepairable;
        };
        row("sound", "{ y = Relu(x) }", "", true);
        row("order", "{ y = Neg(a) a = Relu(x) }", "node-order", true);
        row("cycle", "{ y = Add(x, a) a = Relu(y) }", "cycle", false);
        row("dangling input", "{ y = Add(x, ghost) }", "input-dangling", false);
        row("dangling output", "{ z = Relu(x) }", "output-dangling", false);
        row("tensor twice", "{ a = Relu(x) a = Neg(a) y = Abs(a) }", "name-repeated", true);
        row("node twice", R"({ ["n"] a = Relu(x) ["n"] y = Abs(a) })", "node-name-repeated", true);
        row("too new", "{ y = Mish(x) }", "operator-needs-opset", true);
        row("no such operator", "{ y = Rulu(x) }", "operator-unknown", false);
        row("no import", "{ y = other.Op(x) }", "import-missing", true);
        row("older form", "{ a = Unsqueeze <axes = [0]> (x) y = Squeeze <axes = [0]> (a) }",
            "attribute-unknown attribute-unknown input-missing", true);
        row("attribute type", "{ y = Softmax <axis = 1.0> (x) }", "attribute-type", false);
        row("attribute missing", "{ y = Cast(x) }", "attribute-missing", false);
        row("mixed types", "<int64 n = {1}> { y = Add(x, n) }", "input-type", false);
        row("no broadcast", "<float[3] n = {1, 2, 3}> { y = Add(x, n) }", "shape-mismatch", false);
        row("channels", "<float[1,2,1] k = {1, 2}> { y = Conv(x, k) }", "shape-mismatch", false, 14,
            "float[1,3,4] x");
        row("element count", "<int64[2] s = {2, 4}> { y = Reshape(x, s) }", "shape-mismatch", false,
            14, "float[3,4] x");
        row("stale type", "<int64[2,4] a> { a = Relu(x) y = Abs(a) }", "type-stale", true);
        row("minus one", "{ y = Relu(c) }", "dim-negative", true, 14,
            "float[-1,4] x, float[2,4] c");
        row("default input", "{ y = Add(x, b) }", "initializer-as-input", true, 14,
            "float[2,4] x, float[1] b = {1}");
        row("short tensor", "<float[4] b = {1, 2}> { y = Add(x, b) }", "tensor-size", false);
        row("fatal batch_dims", "{ y = GatherND <batch_dims = -9> (x, i) }", "attribute-value",
            false, 14, "float[2,4] x, int64[2,1] i");
        row("fatal depth", "<int64[0] d = {}, float[2] v = {0, 1}> { y = OneHot(x, d, v) }",
            "input-value", false);
        row("fatal split", "<int64 s = {0}> { q = SplitToSequence(x, s) y = Relu(x) }",
            "input-value", false);
        row("newest opset", "{ y = Log1p(x) }", "", true, 29);
        row("all at once", "{ y = Mish(a) a = Add(x, ghost) }",
            "input-dangling node-order operator-needs-opset", false);
    }

    void faults()
    {
        QFETCH(QString, text);
        QFETCH(int, opset);
        const Model model = graph(text, opset);
        QTEST(codesOf(analyse(model).findings), "codes");
        QTEST(codesOf(analyse(fixForTarget(model, {}).patch.after).findings).isEmpty(),
              "isRepairable");
    }

    void theReasonNamesTheOpset()
    {
        const Model model = graph(
            "(float[2,4] x, float[4] w_s) => (float[2,4] y) { y = LayerNormalization(x, w_s) }",
            14);
        const Finding finding = analyse(model).findings.at(0);
        QCOMPARE(finding.message, "LayerNormalization needs opset 17; this model imports 14.");
        QCOMPARE(finding.node, producerOf(model, "y"));
    }

    void aLaterIrVersionIsUnknownAndNotInvalid()
    {
        const auto findingsAt = [](int64_t version) {
            Transaction edit(graph("(float[2] x) => (float[2] y) { y = Relu(x) }"));
            edit.header().irVersion = version;
            return analyse(std::move(edit).commit({}).after).findings;
        };
        QVERIFY(findingsAt(14).empty());
        QCOMPARE(findingsAt(15).at(0).verdict, Verdict::Unknown);
    }

    void aLaterOpsetIsUnknownAndStaysAsItIs()
    {
        const Model model = graph(R"((float[2] x) => (float[2] y) <float c = {2}> {
            d = Neg(c) i = Identity(x) unused = Abs(x) s = Softsign(i) y = Mod(s, d) })",
                                  30);
        const Diagnosis diagnosis = diagnose(model, {builtIn("tensorrt")});
        QCOMPARE(codesOf(analyse(model).findings), "");
        for (const NodeId id : model.allNodes())
            QVERIFY(diagnosis.verdicts.at(id) >= Verdict::Unknown);
        for (const Command &command :
             {Command{"simplify"}, Command{"decompose", "Softsign"}, Command{"opset", "17"}}) {
            const Result<Edit> edit = applyCommand(model, command);
            QCOMPARE(operatorsOf(edit ? edit->patch.after : model), operatorsOf(model));
        }
        QCOMPARE(operatorsOf(fixForTarget(model, {builtIn("hailo8")}).patch.after),
                 operatorsOf(model));
    }

    void sixBitFloatsAreRead()
    {
        const std::vector<double> values{1, -1.5, 7, 0.25, 3};
        const auto packed = [](ElementType type, const char *hex) {
            return Tensor{{}, type, {5}, InlineData{QByteArray::fromHex(hex).toStdString()}};
        };
        QCOMPARE(must(readElements(packed(ElementType::Float6E2M3, "08eb0914"))).reals(), values);
        Elements elements = must(readElements(packed(ElementType::Float6E3M2, "8c7b1112")));
        QCOMPARE(elements.reals(), values);
        must(elements.set(1, "28"));
        QCOMPARE(elements.reals(), (std::vector<double>{1, 28, 7, 0.25, 3}));

        // `int32_data` has one entry for each element.
        Tensor listed{
            {}, ElementType::Float6E2M3, {5}, ListedData(), {"\x2a\x05\x08\x2c\x1e\x02\x14"}};
        QCOMPARE(must(readElements(listed)).reals(), values);
        listed.dims = {4};
        QVERIFY(!checkTensorSize(listed));

        const Model model = graph("(float[5] w) => (float[5] y) { y = Cast <to = 1> (w) }", 28);
        Transaction edit(model);
        edit.header().irVersion = 14;
        edit.removeInput(valueNamed(model, "w"));
        edit.setInitializer(valueNamed(model, "w"), std::move(elements).toTensor({5}));
        const Model stored = std::move(edit).commit({}).after;
        QCOMPARE(codesOf(analyse(stored).findings, Verdict::Unknown), "");
        VERIFY_CONTAINS(errorOf(applyCommand(stored, {"opset", "25"})), "float6e3m2");
    }

    void aRecursiveFunctionEnds()
    {
        const Model model = graph(R"((float[1] x) => (float[1] y) { y = local.Again(x) }
            <domain: "local", opset_import: ["local" : 1]> Again (a) => (r) { r = local.Again(a) })");
        QCOMPARE(codesOf(diagnose(model, {builtIn("tensorrt")}).findings), "function-recursive");
    }
};

OPMEND_TEST(ValidityTest)

} // namespace opmend

#include "tst_validity.moc"
