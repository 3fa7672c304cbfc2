#include "tests/support/support.h"

#include "core/io/elements.h"
#include "core/runtime/verify/changes.h"

namespace opmend {

/// What "passed" promises. Each model has a blank, which the original and the edited one fill
/// differently; texts that differ only there give the same IDs, as an edit would.
class ProofTest : public QObject
{
    Q_OBJECT

    static Verification proof(const QString &text, const QString &before, const QString &after,
                              const VerificationOptions &options = {}, int opset = 18)
    {
        return verify(graph(text.arg(before), opset), graph(text.arg(after), opset), options);
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("alsoRight");
        QTest::addColumn<QString>("wrong");
    }

    static void checkRow()
    {
        QFETCH(QString, text);
        QFETCH(QString, right);
        QFETCH(QString, alsoRight);
        QFETCH(QString, wrong);
        for (const bool sharesHistory : {true, false}) {
            const Verification same =
                proof(text, right, alsoRight, {.sharesHistory = sharesHistory});
            QVERIFY2(same.statusId() == "passed", qPrintable(same.text()));
            QVERIFY(same.notRun.isEmpty() && same.difference <= same.tolerance);
            const Verification other = proof(text, right, wrong, {.sharesHistory = sharesHistory});
            QVERIFY2(other.statusId() == "failed", qPrintable(other.text()));
        }
    }

    /// No made-up input makes `never` true.
    static QString withRareCondition(const QString &nodes)
    {
        return "(float[n,4] x) => (float[n,4] y) { m = ReduceMax <keepdims = 0> (x) never = "
               "IsNaN(m) "
               "go = Not(never) one = Constant <value = int64 {1}> () "
               + nodes;
    }

private slots:
    void everyGraphIsRun_data()
    {
        addColumns();
        const auto row = [](const char *name, const QString &nodes) {
            QTest::newRow(name) << withRareCondition(nodes) << "Add" << "Sum" << "Mul";
        };
        const QString elseNeg = ", else_branch = e () => (q) { q = Neg(x) }>";
        const QString loop = "Loop <body = b (int64 i, bool c, float[n,4] v) => (bool d, "
                             "float[n,4] w) { d = Identity(c) ";
        row("branch",
            "y = If <then_branch = t () => (p) { p = %1(x, x) }" + elseNeg + " (never) }");
        row("branch in a branch",
            "y = If <then_branch = t () => (p) { p = If <then_branch = u () => (r) { r = Abs(x) }, "
            "else_branch = v () => (s) { s = %1(x, x) }> (go) }"
                + elseNeg + " (never) }");
        row("loop without a turn", "y = " + loop + "w = %1(v, v) }> (one, never, x) }");
        row("branch in a loop", "y = " + loop + "w = If <then_branch = t () => (p) { p = %1(v, v) }"
                                    + elseNeg + " (never) }> (one, go, x) }");
        row("branch in a scan",
            "y = Scan <num_scan_inputs = 1, body = b (float[4] v) => (float[4] w) { w = If "
            "<then_branch = t () => (p) "
            "{ p = %1(v, v) }, else_branch = e () => (q) { q = Neg(v) }> (never) }> (x) }");
        const QString function = R"( <domain: "local", opset_import: ["" : 18]> )";
        row("function in a branch", "y = If <then_branch = t () => (p) { p = local.F(x) }" + elseNeg
                                        + " (never) }" + function
                                        + "F (v) => (w) { w = %1(v, v) }");
        row("branch in a function",
            "y = local.F(x, never) }" + function
                + "F (x, c) => (w) { w = If <then_branch = t () => (p) { p = %1(x, x) }" + elseNeg
                + " (c) }");
    }
    void everyGraphIsRun() { checkRow(); }

