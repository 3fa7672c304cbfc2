#include "core/io/files/load.h"
#include "core/session/preferences.h"
#include "tests/asking/standin.h"
#include "widgets/dialogs/toolchainspage.h"
#include "widgets/editors/logpanel.h"
#include "widgets/editors/markededitor.h"
#include "widgets/panels/attemptspanel.h"
#include "windowfixture.h"

#include <QLabel>
#include <QTreeWidget>

namespace opmend {

class AskingTest : public WindowFixture
{
    Q_OBJECT

    void openWith(const QString &text, const QByteArray &judgement)
    {
        open(graph(text), "onnxruntime");
        Preferences{.commands = {{"onnxruntime", standIn(m_folder, judgement).command.join(' ')}}}
            .save();
    }

    QStringList attempts(int column) const
    {
        const auto *list =
            m_window->workspace()->panel<AttemptsPanel>()->findChild<QTreeWidget *>();
        QStringList texts;
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            texts += list->topLevelItem(row)->text(column);
        return texts;
    }

    QString summary() const { return widget<QLabel>("summary")->text(); }
    const History &history() const { return m_window->session()->document()->history(); }

private slots:
    void theToolchainsAnswerLandsOnTheGraph()
    {
        openWith("(float[4] x) => (float[4] y) { a = Neg(x) y = Mish(a) }",
                 "if has('Mish'): sys.exit('Failed to load operator Mish .')");
        VERIFY_CONTAINS(summary(), "supported (predicted)");
        press(Qt::CTRL | Qt::Key_F9);
        VERIFY_CONTAINS(banner(), "Refused. Failed to load operator Mish");
        VERIFY_CONTAINS(summary(), "refused, 1 error");
        VERIFY_CONTAINS(summary(), "(measured)");
        QCOMPARE(m_window->workspace()->panel<LogPanel>()->editor()->findings().at(0).node,
                 producerOf(diagnosis().model, "y"));
        click("y");
        VERIFY_CONTAINS(inspectorText(), "measured");
        click("a");
        VERIFY_CONTAINS(inspectorText(), "predicted");
    }

    void theLoopIsOneStepWithARecipe()
    {
        openWith("(float[4] x) => (float[4] y) { a = Softsign(x) y = Mish(a) }",
                 "sys.exit(bool(has('Mish', 'Softsign')))");
        trigger("fixByAsking");
        QCOMPARE(operators(), "Abs Add Div Softplus Tanh Mul");
        QCOMPARE(history().steps().size(), 1U);
        QCOMPARE(history().recipeFrom(0).steps.size(), 2U);
        VERIFY_CONTAINS(summary(), "accepted");
        QCOMPARE(attempts(1).filter("Applied").size(), 2);
        QVERIFY(!attempts(3).contains("Running…"));

        chooseNextFile(m_folder.path("learned.yaml"));
        trigger("saveProfile");
        QVERIFY(
            must(m_catalog->find(m_folder.path("learned.yaml")))->lineage.contains("onnxruntime"));
        trigger("undo");
        QCOMPARE(operators(), "Softsign Mish");
        VERIFY_CONTAINS(summary(), "(predicted)");
    }

    void stoppingKeepsTheBestModelSoFar()
    {
        openWith("(float[4] x) => (float[4] y) { a = Softsign(x) y = Mish(a) }",
                 "if has('Abs') and has('Mish'): time.sleep(600)\nsys.exit(bool(has('Mish', "
                 "'Softsign')))");
        m_window->findChild<QAction *>("fixByAsking")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(attempts(1).contains("The whole model, mended"), 60000);
        trigger("stopAsking");
        QCOMPARE(operators(), "Abs Add Div Mish");
        QVERIFY(!isRunning(m_folder.path("compiler.py")));
        QVERIFY(!m_window->findChild<QAction *>("stopAsking")->isEnabled());
        QVERIFY(!summary().contains("accepted"));
    }

    void aDeadEndLeavesAModelForTheVendor()
    {
        openWith("(float[3,3] x) => (float y) { a = Neg(x) y = Det(a) }",
                 "sys.exit(bool(has('Det')))");
        trigger("fixByAsking");
        VERIFY_CONTAINS(banner(), "Cut at: a");
        QCOMPARE(diagnosis().verdicts.at(producerOf(diagnosis().model, "y")), Verdict::Unsupported);
        chooseNextFile(m_folder.path("vendor.onnx"));
        trigger("saveFailing");
        QCOMPARE(operatorsOf(must(loadModel(m_folder.path("vendor.onnx")))), "Det");
    }

    void thePreferencesListWhatIsInstalled()
    {
        installProgram(m_folder, "model-compiler", "");
        QVERIFY(QFile::link(standIn(m_folder, "").command.first(), m_folder.path("bin/python")));
        Preferences preferences{.sites = {{m_folder.path()}}};
        ToolchainsPage page(preferences, m_catalog->all(), nullptr);
        page.show();
        const auto *list = page.findChild<QTreeWidget *>();
        QTRY_VERIFY_WITH_TIMEOUT(list->topLevelItemCount() > 0, 60000);
        QCOMPARE(list->topLevelItem(0)->text(0), "glow");
        QCOMPARE(list->topLevelItem(0)->text(1), "model-compiler (untried)");
    }
};

OPMEND_TEST(AskingTest)

} // namespace opmend

#include "tst_asking.moc"
