#include "tests/support/support.h"

#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/partition/reduction.h"
#include "core/runtime/trace/run.h"

namespace opmend {

class RunTest : public QObject
{
    Q_OBJECT

    static Model longChain(const QString &middle)
    {
        QString text =
            "(float[n,8] t0, float[8] w_secret) => (float[] t1000) <int64[2] odd = {-1, 997}> {";
        for (int i = 1; i <= 1000; ++i)
            text += i == 612 ? middle + '\n' : QString("t%1 = Neg(t%2)\n").arg(i).arg(i - 1);
        return graph(text + '}');
    }

private slots:
    void traceFindsWhereItBegins_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("first");
        QTest::newRow("log") << "a = Tanh(x) b = Log(a) y = Neg(b)"
                             << "non-finite non-finite-reached" << "b";
        QTest::newRow("masked row")
            << "m = Constant <value = float[2,1] {0, -inf}> () a = Add(x, m) y = Softmax(a)"
            << "mask-constant non-finite" << "y";
        QTest::newRow("sound mask")
            << "m = Constant <value = float[4] {0, 0, 0, -inf}> () a = Add(x, m) y = Softmax(a)"
            << "mask-constant" << "";
        QTest::newRow("dead") << "a = Abs(x) b = Neg(a) c = Relu(b) y = Exp(c)" << "all-zero" << "";
        QTest::newRow("wide")
            << "k = Constant <value = float {60000}> () a = Mul(x, k) b = Mul(a, k) y = Neg(b)"
            << "beyond-float16" << "";
        QTest::newRow("branch") << "c = Constant <value = bool {1}> () y = If <then_branch = t () "
                                   "=> (p) { a = Log(x) p = Neg(a) },"
                                   " else_branch = e () => (q) { q = Sqrt(x) }> (c)"
                                << "non-finite non-finite-reached non-finite-reached" << "a";
        QTest::newRow("late turn of a loop")
            << "n = Constant <value = int64 {3}> () s = Abs(x) y = Loop <body = b (int64 i, bool "
               "c, float[2,4] v)"
               " => (bool d, float[2,4] w) { d = Identity(c) a = Tanh(v) w = Log(a) }> (n, \"\", s)"
            << "non-finite non-finite-reached non-finite-reached" << "w";
        QTest::newRow("second call")
            << R"(u = local.F(x) y = local.F(u) } <domain: "local", opset_import: ["" : 18]> F (v) => (w) { b = Abs(v) a = Sqrt(v) w = Add(a, b))"
            << "non-finite non-finite-reached non-finite-reached non-finite-reached "
               "non-finite-reached"
            << "a";
        QTest::newRow("function")
            << R"(y = local.F(x) } <domain: "local", opset_import: ["" : 18]> F (v) => (w) { a = Sqrt(v) w = Neg(a))"
            << "non-finite non-finite-reached non-finite-reached" << "a";
        QTest::newRow("sound") << "y = Tanh(x)" << "" << "";
    }

    void traceFindsWhereItBegins()
    {
        QFETCH(QString, nodes);
        QFETCH(QString, codes);
        QFETCH(QString, first);
        const Model model = graph("(float[2,4] x) => (float[2,4] y) {" + nodes + '}');
        const RunReport report = must(runModel(model, {.traces = true}));
        QCOMPARE(codesOf(report.observation.findings), codes);
        QCOMPARE(report.firstNonFinite, first.isEmpty() ? ValueId() : valueNamed(model, first));
    }

    void aFailureIsAFindingOnItsNode_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("code");
        QTest::newRow("reshape")
            << "s = Constant <value = int64[2] {-1, 997}> () bad = Reshape(a, s)" << "run-failed";
        QTest::newRow("batch") << "s = Constant <value = int64[2] {1, 4}> () bad = Reshape(a, s)"
                               << "run-depends-on-inputs";
        QTest::newRow("custom") << "bad = local.Own(a)" << "load-failed";
        QTest::newRow("kernel") << "d = Cast <to = 11> (a) bad = Erf(d)" << "load-failed";
        QTest::newRow("type") << "d = Cast <to = 9> (a) bad = Sqrt(d)" << "load-failed";
    }

    void aFailureIsAFindingOnItsNode()
    {
        QFETCH(QString, nodes);
        QFETCH(QString, code);
        const Model model = graph("(float[n,4] x) => (float[] y) { a = Relu(x) " + nodes
                                  + " y = Cast <to = 1> (bad) }");
        const Finding finding = must(runModel(model)).observation.findings.at(0);
        QCOMPARE(finding.code.id(), code);
        QVERIFY2(finding.node == producerOf(model, "bad"), qPrintable(finding.fullMessage()));
    }

    void timesAndInnerTensorsComeFromARun()
    {
        const Model model =
            graph("(float[200,200] x) => (float[200,200] y) { a = Abs(x) y = MatMul(a, a) }");
        QVERIFY(must(runModel(model, {.measuresTime = true}))
                    .observation.microseconds.at(producerOf(model, "y"))
                > 0);
        QVERIFY(must(summarise(must(computeTensor(model, valueNamed(model, "a"))))).minimum >= 0);
    }

    void aNodesNameCannotLoseTheTimes()
    {
        const Model plain = graph("(float[200,200] x) => (float[200,200] y) { y = MatMul(x, x) }");
        Transaction edit(plain);
        edit.renameNode(producerOf(plain, "y"), "a\"b\\\n");
        QVERIFY(must(runModel(edit.model(), {.measuresTime = true}))
                    .observation.microseconds.at(producerOf(plain, "y"))
                > 0);
    }

    void aThousandNodesReduceToTheOneThatFails()
    {
        const Model model = longChain("[\"culprit\"] t612 = Reshape(t611, odd)");
        const Reduction reduction = must(reduceModel(model, {}));
        QCOMPARE(operatorsOf(reduction.model), "Reshape");
        VERIFY_CONTAINS(must(runModel(reduction.model)).problem->message, "culprit");
        QVERIFY(reduction.trials < 40);
        VERIFY_CONTAINS(errorOf(reduceModel(longChain("t612 = Neg(t611)"), {})), "does not fail");
    }

    void aCommandJudgesAndWeightsAreHidden()
    {
        const Model model = longChain("t612 = PRelu(t611, w_secret)");
        const Toolchain judge{{"python3", "-c",
                               "import sys; sys.exit('error: no PRelu' if b'PRelu' in "
                               "open(sys.argv[1], 'rb').read() else 0)",
                               "{}"}};
        const Reduction reduction =
            must(reduceModel(model, {.judge = judge, .hidesWeights = true}));
        QCOMPARE(operatorsOf(reduction.model), "PRelu");
        const ValueId secret = valueNamed(model, "w_secret");
        QVERIFY(must(readElements(*storedTensor(model, secret))).bytes
                != must(readElements(*storedTensor(reduction.model, secret))).bytes);
    }
};

OPMEND_TEST(RunTest)

} // namespace opmend

#include "tst_run.moc"
