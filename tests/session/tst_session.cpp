#include "tests/support/support.h"

#include "core/session/session.h"

namespace opmend {

class SessionTest : public QObject
{
    Q_OBJECT

    void settle() const
    {
        QVERIFY(QTest::qWaitFor([this] { return !m_session->isBusy(); }, 120000));
    }

    Folder m_folder;
    QStringList m_messages;
    std::unique_ptr<Session> m_session;

private slots:
    void init()
    {
        m_session = std::make_unique<Session>(std::make_shared<Catalog>(QString()));
        m_messages.clear();
        connect(m_session->messages(), &Messages::posted, this,
                [this](Tone, const QString &text) { m_messages += text; });
        m_session->document()->open(m_folder.save(
            "model.onnx",
            graph(R"((float[1,4] x) => (float[1,4] y) { a = Softsign(x) ["last"] y = Neg(a) })")));
        settle();
    }

    void aRecipeWaitsForTheEditThatIsRunning()
    {
        m_session->edits()->run({{"decompose", "Softsign"}});
        m_session->edits()->replay(
            must(Recipe::fromYaml("format: 1\nsteps: [{do: decompose, argument: last}]")));
        m_session->edits()->run({{"batch", "n"}});
        settle();
        QCOMPARE(operatorsOf(m_session->document()->model()), "Abs Add Div Mul");
        const std::vector<Step> &steps = m_session->document()->history().steps();
        QCOMPARE(steps.size(), 3);
        for (const Step &step : steps)
            QCOMPARE(step.verification->statusId(), "passed");
    }

    void aRecipeThatFailsHoldsUpNothing()
    {
        m_session->edits()->replay(
            must(Recipe::fromYaml("format: 1\nsteps: [{do: decompose, argument: last}, {do: "
                                  "decompose, argument: gone}]")));
        m_session->edits()->run({{"decompose", "Softsign"}});
        settle();
        VERIFY_CONTAINS(m_messages.first(), "Nothing was applied");
        QCOMPARE(operatorsOf(m_session->document()->model()), "Abs Add Div Neg");
    }

    void anEditAwaitsItsProofUntilThatEndsOrIsCancelled()
    {
        QVERIFY(!m_session->awaitsEditOrProof());
        m_session->edits()->apply(
            must(perform(m_session->document()->model(), {{"decompose", "last"}})));
        QVERIFY(m_session->awaitsEditOrProof());
        m_session->cancel();
        QVERIFY(!m_session->awaitsEditOrProof());
        QCOMPARE(m_session->document()->history().steps()[0].verification->text(),
                 "Not verified. Cancelled.");
    }
};

OPMEND_TEST(SessionTest)

} // namespace opmend

#include "tst_session.moc"
