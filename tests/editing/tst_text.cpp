#include "tests/support/support.h"

#include "core/editing/textedits.h"
#include "core/editing/textheader.h"
#include "core/io/files/load.h"
#include "core/session/examples.h"

namespace opmend {

class TextTest : public QObject
{
    Q_OBJECT

    /// The moc cannot read double quotes inside a raw string.
    static QString withQuotes(QString text) { return text.replace('\'', '"'); }

    static Model applied(const Model &model, const std::vector<NodeId> &nodes, const QString &text)
    {
        return must(perform(model, {textCommand(model, model.mainGraph(), nodes, text)}))
            .edit.patch.after;
    }

private slots:
    void aGraphIsRenamedOnlyWhereItsTitleWasChanged()
    {
        Transaction naming(graph("(float[4] x) => (float[4] y) { y = Abs(x) }"));
        naming.renameGraph(naming.model().mainGraph(), "torch-jit export");
        const Model model = naming.model();
        const auto nameAfter = [&](const QString &title) {
            const QString text = title + " (float[4] x) => (float[4] y) { y = Neg(x) }";
            const Model edited =
                must(perform(model, {textCommand(model, model.mainGraph(), {}, text)})).result();
            return display(edited.graph(edited.mainGraph()).name);
        };
        QCOMPARE(nameAfter("torch_jit_export"), "torch-jit export");
        QCOMPARE(nameAfter("other"), "other");
    }

    void aChangedHeaderIsAppliedOrRefused_data()
    {
        QTest::addColumn<QString>("tensor");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *tensor, const char *text,
                            const char *expected) {
            QTest::newRow(name) << tensor << text << expected;
        };
        row("as it was", "b", "s (float[4] a) => (float[4] b) { b = Sin(a) }",
            "x float32[4] => y float32[4]");
        row("short names", "b", "s (p) => (q) { q = Sin(p) }", "x float32[4] => y float32[4]");
        row("a model's input", "a", "s (float[8] x) => (float[8] a) { a = Relu(x) }",
            "x float32[8] => y float32[8]");
        row("an inner input", "b", "s (double[4] a) => (float[4] b) { b = Neg(a) }",
            "decided outside the selection");
        row("an inner output", "b", "s (float[4] a) => (int64[4] b) { b = Neg(a) }",
            "is int64[4], but the nodes give float32[4]");
        row("a model's output", "y", "s (float[4] b) => (float[5] y) { y = Abs(b) }",
            "is float32[5], but the nodes give");
        row("with its Cast", "y", "s (float[4] b) => (int64[4] y) { y = Cast <to = 7> (b) }",
            "x float32[4] => y int64[4]");
        row("one more output", "b", "s (a) => (b, c) { c = Sin(a) b = Neg(c) }",
            "x float32[4] => y float32[4] c float32[4]");
        row("another output", "y", "s (b) => (c) { y = Abs(b) c = Sin(y) }",
            "x float32[4] => c float32[4]");
        row("an output that is read", "b", "s (a) => (c) { b = Neg(a) c = Sin(b) }",
            "must stay in the header");
        row("an input from nowhere", "b", "s (a, float[4] z) => (b) { b = Neg(a) }",
            "no tensor “z”");
        row("the whole with a new input", "", "g (float[8] x) => (float[4] y) { y = Abs(x) }",
            "x float32[8] => y float32[8]");
        row("the whole with a wrong output", "", "g (float[4] x) => (int64[9] y) { y = Abs(x) }",
            "is int64[9], but the nodes give float32[4]");
        row("the whole with a wrong size", "", "g (float[4] x) => (float[9] y) { y = Abs(x) }",
            "is float32[9], but the nodes give float32[4]");
        row("the whole with a wrong inner type", "",
            "g (float[4] x) => (float[4] y) <int64[4] c> { c = Sin(x) y = Abs(c) }",
            "is int64[4], but the nodes give");
        row("the whole with its Cast", "",
            "g (float[4] x) => (int64[4] y) { y = Cast <to = 7> (x) }",
            "x float32[4] => y int64[4]");
        row("an inner type", "b", "s (a) => (b) <int64[4] c> { c = Sin(a) b = Neg(c) }",
            "is int64[4], but the nodes give");
    }

    void aChangedHeaderIsAppliedOrRefused()
    {
        QFETCH(QString, tensor);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Model model =
            graph("(float[4] x) => (float[4] y) { a = Relu(x) b = Neg(a) y = Abs(b) }");
        const Command command = textCommand(
            model, model.mainGraph(),
            tensor.isEmpty() ? std::vector<NodeId>() : std::vector{producerOf(model, tensor)},
            text);
        const Result<Proposal> edited =
            withHeaderChanges(model, command).and_then([&](const Commands &commands) {
                return perform(model, commands);
            });
        if (!edited) {
            VERIFY_CONTAINS(edited.error().message, expected);
            VERIFY_CONTAINS(checkText(model, command).at(0).message, expected);
            return;
        }
        const Model &after = edited->result();
        const auto listed = [&](const std::vector<Declaration> &side) {
            QStringList words;
            for (const Declaration &each : side)
                words += display(after.value(each.value).name + ' ' + each.type.text());
            return words.join(' ');
        };
        const Graph &main = after.graph(after.mainGraph());
        QCOMPARE(listed(main.inputs) + " => " + listed(main.outputs), expected);
    }

