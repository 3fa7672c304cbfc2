#include "tests/support/support.h"

#include "core/diagnosis/diagnosis.h"

namespace opmend {

/// Groups of nodes on which hb_mapper checker 1.24.3 fails, each beside a form that it takes.
class HorizonCrashesTest : public QObject
{
    Q_OBJECT

    static void row(const char *name, const char *target, const QString &inputs,
                    const QString &body, const char *verdict)
    {
        QTest::newRow(name) << QString("(%1) => (y) %2").arg(inputs, body) << QString(target)
                            << QString(verdict);
    }

    static void addOptimizerRows()
    {
        const char *x5 = "horizon-x5";
        const QString image = "float[1,4,8,8] x";
        row("shared root", x5, image, "{ s = Sqrt(x) z = Mul(x, s) y = Div(z, s) }", "unsupported");
        row("shared norm", x5, image,
            "{ s = ReduceL2 <axes = [1]> (x) z = Mul(x, s) y = Reciprocal(s) }", "unsupported");
        row("own root", x5, image, "{ s = Sqrt(x) y = Div(x, s) }", "supported");
        const QString tables = image + ", float[8] w_a, float[8] w_b";
        row("added twice", x5, tables, "{ t = Add(x, w_a) y = Add(w_a, t) }", "unsupported");
        row("multiplied twice", x5, tables, "{ t = Mul(x, w_a) y = Mul(t, w_a) }", "unsupported");
        row("two constants", x5, tables, "{ t = Add(x, w_a) y = Add(t, w_b) }", "supported");
        row("two factors between layers", x5, "float[1,6,8] x, float[8,8] w_m, float[1,1,8] w_a",
            "<float k = {2}> { l = MatMul(x, w_m) b = Add(l, w_a) s = Mul(b, w_a) y = Mul(s, k) "
            "t = Add(y, w_a) n = MatMul(t, w_m) }",
            "doubtful");
        const QString resize = "<float[0] r = {}, float[3] s = {1, 1, 2}> "
                               "{ y = Resize <mode = \"%1\"> (w_a, r, s) }";
        row("table by linear", x5, "float[1,4,5] w_a", resize.arg("linear"), "unsupported");
        row("table by nearest", x5, "float[1,4,5] w_a", resize.arg("nearest"), "folded");
        const QString states = "float[3,%1,8] x, float[1,16,8] w_w, float[1,16,4] w_r";
        const QString lastStep =
            "<int64 i = {-1}> { s = LSTM <hidden_size = 4> (x, w_w, w_r) q = Squeeze <axes = [1]> "
            "(s) t = Transpose <perm = [1, 0, 2]> (q) y = Gather <axis = 1> (t, i) }";
        row("last step of a batch", x5, states.arg(2), lastStep, "unsupported");
        row("last step of a sample", x5, states.arg(1), lastStep, "supported");
        const QString reshape = "<int64[4] s = {1, 4, %1, 4}> { y = Reshape(x, s) }";
        row("open height", x5, image, reshape.arg(-1), "doubtful");
        row("stated height", x5, image, reshape.arg(16), "supported");
    }

    static void addCompilerRows()
    {
        const char *x3 = "horizon-x3";
        const QString maximum = "{ y = ReduceMax <axes = [-1]> (x) }";
        row("maximum of a vector", "horizon-x5", "float[16] x", maximum, "unsupported");
        row("maximum of a row", "horizon-x5", "float[1,16] x", maximum, "supported");
        const QString product = "{ y = Mul(x, w_a) }";
        row("plane for a batch", x3, "float[2,4,6,8] x, float[6,8] w_a", product, "doubtful");
        row("factor for each channel", x3, "float[2,4,2,2] x, float[4,1,1] w_a", product,
            "supported");
        row("maximum of a column", x3, "float[1,8,10,1] x", "{ y = GlobalMaxPool(x) }", "doubtful");
        row("maximum of an image", x3, "float[1,8,6,6] x", "{ y = GlobalMaxPool(x) }", "supported");
        const QString shuffle =
            "<int64[6] s = {1, %1, 2, 2, 6, 6}, int64[4] t = {1, %1, 12, 12}> { r = Reshape(x, s) "
            "y = Transpose <perm = [0, 1, 4, 2, 5, 3]> (r) i = Reshape(y, t) z = Relu(i) }";
        row("shuffle to 2 channels", x3, "float[1,8,6,6] x", shuffle.arg(2), "unsupported");
        row("shuffle to 4 channels", x3, "float[1,16,6,6] x", shuffle.arg(4), "fallback");
        row("blocks of 3", x3, "float[1,36,6,6] x", "{ y = DepthToSpace <blocksize = 3> (x) }",
            "unsupported");
    }

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("verdict");
        addOptimizerRows();
        addCompilerRows();
    }

    void verdicts()
    {
        QFETCH(QString, text);
        QFETCH(QString, target);
        const Model model = graph(text, 11);
        const auto factsOnly = std::make_shared<Analysis>(inferFacts(model));
        const Diagnosis diagnosis = diagnose(model, {builtIn(target)}, factsOnly);
        QTEST(QString(verdictId(diagnosis.verdicts.at(producerOf(model, "y")))), "verdict");
    }
};

OPMEND_TEST(HorizonCrashesTest)

} // namespace opmend

#include "tst_horizoncrashes.moc"
