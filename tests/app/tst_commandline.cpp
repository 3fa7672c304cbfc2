#include "tests/support/program.h"

#include "core/io/files/load.h"
#include "core/session/examples.h"
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QXmlStreamReader>

namespace opmend {

class CommandLineTest : public QObject
{
    Q_OBJECT

    using Run = ProgramRun;

    Run opmend(const QString &arguments, bool hasDisplay = false,
               const QString &locale = "C.UTF-8") const
    {
        return runProgramIn(m_folder, arguments, hasDisplay, locale);
    }

    Folder m_folder;

private slots:
    void initTestCase()
    {
        for (const Example &example : allExamples())
            m_folder.save(example.id + ".onnx", must(buildExample(example.id)));
    }

    void causesComeBeforeTheirConsequences()
    {
        m_folder.save(
            "dynamic.onnx",
            graph(
                R"((float[n,4,6] x) => (float[n,24] y) <int64[1] zero = {0}, int64[1] rest = {-1}> {
            s = Shape(x) rows = Gather(s, zero) size = Concat <axis = 0> (rows, rest) y = Reshape(x, size) })",
                13));
        const QString text = opmend("check dynamic.onnx --target hailo8").out;
        QVERIFY(text.startsWith("Sizes are not fixed: "));
        VERIFY_CONTAINS(text, "remedy: opmend fix --target hailo8 --dim n=SIZE");
        QVERIFY(!text.contains("(Gather)"));
        VERIFY_CONTAINS(opmend("check dynamic.onnx --target hailo8 --consequences").out,
                        "(Gather)");

