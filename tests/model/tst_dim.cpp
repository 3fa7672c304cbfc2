#include "tests/support/support.h"

#include "core/model/dim.h"
#include <random>

namespace opmend {

class DimTest : public QObject
{
    Q_OBJECT

private slots:
    void expressionsAreCanonical()
    {
        const Dim a = Dim::symbol("a");
        const Dim b = Dim::symbol("b");
        QCOMPARE(a * (b + 1), a * b + a);
        QCOMPARE(floorDiv(a * b * 12, b * 4), a * 3);
        QCOMPARE(floorDiv(floorDiv(a, 2), 2), floorDiv(a, 4));
        QCOMPARE(maximum(a, minimum(a, 64)), a);
        QCOMPARE(display(minimum(64, a).text()), "min(a,64)");
    }

    void overflowAndDivisionByZeroAreUnknown()
    {
        QVERIFY(!(Dim(INT64_MAX) + 1).isKnown());
        QVERIFY(!floorDiv(INT64_MIN, -1).isKnown());
        QVERIFY(!floorDiv(Dim::symbol("a"), 0).isKnown());
        QVERIFY(!provablyEqual(Dim(), Dim()));
    }

    void aNameIsNotArithmetic()
    {
        const Dim named = Dim::symbol("a+1");
        QVERIFY(named != Dim::symbol("a") + 1);
        QCOMPARE(display(named.name()), "a+1");
        QCOMPARE(named.evaluate({{"a+1", 5}}), 5);
    }

    void aSizeCanBeZero()
    {
        const Dim a = Dim::symbol("a");
        const Dim b = Dim::symbol("b");
        QVERIFY(!provablyAtMost(1, a));
        QVERIFY(provablyAtMost(1, Dim::symbol("a", 1)));
        QCOMPARE(maximum(a, 1).evaluate({{"a", 0}}), 1);
        QCOMPARE(broadcastSize(a, b).evaluate({{"a", 0}, {"b", 1}}), 0);
        QCOMPARE(broadcastSize(broadcastSize(a, b), a), broadcastSize(b, a));
        QCOMPARE(broadcastSize(minimum(a, 64), a), a);
        QCOMPARE(nonZeroOr(a, a * b), a);
        QCOMPARE(nonZeroOr(a, b).evaluate({{"a", 0}, {"b", 3}}), 3);
    }

    void randomExpressionsEvaluateLikeNumbers()
    {
        int attempted = 0;
        int compared = 0;
        for (unsigned seed = 0; seed < 2000; ++seed) {
            std::mt19937 random(seed);
            const DimSizes sizes{{"a", static_cast<int64_t>(random() % (seed % 2 == 0 ? 3 : 40))},
                                 {"b", static_cast<int64_t>(random() % 40)}};
            std::vector<Dim> symbolic{Dim::symbol("a"), Dim::symbol("b"),
                                      1 + static_cast<int64_t>(random() % 5), -3};
            for (int step = 0; step < 5; ++step) {
                const Dim x = symbolic[random() % symbolic.size()];
                const Dim y = symbolic[random() % symbolic.size()];
                const auto op = std::array<Dim (*)(const Dim &, const Dim &),
                                           7>{operator+, operator-, operator*, floorDiv,
                                              ceilDiv,   minimum,   maximum}[random() % 7];
                const Dim expected = op(*x.evaluate(sizes), *y.evaluate(sizes));
                ++attempted;
                if (!expected.isKnown() || !op(x, y).isKnown())
                    continue;
                ++compared;
                QVERIFY2(symbolic.emplace_back(op(x, y)).evaluate(sizes) == expected.number(),
                         symbolic.back().text().c_str());
            }
        }
        // Only a division by zero should be unknown.
        QVERIFY2(compared > attempted * 9 / 10, qPrintable(QString::number(compared)));
    }
};

OPMEND_TEST(DimTest)

} // namespace opmend

#include "tst_dim.moc"