    void unchangedTextChangesNothing()
    {
        std::vector<Model> models{graph(withQuotes(
            R"((float['a*b',?] '/model/x', float16[100] w_big, bool 'float') => (float[] 'onnx::MatMul_7')
            <float[3] odd = {0.1, -inf, 3.4028235e+38}, float16[1] half = {15361}, string s = {'a\'b\\'}, int64[0] none = {}> {
            ['/model/Reshape_2'] '278', '' = my.Op <f = 0.333333343, e: ints = [], t = int64[1] {-9223372036854775807}> ('/model/x', '', odd, w_big)
            'onnx::MatMul_7' = If <then_branch = t () => (float[] p) { p = Neg('278') }, else_branch = e () => (float[] q) { q = Abs('278') }> ('float') })"))};
        for (const Example &example : allExamples())
            models.push_back(must(buildExample(example.id)));
        for (const Model &model : models) {
            const QString text = textOf(diagnose(model, {}), model.mainGraph(), {});
            QCOMPARE(bytesOf(applied(model, {}, text)), bytesOf(model));
            // Renamed, each node is built afresh from its text, and must still say the same.
            const QString renamed = QString(text).replace("[\"/", "[\"/x/");
            QCOMPARE(textOf(diagnose(applied(model, {}, renamed), {}), model.mainGraph(), {}),
                     renamed);
        }
    }

    void aDecompositionAppliesToEveryMatch()
    {
        const Model model = must(buildExample("encoder"));
        const Proposal step =
            must(perform(model, {textCommand(model, model.mainGraph(),
                                             {producerOf(model, "normed")}, withQuotes(R"(
            selection (x, gain, bias) => (y) <float two = {2}, float eps = {1e-6}> {
                mean = ReduceMean <axes = [-1]> (x)
                d = Sub(x, mean)
                square = Pow(d, two)
                variance = ReduceMean <axes = [-1]> (square)
                padded = Add(variance, eps)
                deviation = Sqrt(padded)
                unit = Div(d, deviation)
                scaled = Mul(unit, gain)
                y = Add(scaled, bias) })"),
                                             true)}));
        QCOMPARE(operatorsOf(step.edit.patch.after)
                     .count("ReduceMean Sub Pow ReduceMean Add Sqrt Div Mul Add"),
                 2);
        QCOMPARE(codesOf(analyse(step.edit.patch.after).findings), "");
        QCOMPARE(verifyOnRequest(step.edit).statusId(), "passed");
    }

    void onlyTrueMatchesAreReplaced()
    {
        const Model model =
            graph(R"((float[4] x) => (float[4] y, float[4] c) <float two = {2}, float three = {3}> {
            a = Pow(x, two) b = Elu <alpha = 1.0> (a)   c = Pow(b, two) d = Elu <alpha = 1.0> (c)   e = Pow(d, three) f = Elu <alpha = 1.0> (e)
            g = Pow(f, two) h = Elu <alpha = 2.0> (g)   i = Pow(h, two) y = Elu <alpha = 1.0> (i) })");
        const Proposal step =
            must(perform(model, {textCommand(model, model.mainGraph(),
                                             {producerOf(model, "a"), producerOf(model, "b")},
                                             "s (x, two) => (b) { b = Mul(x, x) }", true)}));
        QCOMPARE(operatorsOf(step.edit.patch.after), "Mul Pow Elu Pow Elu Pow Elu Mul");
        VERIFY_CONTAINS(step.edit.notes.join(""), "Elu → f was left alone");
    }

    void mistakesAreFoundAtTheirLine_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "a = Relu(x" << "4: Expected character )";
        QTest::newRow("number") << "a = Elu <alpha = 1e99> (x)"
                                << "3: A number in the text is out of range";
        QTest::newRow("name") << "a = Relu(z)" << "3: There is no tensor “z”";
        QTest::newRow("operator") << "a = Rulu(x)" << "3: ";
        QTest::newRow("lost") << "b = Relu(x)" << "1: Nothing produces the input “a”";
        QTest::newRow("deep") << QString("a = If <g = g () => () {").repeated(500)
                              << "1: The text is nested too deeply";
    }

    void mistakesAreFoundAtTheirLine()
    {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const Model model = graph("(float[4] x) => (float[4] y) { a = Abs(x) y = Neg(a) }");
        const Findings findings =
            checkText(model, textCommand(model, model.mainGraph(), {producerOf(model, "a")},
                                         "s (x) => (a)\n{\n" + line + "\n}"));
        VERIFY_CONTAINS(QString::number(findings.at(0).line) + ": " + findings[0].message, message);
    }

    void pastedNodesBringTheirWeights()
    {
        const Folder folder;
        const QString path = folder.save(
            "source.onnx", graph("(float[1,80] x, float[80,80] w_m, float[80] w_b) => (float[1,80] "
                                 "y) { m = MatMul(x, w_m) y = Add(m, w_b) }"));
        const Model source = must(loadModel(path));
        const QString text = must(clipboardText(diagnose(source, {}), source.allNodes(), path));
        QVERIFY(text.size() < 2000);

        const Model target = graph("(float[1,80] x) => (float[1,80] y) { y = Relu(x) }");
        const Model pasted =
            must(perform(target, {{"paste", {}, {}, {}, {{"text", text}}}})).edit.patch.after;
        const Model wired =
            must(
                perform(
                    pasted,
                    {{"substitute", {}, {}, {valueNamed(pasted, "y"), valueNamed(pasted, "y_1")}}}))
                .edit.patch.after;
        QCOMPARE(operatorsOf(wired), "MatMul Add");
        QCOMPARE(verify(source, wired, {.sharesHistory = false}).statusId(), "passed");
    }
};

OPMEND_TEST(TextTest)

} // namespace opmend

#include "tst_text.moc"