        const QJsonDocument json =
            opmend("check dynamic.onnx --target hailo8 --target glow --json").json();
        std::map<int, int> counts;
        for (const QJsonValue finding : json["findings"].toArray()) {
            const int cause = finding["cause"].toInt(-1);
            QCOMPARE(json["causes"][cause]["target"], finding["target"]);
            ++counts[cause];
        }
        QCOMPARE(json["causes"][0]["kind"], "sizes");
        for (const auto &[cause, count] : counts)
            QCOMPARE(json["causes"][cause]["findings"], count);
    }

    void compareWritesTheSlide()
    {
        QCOMPARE(opmend("simplify shapes.onnx -o lean.onnx").status, 0);
        QCOMPARE(opmend("compare shapes.onnx lean.onnx -o slide.svg --title <b>&").status, 0);
        QStringList texts;
        QXmlStreamReader svg(m_folder.read("slide.svg"));
        while (!svg.atEnd())
            texts += svg.readNext() == QXmlStreamReader::Characters
                         ? svg.text().toString().trimmed()
                         : QString();
        QVERIFY(!svg.hasError());
        for (const char *text :
             {"<b>&", "lean.onnx", "9 → 3", "6 Removed", "The most changed place (ringed)"})
            QVERIFY2(texts.contains(text), text);
        QVERIFY(!texts.filter("Verified").isEmpty());
        QCOMPARE(opmend("compare shapes.onnx shapes.onnx -o same.png").status, 0);
        QCOMPARE(QImage(m_folder.path("same.png")).size(), QSize(2560, 1440));
        VERIFY_CONTAINS(opmend("compare shapes.onnx lean.onnx -o slide.doc").err, "must end in");
        QCOMPARE(opmend("compare shapes.onnx lean.onnx -o lean.onnx").status, 2);
    }

    void aRecipeThatNoLongerFitsWritesNothing()
    {
        m_folder.write("r.yaml", "format: 1\nsteps:\n- {label: Drop it, do: bypass, nodes: [{name: "
                                 "/mlp/Relu, op: Relu}]}");
        QCOMPARE(
            opmend("edit encoder.onnx -o replayed.onnx --recipe r.yaml --external-data").status, 0);
        QVERIFY(!operatorsOf(must(loadModel(m_folder.path("replayed.onnx")))).contains("Relu"));
        QVERIFY(!m_folder.read("replayed.onnx_data").isEmpty());
        const Run again = opmend("edit replayed.onnx -o twice.onnx --recipe r.yaml");
        QCOMPARE(again.status, 2);
        VERIFY_CONTAINS(again.err, "Drop it");
        QVERIFY(!QFile::exists(m_folder.path("twice.onnx")));
    }

    void theLanguageChangesMessagesAndNoCodes()
    {
        const QString command = "check shapes.onnx --target glow --json";
        const QJsonValue english = opmend(command).json()["findings"][0];
        const QJsonValue chinese = opmend(command, false, "zh_CN.UTF-8").json()["findings"][0];
        VERIFY_CONTAINS(chinese["message"].toString(), "常量");
        QCOMPARE(chinese.toObject().keys(), english.toObject().keys());
        for (const char *key : {"code", "severity", "verdict", "fixes", "node"})
            QCOMPARE(chinese[key], english[key]);
    }

    void theKeysOfRewritesAreEnglishInEveryLanguage()
    {
        m_folder.write("hand.yaml",
                       "format: 1\nsteps:\n- {do: set-metadata, argument: k, options: {value: v}}");
        for (const QString command :
             {"simplify shapes.onnx", "fix classifier.onnx --target horizon-x5",
              "edit encoder.onnx --batch n --opset 18 --external-data --recipe hand.yaml"}) {
            const auto rewritesIn = [&](const QString &locale) {
                return opmend(command + " -o keys.onnx --no-verify --json", false, locale)
                    .json()["rewrites"]
                    .toObject();
            };
            const QJsonObject english = rewritesIn("C.UTF-8");
            QVERIFY2(!english.isEmpty(), qPrintable(command));
            QCOMPARE(rewritesIn("zh_CN.UTF-8"), english);
        }
        VERIFY_CONTAINS(
            opmend("simplify shapes.onnx -o keys.onnx --no-verify", false, "zh_CN.UTF-8").out,
            "折叠形状计算");
    }

    void helpAndWarningsFollowFromTheDeclarations()
    {
        VERIFY_CONTAINS(opmend("simplify --help").out.simplified(),
                        "--skip-pass <ID> Switch a pass off. The choices are initializers,");
        QCOMPARE(opmend("simplify shapes.onnx -o none.onnx --skip-pass=").status, 2);
        VERIFY_CONTAINS(opmend("fix --help").out, "--dim <DIM=N>");
        VERIFY_CONTAINS(opmend("split encoder.onnx -o parts").err,
                        "one of --max-size, --at, --target");
        m_folder.write("slip.yaml", "format: 1\nsteps: [{do: simplify, options: {skips: dead}}]");
        const Run slip = opmend("edit shapes.onnx -o slip.onnx --no-verify --recipe slip.yaml");
        QCOMPARE(slip.status, 0);
        VERIFY_CONTAINS(slip.err, "Step 1: “simplify” has no option “skips”");
        m_folder.write(
            "own.yaml",
            "format: 1\nid: own\nunlisted: {verdict: unknown, code: operator-unkown, why: No.}");
        VERIFY_CONTAINS(opmend("check shapes.onnx --target own.yaml").err,
                        "nearest is “operator-unknown”");
    }

    void runReduceAndReport()
    {
        m_folder.save(
            "log.onnx",
            graph(R"((float[9] x) => (float[9] "../y") { ["log"] a = Log(x) "../y" = Neg(a) })"));
        const QJsonDocument traced = opmend("run log.onnx --trace -o outputs --json").json();
        QCOMPARE(traced["first_non_finite"], QJsonObject({{"node", "log"}, {"value", "a"}}));
        QCOMPARE(traced["outputs"][0]["file"], "outputs/_y.npy");

        m_folder.save(
            "custom.onnx",
            graph("(float[9] x) => (float[9] y) { a = Abs(x) b = Neg(a) y = local.Own(b) }"));
        QCOMPARE(opmend("run custom.onnx").status, 1);
        QCOMPARE(opmend("reduce custom.onnx -o small.onnx --json").json()["nodes"],
                 QJsonArray{"y"});
        QCOMPARE(opmend("reduce custom.onnx -o small.onnx --json -- grep -L --no-such-flag {}")
                     .json()["nodes"]
                     .toArray()
                     .size(),
                 1);
        QCOMPARE(opmend("report custom.onnx -o page.html --target glow").status, 0);
        VERIFY_CONTAINS(m_folder.read("page.html"), "fails in ONNX Runtime");
        QCOMPARE(opmend("info encoder.onnx --tensor scale --json").json()["statistics"]["count"],
                 1);
    }

    void editWorksOutASumOfDimensions()
    {
        m_folder.save("sum.onnx",
                      graph(R"((float[a] x, float[b] z, float["a + b"] m) => (float["a + b"] y) {
            t = Concat <axis = 0> (x, z) y = Mul(t, m) })"));
        QCOMPARE(opmend("edit sum.onnx -o pinned.onnx --dim a=3 --dim b=4").status, 0);
        QVERIFY(!opmend("info pinned.onnx").out.contains("a + b"));
    }

    void statuses_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *arguments, int status, const char *text) {
            QTest::newRow(arguments) << arguments << status << text;
        };
        row("", 2, "no display");
        row("--help", 0, "simplify");
        row("chek", 2, "neither a file nor a subcommand");
        row("edit --help", 0, "--decompose");
        row("targets", 0, "tensorrt-8.6");
        row("rewrites", 0, "fold-constants");
        row("info shapes.onnx", 0, "float32[2,4,6]");
        row("info shapes.onnx --tensor keep", 0, "[-1, -1]");
        row("check", 2, "Usage");
        row("check missing.onnx", 2, "does not exist");
        row("check shapes.onnx --target nobody", 2, "Known targets");
        row("check shapes.onnx --target glow", 1, "2 errors");
        row("check classifier.onnx --target hailo8", 0, "no known refusal");
        row("check classifier.onnx --target hailo8 --strict", 1, "unconfirmed");
        row("edit encoder.onnx", 2, "-o is needed");
        row("edit encoder.onnx -o no.onnx --decompose Relu --run-dim n=3", 2,
            "No input has a dimension");
        row("edit classifier.onnx -o out.onnx --batch n --dim n=2 --opset 11 --ir 7", 0,
            "Verified");
        row("edit classifier.onnx -o out.onnx --no-verify", 0, "Not verified");
        row("simplify shapes.onnx -o out.onnx", 0, "9 before, 3 now");
        row("fix shapes.onnx -o out.onnx --target glow", 0, "supported");
        row("compare shapes.onnx shapes.onnx", 0, "Verified");
        row("extract encoder.onnx -o out.onnx --scope mlp", 0, "Verified");
        row("extract encoder.onnx -o out.onnx --from normed --to query key", 0, "Verified");
        row("split encoder.onnx -o parts --at attended", 0, "part_01.onnx");
        row("render encoder.onnx -o out.gif", 2, ".svg, .png or .pdf");
    }

    void statuses()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, text);
        const Run run = opmend(arguments);
        VERIFY_CONTAINS(run.out + run.err, text);
        QTEST(run.status, "status");
        QVERIFY(!QFile::exists(m_folder.path("no.onnx")));
    }

    void findingsKeepTheirKeys()
    {
        const QJsonObject finding =
            opmend("check shapes.onnx --target glow --json").json()["findings"][0].toObject();
        const QJsonObject expected{{"source", "target"},     {"target", "glow"},
                                   {"severity", "error"},    {"code", "input-not-constant"},
                                   {"node", "/pick/Expand"}, {"op", "Expand"},
                                   {"value", "size"},        {"origin", "/pick/Where"}};
        for (const QString &key : expected.keys())
            QCOMPARE(finding[key], expected[key]);
        QCOMPARE(finding["fixes"][0], "fold-constants");
        QVERIFY(opmend("check encoder.onnx --json")
                    .json()["findings"][0]
                    .toObject()
                    .value("target")
                    .isNull());
    }

    void aWrongResultIsNotWritten()
    {
        m_folder.save("risky.onnx", graph(R"((float[64] x) => (float[64] y) <float nil = {0}>
            { ok = Greater(x, nil) root = Sqrt(x) y = Where(ok, root, x) })"));
        const Run run =
            opmend("edit risky.onnx -o wrong.onnx --rewrite where-to-arithmetic --json");
        QCOMPARE(run.status, 3);
        QCOMPARE(run.json()["verification"]["status"], "failed");
        QVERIFY(!QFile::exists(m_folder.path("wrong.onnx")));
        QCOMPARE(opmend("edit risky.onnx -o wrong.onnx --rewrite where-to-arithmetic --no-verify")
                     .status,
                 0);
        QCOMPARE(opmend("compare risky.onnx wrong.onnx").status, 1);
    }

    void aSkippedVerificationCanBeMadeToCount()
    {
        m_folder.save("own.onnx",
                      graph("(float[4] x) => (float[4] y) { a = Identity(x) y = local.Own(a) }"));
        const Run required = opmend("simplify own.onnx -o unproved.onnx --require-verified --json");
        QCOMPARE(required.status, 3);
        QCOMPARE(required.json()["verification"]["status"], "skipped");
        QCOMPARE(required.json()["verification"]["not_run"].toArray(), QJsonArray{"y"});
        QVERIFY(!QFile::exists(m_folder.path("unproved.onnx")));
        QCOMPARE(opmend("simplify own.onnx -o unproved.onnx --require-verified --no-verify").status,
                 2);
        QCOMPARE(opmend("simplify own.onnx -o unproved.onnx").status, 0);
        QCOMPARE(opmend("compare own.onnx unproved.onnx").status, 0);
        QCOMPARE(opmend("compare own.onnx unproved.onnx --require-verified").status, 1);
    }

    void aComparisonHasOneAnswerAndTakesATolerance()
    {
        const QString text =
            "(float[n,8] x) => (float[n,8] y) <float k = {%1}> { a = Mul(x, k) y = Sin(a) }";
        m_folder.save("one.onnx", graph(text.arg("0.01")));
        m_folder.save("other.onnx", graph(text.arg("0.01001")));
        const Run strict = opmend("compare one.onnx other.onnx --json");
        QCOMPARE(strict.status, 1);
        QCOMPARE(opmend("compare one.onnx other.onnx --json").out, strict.out);
        const QJsonValue loose =
            opmend("compare one.onnx other.onnx --tolerance 0.05 --json").json()["verification"];
        QCOMPARE(loose["status"], "passed");
        QCOMPARE(loose["tolerance"], 0.05);
        QVERIFY(loose["difference"].toDouble() > 1e-4);
        VERIFY_CONTAINS(loose["reason"].toString(),
                        "ONNX Runtime " + loose["runtime"].toString() + ',');
        QCOMPARE(opmend("compare one.onnx other.onnx --tolerance -1").status, 2);
        QCOMPARE(opmend("compare one.onnx other.onnx --runtime nowhere").status, 2);

        m_folder.save("invalid.onnx", graph("(float[n,8] x) => (float[n,8] y) { y = Rulu(x) }"));
        const Run broken = opmend("compare one.onnx invalid.onnx");
        QCOMPARE(broken.status, 1);
        VERIFY_CONTAINS(broken.err, "cannot load the second model");
        QVERIFY(!(broken.out + broken.err).contains("results differ"));
    }

    void namesStayPlainText()
    {
        m_folder.save("odd.onnx",
                      graph("(float[1] x) => (float[1] y) { [\"<b>&\x1b[2J\"] y = Rulu(x) }"));
        QVERIFY(!opmend("check odd.onnx").out.contains('\x1b'));
        QCOMPARE(opmend("render odd.onnx -o odd.svg").status, 0);
        QXmlStreamReader svg(m_folder.read("odd.svg"));
        QString text;
        while (!svg.atEnd())
            text +=
                svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString();
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        VERIFY_CONTAINS(text, "<b>&");
    }

    void picturesAreWritten()
    {
        QCOMPARE(opmend("render encoder.onnx -o out.pdf --target hailo8 --scope attention").status,
                 0);
        QVERIFY(m_folder.read("out.pdf").startsWith("%PDF"));
        QCOMPARE(opmend("encoder.onnx --target hailo8 --select normed --screenshot shot.png", true)
                     .status,
                 0);
        const QImage shot(m_folder.path("shot.png"));
        const auto *pixels = reinterpret_cast<const QRgb *>(shot.constBits());
        QVERIFY(std::count(pixels, pixels + shot.sizeInBytes() / 4, qRgb(0x9c, 0x24, 0x72)) > 1000);
        QCOMPARE(opmend("encoder.onnx --select nobody --screenshot shot.png", true).status, 2);
    }
};

OPMEND_TEST(CommandLineTest)

} // namespace opmend

#include "tst_commandline.moc"