    void everyKindOfInputIsTried_data()
    {
        addColumns();
        const auto onSizes = [](const char *name, const QString &condition,
                                const QString &limit = "0") {
            QTest::newRow(name) << "(float[a] u, float[b] v) => (float[] y) <int64[1] k = {" + limit
                                       + "}> { p = Shape(u) q = Shape(v) c = " + condition
                                       + " f = Cast <to = 1> (c) z = Sub(f, f) w = Concat <axis = "
                                         "0> (u, v) y = %1 }"
                                << "Add(w, z)" << "Sub(w, z)" << "Add(w, f)";
        };
        onSizes("size 0", "Equal(q, k)");
        onSizes("size 1", "Equal(q, k)", "1");
        onSizes("equal sizes", "Equal(p, q)");
        onSizes("smaller", "Less(p, q)");
        onSizes("larger", "Greater(p, q)");
        const QString compared = "(float[3] x) => (bool[3] y) <float k = {%1}> { y = %2 }";
        QTest::newRow("tie") << compared.arg("0.37", "%1") << "Greater(x, k)" << "Less(k, x)"
                             << "GreaterOrEqual(x, k)";
        QTest::newRow("tie of two inputs")
            << "(float[4] x, float[4] z) => (bool[4] y) { y = %1 }" << "Greater(x, z)"
            << "Less(z, x)" << "GreaterOrEqual(x, z)";
        QTest::newRow("far constant") << "(float[3] x) => (float[3] y) <float k = {5000}> { c = "
                                         "Greater(x, k) n = Neg(x) y = %1 }"
                                      << "Where(c, n, x)" << "Where(c, n, x)" << "Where(c, x, x)";
        QTest::newRow("zero") << "(float[4] x) => (float[4] y) { a = Abs(x) q = Div(x, a) y = %1 }"
                              << "Sign(x)" << "Sign(x)" << "Identity(q)";
        QTest::newRow("overflow") << "(float[8] x) => (float[8] y) <float one = {1}> { e = Exp(x) "
                                     "s = Add(e, one) y = %1 }"
                                  << "Softplus(x)" << "Softplus(x)" << "Log(s)";
        const QString masked = "(float[2,6] x, float[2,6] mask) => (float[2,6] y) <int64[1] at = "
                               "{%1}> { m = Gather <axis = 1> (mask, at) y = %2 }";
        QTest::newRow("padding on the left")
            << masked.arg("0", "%1") << "Mul(x, m)" << "Mul(m, x)" << "Identity(x)";
        QTest::newRow("padding on the right")
            << masked.arg("5", "%1") << "Mul(x, m)" << "Mul(m, x)" << "Identity(x)";
        QTest::newRow("a mask that is added")
            << "(float[2,6] x, float[2,6] mask) => (float[2,6] y) <float k = {-1}> { m = %1 s = "
               "Add(x, m) y = Softmax(s) }"
            << "Identity(mask)" << "Identity(mask)" << "Max(mask, k)";
        QTest::newRow("a length")
            << "(float[n] x, int64[1] l) => (float[n] y) <int64 z = {0}, int64 o = {1}, float f = "
               "{0}> { s = Size(x) r = Range(z, s, o) c = %1 y = Where(c, x, f) }"
            << "Less(r, l)" << "Greater(l, r)" << "LessOrEqual(r, l)";
        QTest::newRow("beyond a size") << "(float[n] x) => (float[n] y) <int64 k = {512}> { s = "
                                          "Size(x) c = Greater(s, k) f = %1 y = Where(c, f, x) }"
                                       << "Add(x, x)" << "Sum(x, x)" << "Mul(x, x)";
        QTest::newRow("scores beside pixels")
            << "(float[4,8] x) => (float[8,8] y) <float k = {64000}> { p = Mul(x, k) s = %1 y = "
               "Concat <axis = 0> (p, s) }"
            << "Sigmoid(x)" << "Sigmoid(x)" << "HardSigmoid(x)";
        QTest::newRow("strings")
            << "(string[4] x, string[4] z) => (string[8] y) { y = Concat <axis = 0> (%1) }"
            << "x, z" << "x, z" << "z, x";
        QTest::newRow("longer sequence")
            << "(float[4] x) => (seq(float[4]) y) { y = %1 }" << "SequenceConstruct(x)"
            << "SequenceConstruct(x)" << "SequenceConstruct(x, x)";
        QTest::newRow("beyond a slice's end")
            << "(float[n] x) => (float[m] y) <int64[1] s = {0}, int64[1] e = {100}> { y = %1 }"
            << "Slice(x, s, e)" << "Slice(x, s, e, s)" << "Identity(x)";
    }
    void everyKindOfInputIsTried() { checkRow(); }

    void aFaultInsideIsFoundWhereItIs_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<int>("opset");
        const QString body = "f = %1(v, v) w = Mul(f, tiny)";
        for (const int opset : {9, 18}) {
            QTest::addRow("loop %d", opset) << "z = Loop <body = b (int64 i, bool c, float[2,4] v) "
                                               "=> (bool d, float[2,4] w) { d = Identity(c) "
                                                   + body + " }> (two, go, x)"
                                            << opset;
            QTest::addRow("scan %d", opset) << "z = Scan <num_scan_inputs = 1, scan_output_axes = "
                                               "[0], body = b (float[4] v) => (float[4] w) { "
                                                   + body + " }> (x)"
                                            << opset;
        }
        QTest::newRow("branch") << "v = Neg(x) z = If <then_branch = t () => (w) { " + body
                                       + " }, else_branch = e () => (q) { q = Neg(x) }> (go)"
                                << 18;
    }
    void aFaultInsideIsFoundWhereItIs()
    {
        QFETCH(QString, nodes);
        QFETCH(int, opset);
        const QString text = "(float[2,4] x) => (float[2,4] y) <float tiny = {1e-12}, int64 two = "
                             "{2}, bool go = {1}> { "
                             + nodes + " y = Add(x, z) }";
        QCOMPARE(proof(text, "Add", "Sum", {}, opset).statusId(), "passed");
        VERIFY_CONTAINS(proof(text, "Add", "Mul", {}, opset).text(),
                        "The first tensor that differs is “f”");
    }

