#include "core/asking/inquiry/inquiry.h"
#include "core/io/elements.h"
#include "core/toolchains/valuecheck.h"
#include "tests/support/support.h"

namespace opmend {

class ToolchainValuesTest : public QObject
{
    Q_OBJECT

    static TensorPtr floats(const std::vector<double> &values)
    {
        return numericTensor(ElementType::Float, {std::ssize(values)}, values);
    }

    static Answer judged(const QString &text, const std::vector<double> &x,
                         const std::vector<double> &y, bool isFloat16 = false)
    {
        Answer answer;
        Runner runner;
        checkValues(answer, graph(text), {{"x", floats(x)}}, {{"y", floats(y)}}, isFloat16, runner);
        return answer;
    }

private slots:
    void valuesAreHeldAgainstTheRuntimes()
    {
        const QString negation = "(float[3] x) => (float[3] y) { y = Neg(x) }";
        const Answer right = judged(negation, {1, 2, 3}, {-1, -2, -3.0001});
        QVERIFY(right.isAccepted() && right.hasComparedValues);
        QCOMPARE(judged(negation, {1, 2, 3}, {-1, -2, -3.05}).status, Answer::Status::WrongResult);
        QVERIFY(judged(negation, {1, 2, 3}, {-1, -2, -3.05}, true).isAccepted());
        QCOMPARE(judged(negation, {1, 2, 3}, {-1, -2, NAN}, true).status,
                 Answer::Status::WrongResult);
        VERIFY_CONTAINS(judged(negation, {1, 2, 3}, {-1, -2}).complaint,
                        "float32[2] in place of float32[3]");
    }

    void aMaskHidesNoOtherElement()
    {
        const QString negation = "(float[2] x) => (float[2] y) { y = Neg(x) }";
        QVERIFY(judged(negation, {3e38, 1}, {-INFINITY, -1}).isAccepted());
        QCOMPARE(judged(negation, {3e38, 1}, {-3e38, 1}).status, Answer::Status::WrongResult);
    }

    void whatRoundingDecidesIsNeitherWrongNorConfirmed()
    {
        const Answer answer = judged("(float[8] x) => (float[8] y) { y = Floor(x) }",
                                     std::vector<double>(8, 1), std::vector<double>(8, 0));
        QVERIFY(answer.isAccepted() && !answer.hasComparedValues);
        VERIFY_CONTAINS(answer.text(), "could not be judged");
    }

    void float16MayBreakATieOtherwiseButNotLoseAResult()
    {
        const QString ranking = "(float[2] x) => (float[1] y) <float big = {4096}> { a = Add(x, "
                                "big) i = ArgMax(a) y = Cast <to = 1> (i) }";
        QCOMPARE(judged(ranking, {0.5, 1}, {0}).status, Answer::Status::WrongResult);
        QVERIFY(judged(ranking, {0.5, 1}, {0}, true).isAccepted());
        const QString cancelling =
            "(float[2] x) => (float[2] y) <float big = {4096}> { a = Add(x, big) y = Sub(a, big) }";
        QCOMPARE(judged(cancelling, {0.5, 1}, {0, 0}, true).status, Answer::Status::WrongResult);
    }

    void nothingIsConfirmedThatTheRuntimeCannotRun()
    {
        const Answer answer =
            judged("(float[2] x) => (float[2] y) { y = local.Unknown(x) }", {1, 2}, {1, 2});
        QVERIFY(answer.isAccepted() && !answer.hasComparedValues);
    }
};

OPMEND_TEST(ToolchainValuesTest)

} // namespace opmend

#include "tst_values.moc"
