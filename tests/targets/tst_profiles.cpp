#include "tests/support/support.h"

#include "core/diagnosis/matrix.h"

namespace opmend {

class ProfilesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyBuiltInProfileReads()
    {
        const Catalog catalog{QString()};
        QCOMPARE(catalog.problems(), QStringList());
        QStringList ids;
        for (const ProfilePtr &profile : catalog.all()) {
            ids += profile->id;
            QVERIFY(!profile->version.isEmpty() && !profile->confidence.isEmpty()
                    && profile->sources.size() > 1);
        }
        QCOMPARE(
            ids.join(' '),
            "coreml glow glow-interpreter hailo8 hailo8l horizon-j6 horizon-x3 "
            "horizon-x5 litert matlab mnn ncnn onnxruntime "
            "opencv opencv-5 openvino qnn rknn tensorrt tensorrt-10 tensorrt-8.6 tensorrt-rtx");
    }

    void conditions_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("result");
        const auto row = [](const char *condition, const char *result) {
            QTest::newRow(condition) << condition << result;
        };
        row("rank(in0) in 3..5 and type(inputs) not in {bool, u8}", "true");
        row("attr.strides == 2", "false");
        row("any(attr.strides == 2) and attr.group == 1 and not present(attr.group)", "true");
        row("shape(in0)[2:] / 2 + [1, 0]", "[5, 4]");
        row("shape(in0)[0] <= 128", "?");
        row("shape(in0)[0] >= 1 and same(shape(in0)[:1], shape(out0)[:1])", "true");
        row("const(in1) and not const(in0)", "true");
        row("const(in2)", "absent");
        row("axis(-1, in0) * 2 - 1", "5");
        row("max(shape(in1)) % 3", "1");
    }

    void conditions()
    {
        QFETCH(QString, condition);
        QFETCH(QString, result);
        const Model model = graph("(float[n,3,8,8] x, float[4,3,1,1] w_k) => (float[n,4,4,8] y) { "
                                  "y = Conv <strides = [2, 1]> (x, w_k) }");
        const Analysis analysis = inferFacts(model);
        const auto folded = model.nodeMap(false);
        const Result<Condition> parsed = Condition::parse(condition);
        QVERIFY2(parsed, qPrintable(errorOf(parsed)));
        const Datum value = parsed->evaluate({model, analysis, folded, producerOf(model, "y")});
        QCOMPARE(value.as<Datum::Absent>() ? "absent"
                                           : (result == "false" ? value.truth() : value).text(),
                 result);
    }

    void aMalformedConditionSaysWhatIsWrong()
    {
        VERIFY_CONTAINS(errorOf(Condition::parse("rank(in0) ==")), "ends too early");
        VERIFY_CONTAINS(errorOf(Condition::parse("rnak(in0)")), "not a name");
        VERIFY_CONTAINS(errorOf(Condition::parse("same(in0)")), "takes 2");
    }

    void anUnknownCodeIsKeptAndWarnedOf()
    {
        const Folder folder;
        const ProfilePtr profile =
            must(Catalog(QString()).find(folder.write("own.yaml", R"(format: 1
id: own
unlisted: {verdict: unsupported, code: Operator_Unsuported, why: No.}
logs:
  messages:
    - {match: it broke, points_to: dynamic-shapes, why: It broke.}
)")));
        QCOMPARE(profile->unlisted.code.id(), "Operator_Unsuported");
        QCOMPARE(profile->warnings.size(), 2);
        VERIFY_CONTAINS(profile->warnings[0], "own.yaml:3: ");
        VERIFY_CONTAINS(profile->warnings[0], "nearest is “operator-unsupported”");
        VERIFY_CONTAINS(profile->warnings[1], "nearest is “dynamic-shape”");
        QCOMPARE(Catalog(QString()).warnings(), QStringList());
    }

    void verdicts_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *name, const char *target, const char *inputs,
                            const char *body, const char *verdict, int opset = 11) {
            QTest::newRow(name) << target << QString("(%1) => (float y) %2").arg(inputs, body)
                                << opset << verdict;
        };
        const char *image = "float[1,4,8,8] x";
        row("listed", "hailo8", image, "{ y = Relu(x) }", "supported");
        row("not stated", "hailo8", image, "{ y = Cos(x) }", "unknown");
        row("alone", "hailo8", image, "{ y = Erf(x) }", "doubtful");
        row("in its pattern", "hailo8", image,
            "<float root = {1.4142135}, float one = {1}, float half = {0.5}> { s = Div(x, root) y "
            "= Erf(s) p = Add(y, one) m = Mul(x, p) z = Mul(m, half) }",
            "supported");
        row("folded away", "hailo8", "float[1,4] w_a",
            "<int64[2] s = {2, 4}> { y = Expand(w_a, s) }", "folded");
        row("refused on constants", "glow", "float[4] w_a", "{ y = Elu(w_a) }", "unsupported");
        row("misread", "glow", image, "<int64[1] a = {1}> { y = ReduceSum(x, a) }", "doubtful", 13);
        row("interpreter only", "glow", image, "{ y = Sign(x) }", "unsupported");
        row("inherited from", "glow-interpreter", image, "{ y = Sign(x) }", "supported");
        row("leaves the BPU", "horizon-x5", "float[1,4,9000] x, float[1,9000,8] z",
            "{ y = MatMul(x, z) }", "fallback");
        row("refused by the CPU too", "horizon-x5", image,
            "{ y = MaxPool <kernel_shape = [2, 2], dilations = [2, 2]> (x) }", "unsupported");
        row("size undecided", "horizon-x3", "float[1,4,h,w] x", "{ y = GlobalAveragePool(x) }",
            "unknown");
        row("older release", "tensorrt-8.6", image, "{ y = Mish(x) }", "unsupported", 18);
        row("newer release", "tensorrt", image, "{ y = Mish(x) }", "supported", 18);
        row("kernel type", "onnxruntime", "double[2] x", "{ y = Erf(x) }", "unsupported");
        row("custom layer", "matlab", image, "{ y = Erf(x) }", "fallback");
    }

    void verdicts()
    {
        QFETCH(QString, target);
        QFETCH(QString, text);
        QFETCH(int, opset);
        const Model model = graph(text, opset);
        const auto factsOnly = std::make_shared<Analysis>(inferFacts(model));
        QTEST(
            verdictId(
                diagnose(model, {builtIn(target)}, factsOnly).verdicts.at(producerOf(model, "y"))),
            "verdict");
    }

    void aMissingConstantNamesItsOrigin()
    {
        const Model model =
            graph(R"((float[2,3] x, float[1,3] w_a) => (float[2,3] y) <int64 m = {-1}> {
            dims = Shape(x) free = Equal(dims, m) size = Where(free, m, dims) y = Expand(w_a, size) })",
                  11);
        const Finding finding = diagnose(model, {builtIn("glow")}).findings.at(0);
        QCOMPARE(finding.code.id(), "input-not-constant");
        QCOMPARE(finding.node, producerOf(model, "y"));
        QCOMPARE(finding.value, valueNamed(model, "size"));
        QCOMPARE(finding.origin, producerOf(model, "size"));
    }

    void theSummaryDoesNotOverclaim()
    {
        const Model model = graph(
            "(float[1,4,8,8] x) => (float[1,4,8,8] y) { a = Relu(x) b = Neg(a) y = Relu(b) }", 11);
        QCOMPARE(diagnose(model, {builtIn("hailo8")}).summary(),
                 "Hailo-8: no known refusal, 1 unconfirmed");
        const TargetScore score = scoreOf(diagnose(model, {builtIn("horizon-x5")}));
        QCOMPARE(score.fallbacks, 1);
        QCOMPARE(score.partitions, 2);
    }

    void usersExtendBuiltInProfiles()
    {
        const Folder folder;
        folder.write("mine.yaml", "format: 1\nid: hailo8\ninherits: hailo8\noperators:\n  - {ops: "
                                  "[Cos], verdict: supported}\n");
        const Catalog catalog(folder.path());
        const Model model = graph("(float[1] x) => (float[1] y) { a = Cos(x) y = Selu(a) }", 11);
        for (const char *id : {"hailo8", "hailo8l"})
            QCOMPARE(codesOf(diagnose(model, {must(catalog.find(id))}).findings, Verdict::Unknown),
                     "operator-unsupported");
    }

    void mistakesHaveAFileAndALine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *text, const char *message) {
            QTest::newRow(message) << QByteArray("format: 1\nid: mine\n") + text << message;
        };
        row("operatros: []", "mine.yaml:3: “operatros” is not a key");
        row("operators:\n  - ops: [Relu,\n     Rulu]\n    verdict: supported",
            "mine.yaml:5: Rulu is not an ONNX operator");
        row("operators:\n  - ops: [Relu]\n    verdict: fine",
            "mine.yaml:5: “verdict” must be one of");
        row("nodes:\n  - why: x\n    require: rank(in0", "mine.yaml:5: “)” is missing");
        row("inherits: nobody", "mine.yaml:3: There is no target “nobody”");
        row("name: [", "This is not valid YAML");
        row("logs:\n  recognise: ['a|b']",
            "mine.yaml:4: The expression needs four plain characters");
    }

    void mistakesHaveAFileAndALine()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const Folder folder;
        folder.write("mine.yaml", text);
        const Catalog catalog(folder.path());
        VERIFY_CONTAINS(errorOf(catalog.find("mine")), message);
        QCOMPARE(catalog.all().size(), 22);
    }
};

OPMEND_TEST(ProfilesTest)

} // namespace opmend

#include "tst_profiles.moc"
