#include "core/rewrite/engine/application.h"
#include "core/rewrite/offers.h"
#include "core/rewrite/registry.h"
#include "tests/support/support.h"

namespace opmend {

class SpellingsTest : public QObject
{
    Q_OBJECT

    static Model modelOf(const QString &body)
    {
        return withInferredOutputs(graph(
            "(float[2,4,8] x, float[2,4,8] z) => (y) <float half = {0.5}, float one = {1}, float "
            "two = {2}, float three = {3}, float six = {6}, float nil = {0}, float root = "
            "{1.4142135}, float[1,1,1,1] deep = {0.5}> { "
                + body + " }",
            17));
    }

    static bool isOfferedAt(const Model &model, const QString &tensor)
    {
        Findings findings{{.code = Code::OperatorUnsupported, .node = producerOf(model, tensor)}};
        offerFixes(diagnose(model, {}), findings);
        return findings[0].fixes.contains("respell-pattern");
    }

private slots:
    void anyNodeOfAPatternLeadsToAllOfIt()
    {
        const Model model = modelOf("a = Add(x, z) h = Mul(a, half) s = Div(a, root) e = Erf(s) p "
                                    "= Add(e, one) g = Mul(h, p) y = Mul(g, z)");
        for (const char *tensor : {"h", "s", "e", "p", "g"}) {
            QVERIFY2(isOfferedAt(model, tensor), tensor);
            const Edit edit = must(applyRewrite(*findRewrite("respell-pattern"),
                                                diagnose(model, {}), {producerOf(model, tensor)}));
            QCOMPARE(operatorsOf(edit.patch.after), "Add Div Erf Add Mul Mul Mul");
            QVERIFY(!isOfferedAt(edit.patch.after, "g"));
        }
        QVERIFY(!isOfferedAt(model, "a"));
        QVERIFY(!isOfferedAt(model, "y"));
    }

    void aLookAlikeIsLeftAlone_data()
    {
        QTest::addColumn<QString>("body");
        const QString gelu = "h = Mul(%1) s = Div(%2) e = Erf(s) p = %3 y = Mul(h, p)";
        QTest::newRow("gate of another tensor") << gelu.arg("z, half", "x, root", "Add(e, one)");
        QTest::newRow("other slope") << gelu.arg("x, half", "x, two", "Add(e, one)");
        QTest::newRow("one sign turned") << gelu.arg("x, half", "x, root", "Sub(one, e)");
        QTest::newRow("constant that adds an axis")
            << gelu.arg("x, deep", "x, root", "Add(e, one)");
        QTest::newRow("other height")
            << "a = Add(x, three) c = Clip(a, nil, three) m = Mul(x, c) y = Div(m, six)";
        const QString norm =
            "m = ReduceMean <axes = [%1]> (%2) c = Sub(x, m) p = Mul(c, c) v = "
            "ReduceMean <axes = [2]> (p) s = Add(v, half) d = Sqrt(s) y = Div(%3, d)";
        QTest::newRow("other numerator") << norm.arg("2", "x", "x");
        QTest::newRow("variance of another tensor") << norm.arg("2", "z", "z");
    }
    void aLookAlikeIsLeftAlone()
    {
        QFETCH(QString, body);
        VERIFY_CONTAINS(errorOf(applyCommand(modelOf(body), {"rewrite", "respell-pattern"})),
                        "nothing to change");
    }
};

OPMEND_TEST(SpellingsTest)

} // namespace opmend

#include "tst_spellings.moc"
