#include "tests/support/program.h"

#include <QJsonArray>

namespace opmend {

class IgnoringTest : public QObject
{
    Q_OBJECT

    ProgramRun check(const QString &arguments) const
    {
        return runProgramIn(m_folder, "check " + arguments);
    }

    Folder m_folder;

private slots:
    void initTestCase()
    {
        m_folder.save("m.onnx", graph(R"((float[4] x) => (float[4] y)
            { ["first:0"] a = Abs(x) b = Abs(a) ["last"] y = Neg(b) })"));
        m_folder.save("invalid.onnx",
                      graph("(float[4] x) => (float[4] y) { y = Abs <odd = 1> (x) }"));
        const QByteArray profile = "format: 1\nid: own\nname: Own\nconfidence: high\n"
                                   "unlisted: {verdict: %1, code: %2, why: No.}";
        const auto write = [&](const char *name, const char *verdict, const char *code) {
            m_folder.write(name, QString(profile).arg(verdict, code).toUtf8());
        };
        write("refusing.yaml", "unsupported", "operator-unsupported");
        write("doubting.yaml", "unknown", "operator-unknown");
        write("custom.yaml", "unsupported", "house-rule");
    }

    void statuses_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        const auto row = [](const QString &arguments, int status, const char *text) {
            QTest::newRow(qPrintable(arguments)) << arguments << status << text;
        };
        const QString refusing = "m.onnx --target refusing.yaml --ignore ";
        row(refusing + "operator-unsupported", 0, "Own: 3 ignored, no other errors");
        row(refusing + "operator-unsupported:last", 1, "2 errors, 1 ignored");
        row(refusing
                + "operator-unsupported:first:0 --ignore operator-unsupported:b "
                  "--ignore operator-unsupported:y",
            0, "3 ignored");
        row(refusing + "operator-unsupported:nobody", 1, "matches no finding");
        row(refusing + "cycle", 1, "“--ignore cycle” matches no finding");
        row(refusing + "operator-unsuported", 2, "nearest is “operator-unsupported”");
        row(refusing + "operator-unsupported:", 2, "lacks a node's name");
        row("m.onnx --target doubting.yaml --strict", 1, "3 unconfirmed");
        row("m.onnx --target doubting.yaml --strict --ignore operator-unknown", 0, "3 ignored");
        row("m.onnx --target custom.yaml --ignore house-rule", 0, "3 ignored");
        row("invalid.onnx --ignore attribute-unknown", 0, "ONNX: 1 ignored");
    }

    void statuses()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, text);
        const ProgramRun run = check(arguments);
        VERIFY_CONTAINS(run.out + run.err, text);
        QTEST(run.status, "status");
        QVERIFY(run.status != 0 || !run.out.contains("supported"));
    }

    void everyTargetIgnoresAndTheFindingIsListedOnce()
    {
        const QJsonDocument before = check("invalid.onnx --all-targets --json").json();
        const ProgramRun run =
            check("invalid.onnx --all-targets --json --ignore attribute-unknown");
        const QJsonDocument after = run.json();
        QVERIFY(!run.err.contains("matches no finding"));
        QCOMPARE(after["ignored"].toArray().size(), 1);
        QCOMPARE(after["ignored"][0]["code"], "attribute-unknown");
        QCOMPARE(after["findings"].toArray().size(), before["findings"].toArray().size() - 1);
        const qsizetype targets = after["targets"].toArray().size();
        QVERIFY(targets > 1);
        for (qsizetype i = 0; i < targets; ++i) {
            QCOMPARE(after["targets"][i]["ignored"], 1);
            QCOMPARE(after["targets"][i]["errors"], before["targets"][i]["errors"].toInt() - 1);
        }
    }
};

OPMEND_TEST(IgnoringTest)

} // namespace opmend

#include "tst_ignoring.moc"
