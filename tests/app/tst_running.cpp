#include "windowfixture.h"

#include "core/io/files/load.h"
#include "widgets/editors/markededitor.h"
#include "widgets/tensors/tensorview.h"

#include <QProcess>
#include <QToolButton>

#include <csignal>

namespace opmend {

class RunningTest : public WindowFixture
{
    Q_OBJECT

    /// Only this process's own children.
    static bool killRuntimes()
    {
        for (const QFileInfo &thread :
             QDir("/proc/self/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QFile children(thread.filePath() + "/children");
            for (const QByteArray &child :
                 (children.open(QIODevice::ReadOnly) ? children.readAll() : "").split(' ')) {
                if (child.toInt() > 1)
                    kill(child.toInt(), SIGKILL);
            }
        }
        return true;
    }

private slots:
    void aTraceMarksTheGraphUntilItIsEdited()
    {
        open(graph("(float[8] x) => (float[8] y) { a = Neg(x) b = Log(a) y = Abs(b) }"));
        press(Qt::SHIFT | Qt::Key_F9);
        VERIFY_CONTAINS(inspectorText(), "NaN or Inf begins here");
        QVERIFY(canvas()->picture().swatchOf(boxOf("y")).standsOut);
        press(Qt::Key_F4);
        QTRY_VERIFY(widget<TensorView>()->text()->contains("nan"));
        trigger("bypass");
        QVERIFY(diagnosis().findings.empty());
    }

    void killingTheRuntimeLeavesTheDocumentWhole()
    {
        const Model endless =
            graph(R"((float[4] x) => (float[4] y) <int64 many = {1000000000000}, bool yes = {1}> {
            y = Loop <body = b (int64 i, bool c, float[4] v) => (bool d, float[4] w) { d = Identity(c) w = Neg(v) }> (many, yes, x) })");
        open(endless);
        m_window->findChild<QAction *>("run")->trigger();
        // Each attempt at other inputs then finds the process gone.
        QTRY_VERIFY_WITH_TIMEOUT(killRuntimes() && (QTest::qWait(200), m_window->isSettled()),
                                 60000);
        VERIFY_CONTAINS(banner(), "killed");
        QCOMPARE(bytesOf(diagnosis().model), bytesOf(endless));

        m_window->findChild<QAction *>("run")->trigger();
        QTest::mouseClick(widget<QToolButton>("cancel"), Qt::LeftButton);
        settle();
        QCOMPARE(banner(), "Cancelled.");
    }

    void savingWaitsForAProofOrAsks_data()
    {
        QTest::addColumn<QString>("answer");
        for (const char *answer : {"wait", "save now", "cancel"})
            QTest::newRow(answer) << answer;
    }
    void savingWaitsForAProofOrAsks()
    {
        QFETCH(QString, answer);
        open(graph(
            R"((float[4] x) => (float[4] y) <int64 many = {1000000000000}, bool yes = {1}> { a = Softsign(x)
            y = Loop <body = b (int64 i, bool c, float[4] v) => (bool d, float[4] w) { d = Identity(c) w = Neg(v) }> (many, yes, a) })"));
        const QByteArray asOpened = m_folder.read("model.onnx");
        Session *session = m_window->session();
        session->edits()->apply(
            must(perform(session->document()->model(), {{"decompose", "Softsign"}})));

        bool wasAsked = false;
        QTimer poll;
        connect(&poll, &QTimer::timeout, this, [&] {
            auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
            if (!question)
                return;
            poll.stop();
            wasAsked = m_folder.read("model.onnx") == asOpened;
            const auto role =
                answer == "cancel" ? QMessageBox::RejectRole : QMessageBox::DestructiveRole;
            const auto hasRole = [&](QAbstractButton *button) {
                return question->buttonRole(button) == role;
            };
            const QList<QAbstractButton *> buttons = question->buttons();
            // The model never ends, so its proof has to be ended.
            if (answer == "wait")
                session->verifier()->cancel();
            else
                (*std::ranges::find_if(buttons, hasRole))->click();
        });
        poll.start(10);
        m_window->workspace()->action("save")->trigger();
        session->verifier()->cancel();
        settle();
        QVERIFY(wasAsked);
        QCOMPARE(m_folder.read("model.onnx") == asOpened, answer == "cancel");
    }

    void anExceptionInAJobLeavesTheWindowWorking()
    {
        open(graph("(float[4] x) => (float[4] y) { y = Softsign(x) }"));
        Session *session = m_window->session();
        session->startTask(
            "Failing…", [](const Cancellation &) { return std::vector<int>().at(3); },
            [session](const Result<int> &result) { session->messages()->warn(result.error()); });
        settle();
        VERIFY_CONTAINS(banner(), "Opmend has a bug here");
        click("y");
        trigger("decompose");
        QCOMPARE(operators(), "Abs Add Div");
    }

    void partsAreWrittenFromTheWindow()
    {
        open(graph("(float[4] x) => (float[4] y) { a = Neg(x) b = Exp(a) y = Tanh(b) }"));
        click("b");
        chooseNextFile(m_folder.path("piece.onnx"));
        trigger("extract");
        VERIFY_CONTAINS(banner(), "The first ends at b. Verified");
        QCOMPARE(operatorsOf(must(loadModel(m_folder.path("piece.onnx")))), "Exp");
        QCOMPARE(operators(), "Neg Exp Tanh");
    }

    void aReportKeepsNamesAsText()
    {
        open(graph(
            R"((float[4] "<b>x") => (float[4] y) { ["<script>alert(1)</script>"] a = Rulu("<b>x") y = Neg(a) })"));
        click("y");
        trigger("bypass");
        chooseNextFile(m_folder.path("report.zip"));
        trigger("report");
        QCOMPARE(QProcess::execute("python3", {"-m", "zipfile", "-e", m_folder.path("report.zip"),
                                               m_folder.path("unzipped")}),
                 0);
        QCOMPARE(QDir(m_folder.path("unzipped")).entryList(QDir::Files).join(' '),
                 "model.onnx recipe.yaml report.html versions.txt");
        QCOMPARE(bytesOf(must(loadModel(m_folder.path("unzipped/model.onnx")))),
                 bytesOf(diagnosis().model));

        const QString page = m_folder.read("unzipped/report.html");
        VERIFY_CONTAINS(page, "&lt;script&gt;alert(1)");
        VERIFY_CONTAINS(page, "Bypass Neg");
        const QString picture =
            QByteArray::fromBase64(page.section("base64,", 1).section('"', 0, 0).toLatin1());
        VERIFY_CONTAINS(picture, "&lt;b&gt;x");
        QVERIFY(!(page + picture).contains("<script") && !(page + picture).contains("<b>"));
    }
};

OPMEND_TEST(RunningTest)

} // namespace opmend

#include "tst_running.moc"
