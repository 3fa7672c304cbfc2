#include "tests/support/judge.h"
#include "tests/support/support.h"

#include <random>

namespace opmend {

/// On seeded graphs, no command may write a result that an independent judge tells from the
/// original.
class RandomGraphsTest : public QObject
{
    Q_OBJECT

    /// Each motif makes $y, of shape [b,s,4], from two earlier tensors $a and $b.
    static QString randomGraph(uint32_t seed)
    {
        static const QStringList motifs = QString(R"(
            $y = Add($a, $b);
            $1 = Mul($a, two) $y = Div($1, three);
            $1 = Relu($a) $y = Clip($1, zero, three);
            $y = HardSwish($a);
            $y = Softplus($a);
            $y = Celu <alpha = 2.0> ($a);
            $y = LogSoftmax <axis = 1> ($a);
            $y = LayerNormalization($a, w_gain, w_bias);
            $1 = MatMul($a, w_square) $y = Add($1, w_bias);
            $1 = Equal($b, zero) $2 = Div($a, $b) $y = Where($1, zero, $2);
            $1 = GreaterOrEqual($a, $b) $y = Where($1, $b, two);
            $1 = Cast <to = 7> ($a) $2 = Mod($1, i3) $y = Cast <to = 1> ($2);
            $1 = Transpose <perm = [1, 0, 2]> ($a) $2 = Neg($1) $y = Transpose <perm = [1, 0, 2]> ($2);
            $1 = Shape($a) $2 = Reshape($a, rows) $3 = Abs($2) $y = Reshape <allowzero = 1> ($3, $1);
            $1 = Shape($b) $2 = Slice($a, l0, l1, l1) $y = Expand($2, $1);
            $1 = Shape($a) $2 = Gather($1, i1) $3 = Max($2, i1) $4 = Cast <to = 1> ($3) $y = Div($a, $4);
            $1 = Concat <axis = 1> (past, $a) $2 = Shape($1) $3 = Shape($a) $4 = Equal($2, $3) $5 = Gather($4, i1)
                $y = If <then_branch = t () => (float[b,s,4] $6) { $6 = Softsign($a) },
                else_branch = e () => (float[b,s,4] $7) { $7 = Elu($b) }> ($5);
            $y = Loop <body = b (int64 $1, bool $2, float[b,s,4] $3)
                => (bool $4, float[b,s,4] $5) { $4 = Identity($2) $5 = Sum($3, $b) }> (i3, "", $a);
            $1, $2 = Split <axis = 2> ($a, halves) $y = Concat <axis = 2> ($2, $1);
            $y = Einsum <equation = "bsc,cd->bsd"> ($a, w_square))")
                                              .split(';');
        std::mt19937 random(seed);
        constexpr uint32_t count = 7;
        QString text =
            QString("(float[b,s,4] t0, float[b,p,4] past, float[4,4] w_square, float[4] w_gain, "
                    "float[4] w_bias) => (float[] t%1) "
                    "<float zero = {0}, float two = {2}, float three = {3}, int64 i1 = {1}, int64 "
                    "i3 = {3}, int64[1] l0 = {0}, "
                    "int64[1] l1 = {1}, int64[2] rows = {-1, 4}, int64[2] halves = {2, 2}> {")
                .arg(count);
        for (uint32_t i = 1; i <= count; ++i) {
            text += '\n'
                    + QString(motifs[qsizetype(random() % motifs.size())])
                          .replace("$y", QString("t%1").arg(i))
                          .replace("$a", QString("t%1").arg(i - 1))
                          .replace("$b", QString("t%1").arg(random() % i))
                          .replace('$', QString("m%1_").arg(i));
        }
        return text + '}';
    }

private slots:
    void nothingWrongIsVerified()
    {
        constexpr uint32_t seeds = 48;
        const QStringList targets{"hailo8", "glow", "horizon-x3"};
        uint32_t passed = 0;
        for (uint32_t seed = 0; seed < seeds; ++seed) {
            const QString text = randomGraph(seed);
            const Model model = withInferredOutputs(graph(text, 17));
            const std::array<Command, 4> commands{Command{"simplify"},
                                                  Command{"opset", seed % 8 < 4 ? "11" : "21"},
                                                  Command{"rewrite", "decompose"}, Command{"fix"}};
            const Result<Edit> edit =
                applyCommand(model, commands[seed % 4], {builtIn(targets[seed % 3])});
            if (!edit || edit->isEmpty())
                continue;
            const Verification verification = verifyEdit(*edit);
            QVERIFY2(verification.status != Verification::Status::Failed,
                     qPrintable(QString("Seed %1. %2").arg(seed).arg(verification.text())));
            const QString seen = judgedDifference(model, edit->patch.after, seed);
            QVERIFY2(seen.isEmpty(), qPrintable(QString("Seed %1. %2").arg(seed).arg(seen)));
            passed += verification.status == Verification::Status::Passed;
        }
        QVERIFY2(passed > seeds / 2, qPrintable(QString::number(passed)));
    }
};

OPMEND_TEST(RandomGraphsTest)

} // namespace opmend

#include "tst_randomgraphs.moc"