    void whatNoRunReachesIsNamed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a branch that cannot run") << withRareCondition(
            R"(s = Constant <value = int64[2] {997, 4}> () y = If <then_branch = t () => (p) { r = Reshape(x, s)
                   ["lost"] p = %1(r, r) }, else_branch = e () => (q) { q = Neg(x) }> (never) })");
        QTest::newRow("nothing but empty tensors")
            << R"((float[4] x) => (float[4] y, float[m] z) { y = Neg(x) c = IsNaN(x) r = Compress(x, c) ["lost"] z = %1(r, r) })";
    }
    void whatNoRunReachesIsNamed()
    {
        QFETCH(QString, text);
        const Verification result = proof(text, "Add", "Mul");
        QCOMPARE(result.statusId(), "skipped");
        QCOMPARE(result.notRun, QStringList{"lost"});
    }

    void aWeightOrVersionThatDiffersIsAChange()
    {
        const QString text = "(float[2,2,2] x) => (float[2,2,2] y) <float k = {%1}> { a = Mul(x, "
                             "k) b = Neg(a) y = Softmax(b) }";
        const Model original = graph(text.arg(1), 13);
        const auto changed = [&](const Model &edited) {
            return Changes::between(original, edited, true).nodes;
        };
        QVERIFY(changed(graph(text.arg(1), 13)).empty());
        QCOMPARE(changed(graph(text.arg(2), 13)), std::vector{producerOf(original, "a")});
        QCOMPARE(changed(graph(text.arg(1), 14)), std::vector{producerOf(original, "a")});
    }

    void roundingThatGrowsIsNoFault_data()
    {
        QTest::addColumn<int>("opset");
        for (const int opset : {9, 18, 23})
            QTest::addRow("%d", opset) << opset;
    }
    void roundingThatGrowsIsNoFault()
    {
        QFETCH(int, opset);
        QString text = "(float[64] t0) => (float[64] t12) <float k = {3}, float third = "
                       "{0.33333334}, float nine = {9}> {";
        for (int i = 0; i < 12; ++i)
            text += QString(" a%1 = %3 b%1 = Mul(a%1, nine) t%2 = Sin(b%1)")
                        .arg(i)
                        .arg(i + 1)
                        .arg(QString("OP(t%1, BY)").arg(i));
        const auto model = [&](const char *op, const char *by) {
            return graph(QString(text).replace("OP", op).replace("BY", by) + " }", opset);
        };
        const Verification result = verify(model("Div", "k"), model("Mul", "third"));
        QCOMPARE(result.statusId(), "passed");
        VERIFY_CONTAINS(result.reason, "no more than rounding moves");
        QCOMPARE(verify(model("Div", "k"), model("Mul", "third"), {.tolerance = 1e-4}).statusId(),
                 "failed");
    }

    void aSmallErrorThatMattersIsNoRounding()
    {
        const QString text = "(float[2,4] x) => (float[2,4] y) <float e = {%1}> { s = Mul(x, x) v "
                             "= Add(s, e) r = Sqrt(v) y = Div(x, r) }";
        QCOMPARE(proof(text, "1e-12", "0").statusId(), "failed");
    }

    void aSaturatedOutputIsJudgedByItsRange()
    {
        const Model model = graph(
            R"((float[1,3,32,32] x, float[4,3,1,1] w_k, float[4] p_s, float[4] w_m, float[4] p_v) => (float[1,4,32,32] y)
            <float[4] b = {-16, -17, -16, -18}> { c = Conv(x, w_k) n = BatchNormalization(c, p_s, b, w_m, p_v) y = Sigmoid(n) })");
        const Edit edit = must(applyCommand(model, {"simplify"}));
        QCOMPARE(proofOf(edit), "passed");
        QCOMPARE(verify(model, edit.patch.after, {.sharesHistory = false}).statusId(), "passed");
    }

    void theUsersToleranceHolds()
    {
        const QString text = "(float[8] x) => (float[8] y) <float k = {%1}> { y = Mul(x, k) }";
        QCOMPARE(proof(text, "1", "1.001").statusId(), "failed");
        const Verification loose = proof(text, "1", "1.001", {.tolerance = 0.01});
        QCOMPARE(loose.statusId(), "passed");
        QCOMPARE(loose.tolerance, 0.01);
        QVERIFY(loose.difference > 9e-4 && loose.difference < 11e-4);
        QCOMPARE(proof(text, "1", "1.00001", {.tolerance = 0}).statusId(), "failed");
    }

    void oneHalfTensorDoesNotLoosenAllOthers()
    {
        QCOMPARE(proof("(float[8] x) => (float[8] y, float16[8] h) <float k = {%1}> { y = Mul(x, "
                       "k) h = Cast <to = 10> (x) }",
                       "1", "1.001")
                     .statusId(),
                 "failed");
    }

    void rewritesHoldAtEverySize_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("argument");
        QTest::newRow("Softmax over several axes")
            << "(float[a,b,8] x) => (y) { y = LogSoftmax <axis = 1> (x) }" << 11 << "opset" << "13";
        QTest::newRow("Split of an open axis") << "(float[2,n] x) => (y, z) { d = Concat <axis = "
                                                  "1> (x, x) y, z = Split <axis = 1> (d) }"
                                               << 13 << "opset" << "18";
        QTest::newRow("OneHot far out of range")
            << "(float[32] x) => (y) <int64 d = {2}, float[2] v = {0, 1}> { i = Cast <to = 7> (x) "
               "y = OneHot(i, d, v) }"
            << 13 << "opset" << "9";
        QTest::newRow("Einsum that may broadcast") << "(float[2,k] x, float[3,5] w_a) => (y) { y = "
                                                      "Einsum <equation = \"bk,nk->bn\"> (x, w_a) }"
                                                   << 13 << "decompose" << "y";
    }
    void rewritesHoldAtEverySize()
    {
        QFETCH(QString, text);
        QFETCH(int, opset);
        QFETCH(QString, command);
        QFETCH(QString, argument);
        QCOMPARE(proofOf(must(
                     applyCommand(withInferredOutputs(graph(text, opset)), {command, argument}))),
                 "passed");
    }

    void aLargeModelGetsOtherValuesUnlessDataIsOnlyMoved()
    {
        const QString text = "(float[200,200] x) => (float[200,200] y) <float z = {0}, float k = "
                             "{20}> { a = %1 y = Neg(a) }";
        VERIFY_CONTAINS(proof(text, "Transpose(x)", "Transpose <perm = [1, 0]> (x)").text(),
                        QRegularExpression("^Verified.* in 1 run"));
        QCOMPARE(proof(text, "Transpose(x)", "Transpose <perm = [0, 1]> (x)").statusId(), "failed");
        VERIFY_CONTAINS(proof(text, "Relu(x)", "Clip(x, z, k)").text(),
                        QRegularExpression("^The results differ.*(ties|large values)"));
    }

    void anOutputThatIsGoneIsADifference()
    {
        VERIFY_CONTAINS(
            verify(graph("(float[4] x) => (float[4] y, float[4] z) { y = Neg(x) z = Abs(x) }"),
                   graph("(float[4] x) => (float[4] y) { y = Neg(x) }"), {.sharesHistory = false})
                .text(),
            "The results differ. The output “z” is gone.");
    }

    void aNumberForANaNIsNeitherVerifiedNorRefused()
    {
        const Model model =
            graph("(float[2,3,2,2] x) => (float[2,3,2,2] y) { y = MeanVarianceNormalization(x) }");
        VERIFY_CONTAINS(proofOf(must(applyCommand(model, {"decompose", "y"}))),
                        "Not verified. On some inputs the original gives NaN");
    }

    void aBranchThatIsOnlyJustTakenSeesOtherValuesToo()
    {
        const QString text =
            R"((float[2] x) => (float[2] y) <float big = {1000}> { m = ReduceMin <keepdims = 0> (x) c = Greater(m, big)
            y = If <then_branch = t () => (p) { p = %1(x) }, else_branch = e () => (q) { q = Neg(x) }> (c) })";
        VERIFY_CONTAINS(proof(text, "Abs", "Relu").text(),
                        QRegularExpression("^The results differ.*by force"));
        QCOMPARE(proof(text, "Abs", "Relu", {.sharesHistory = false}).statusId(), "passed");
    }

    void anApproximationThatHoldsOnlySometimesIsNotVerified()
    {
        const Verification result =
            proof("(float[8] x) => (float[8] y) { a = Abs(x) q = Div(x, a) y = %1 }", "Sign(x)",
                  "Identity(q)", {.isApproximate = true});
        VERIFY_CONTAINS(
            result.text(),
            QRegularExpression("^Not verified. The approximation does not hold.*exact zeros"));
    }
};

OPMEND_TEST(ProofTest)

} // namespace opmend

#include "tst_proof.moc"
