#include "core/asking/inquiry/measuring.h"
#include "core/session/preferences.h"
#include "standin.h"
#include "tests/support/program.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QStandardPaths>

namespace opmend {

class ToolchainsTest : public QObject
{
    Q_OBJECT

    static Model small()
    {
        return graph("(float[4] x) => (float[4] y) { [first] a = Relu(x) [second] y = Mish(a) }");
    }
    static Answer answerOf(const Toolchain &toolchain)
    {
        return Examiner(toolchain).ask({small()});
    }

    static QStringList scratchFolders()
    {
        return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
                    + "/opmend")
            .entryList({"run-*"});
    }

    /// With `bin/` of the folder as the only place, and no Python in it.
    static Toolchain installed(const Folder &folder, const char *target)
    {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", folder.path("bin").toUtf8());
        const Result<Toolchain> found = findToolchainFor(*builtIn(target), {Site()});
        qputenv("PATH", path);
        return must(found);
    }

    /// A child that leaves the session, as a compiler's daemon does.
    static QByteArray daemonAndHang(const QString &mark)
    {
        return "if has('Mish'):\n"
               "    if os.fork() == 0:\n"
               "        os.setsid(); os.execv(sys.executable, [sys.executable, '-c', 'import time; "
               "time.sleep(600)', '"
               + mark.toUtf8() + "'])\n    time.sleep(600)";
    }

private slots:
    void commandsSeeNoShell()
    {
        VERIFY_CONTAINS(answerOf({{"echo", "$HOME; `id`", "--onnx={}"}}).log,
                        "$HOME; `id` --onnx=/");
        VERIFY_CONTAINS(errorOf(Toolchain{{"no-such-program", "{}"}}.check()), "cannot be started");
        VERIFY_CONTAINS(errorOf(Toolchain{{"true"}}.check()), "{}");
    }

    void aCrashIsARefusalThatSaysSo()
    {
        const Folder folder;
        const Answer answer = answerOf(standIn(folder, "os.abort()"));
        QCOMPARE(answer.status, Answer::Status::Refused);
        VERIFY_CONTAINS(answer.text(), "signal 6");
    }

    void aTimeOutEndsAllThatWasStarted()
    {
        const Folder folder;
        Toolchain toolchain = standIn(folder, daemonAndHang(folder.path("mark")));
        toolchain.secondsAllowed = 1;
        QCOMPARE(answerOf(toolchain).status, Answer::Status::TimedOut);
        QVERIFY(!isRunning(folder.path("mark")));
        QCOMPARE(scratchFolders(), QStringList());
    }

    void aTimeOutEndsTheProcessGroup()
    {
        const Folder folder;
        Toolchain toolchain =
            standIn(folder, daemonAndHang(folder.path("mark")).replace("os.setsid(); ", ""));
        toolchain.secondsAllowed = 1;
        QCOMPARE(answerOf(toolchain).status, Answer::Status::TimedOut);
        QTRY_VERIFY(!isRunning(folder.path("mark")));
    }

    void nothingOutlivesOpmend_data()
    {
        QTest::addColumn<QString>("subcommand");
        QTest::addColumn<QString>("signal");
        QTest::newRow("reduce") << "reduce" << "-TERM";
        QTest::newRow("fix") << "fix" << "-KILL";
    }

    void nothingOutlivesOpmend()
    {
        QFETCH(QString, subcommand);
        QFETCH(QString, signal);
        const Folder folder;
        QProcess opmend;
        opmend.start(QCoreApplication::applicationDirPath() + "/opmend",
                     QStringList{subcommand, folder.save("m.onnx", small()), "-o",
                                 folder.path("out.onnx"), "--"}
                         + standIn(folder, daemonAndHang(folder.path("mark"))).command);
        QTRY_VERIFY_WITH_TIMEOUT(isRunning(folder.path("mark")), 60000);
        if (signal == "-KILL")
            opmend.kill();
        else
            opmend.terminate();
        opmend.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(folder.path()) && scratchFolders().isEmpty(), 60000);
    }

    void litterStaysOutOfTheUsersFolder()
    {
        const Folder folder;
        folder.save("m.onnx", small());
        standIn(folder, "open('litter', 'w'); assert '/run-' in os.environ['TMPDIR']; "
                        "open(sys.argv[1] + '.engine', 'w')");
        QCOMPARE(runProgramIn(folder, "check m.onnx -- python3 compiler.py {}").status, 0);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).join(' '), "calls compiler.py m.onnx");
    }

    void aCommandThatNeedsTheUsersFolderRunsThere()
    {
        const Folder folder;
        folder.save("m.onnx", small());
        folder.write("licence", "");
        standIn(folder, "open('licence')");
        QCOMPARE(runProgramIn(folder, "check m.onnx -- python3 compiler.py {}").status, 0);
    }

    void aBrokenInstallationIsNoRefusal()
    {
        const Folder folder;
        folder.save("m.onnx", small());
        standIn(folder, "import vendor_sdk");
        for (const QString subcommand : {"check m.onnx", "fix m.onnx -o out", "probe -o out"}) {
            const ProgramRun run =
                runProgramIn(folder, subcommand + " --json -- python3 compiler.py {}");
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.json()["error"].toString(), "vendor_sdk");
            VERIFY_CONTAINS(run.err, "not your model");
            QVERIFY(!QFile::exists(folder.path("out")));
        }
    }

    void noModelIsRunTwice()
    {
        const Folder folder;
        Examiner examiner(standIn(folder, ""));
        examiner.ask({small()});
        QVERIFY(examiner.ask({small()}).isAccepted());
        QCOMPARE(examiner.runCount(), 1);
        QCOMPARE(folder.read("calls").count('\n'), 1);
    }

    void runsGoSideBySide()
    {
        const Folder folder;
        // Each waits for the other to have started.
        Examiner examiner(standIn(folder, "while len(open(r'" + folder.path("calls").toUtf8()
                                              + "').readlines()) < 2: time.sleep(0.01)"),
                          {.jobs = 2});
        const std::vector<Answer> answers =
            examiner.askAll({{small()}, {graph("(float[4] x) => (float[4] y) { y = Neg(x) }")}});
        QVERIFY(answers[0].isAccepted() && answers[1].isAccepted());
    }

    void programsAreDrivenAsTheirManualsSay_data()
    {
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QString>("program");
        QTest::addColumn<QByteArray>("script");
        const auto row = [](const char *target, const char *program, const char *script) {
            QTest::newRow(target) << QByteArray(target) << program << QByteArray(script);
        };
        row("tensorrt", "trtexec",
            "if args == ['--help']: "
            "sys.exit()\nread(args[0].removeprefix('--onnx='))\nsys.exit(bool(has('Mish')))");
        row("tensorrt-rtx", "tensorrt_rtx",
            "read(args[0].removeprefix('--onnx='))\nsys.exit(bool(has('Mish')))");
        row("horizon-j6", "hb_compile",
            "if args == ['--version']: sys.exit()\nassert args[2:] == ['--march', "
            "'nash-e']\nread(args[1])\nsys.exit(bool(has('Mish')))");
        row("glow", "model-compiler",
            "assert args[0] == "
            "'-backend=CPU'\nread(args[1].removeprefix('-model='))\nsys.exit(bool(has('Mish')))");
        // These end with status 0 whatever happens.
        row("horizon-x3", "hb_mapper",
            "if args == ['--version']: sys.exit()\nassert 'bernoulli2' in args\nread(args[-1])\n"
            "print('ERROR no Mish' if has('Mish') else 'End model checking')");
        row("hailo8l", "hailo",
            "if args == ['--version']: sys.exit()\nassert '-y' not in args and args[-1] == "
            "'hailo8l'\nread(args[2])\n"
            "print('Parsing failed with recommendations' * len(has('Mish')), 'Translation "
            "completed on ONNX model')");
        row("matlab", "matlab",
            "assert args[0] == '-batch' and \"('model.onnx')\" in args[1]\nread('model.onnx')\n"
            "print('Warning: Unable to import some ONNX operators' * len(has('Mish')))");
    }

    void programsAreDrivenAsTheirManualsSay()
    {
        QFETCH(QByteArray, target);
        QFETCH(QString, program);
        QFETCH(QByteArray, script);
        const Folder folder;
        installProgram(folder, program, script);
        const Toolchain toolchain = installed(folder, target);
        QCOMPARE(toolchain.caveat().contains("untried"), program != "hb_mapper");
        StandInBench bench(toolchain, builtIn(target));
        QCOMPARE(must(askAbout(bench.inquiry, small())).answer.status, Answer::Status::Refused);
        QVERIFY(must(askAbout(bench.inquiry, graph("(float[4] x) => (float[4] y) { y = Neg(x) }")))
                    .answer.isAccepted());
    }

    void aPythonPackageGivesValues_data()
    {
        QTest::addColumn<QByteArray>("softsign");
        QTest::addColumn<QString>("status");
        QTest::newRow("wrong") << QByteArray("x / (2 + abs(x))") << "wrong-result";
        QTest::newRow("exception") << QByteArray("{}['no such layer']") << "refused";
        QTest::newRow("crash") << QByteArray("os.abort()") << "refused";
        QTest::newRow("quiet exit") << QByteArray("os._exit(0)") << "refused";
    }

    void aPythonPackageGivesValues()
    {
        QFETCH(QByteArray, softsign);
        QFETCH(QString, status);
        const Folder folder;
        folder.write("cv2.py", modelReader() + "def softsign(x): return " + softsign + R"(
import numpy as np
__version__ = '4.99'
kernels = dict(Relu=lambda x: np.maximum(x, 0), Abs=abs, Add=np.add, Div=np.divide, Softsign=softsign)
class dnn:
    def __init__(self): self.values = {}
    def readNetFromONNX(path): return read(path) or dnn()
    def setInput(self, array, name): self.values[name] = array
    def forward(self, names):
        for node in nodes:
            self.values[node.outputs[0]] = kernels[node.op](*(self.values.get(name, np.float32(1)) for name in node.inputs))
        return [self.values[name] for name in names]
)");
        qputenv("PYTHONPATH", folder.path().toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("PYTHONPATH"); });
        folder.write("plain.yaml", "format: 1\nid: opencv\n");
        folder.save(
            "m.onnx",
            graph("(float[2,8] x) => (float[2,8] y) { a = Abs(x) b = Softsign(a) y = Relu(b) }"));
        const QString asking = " --target plain.yaml --ask --python /usr/bin/python3 --json";
        const ProgramRun check = runProgramIn(folder, "check m.onnx" + asking);
        QVERIFY2(check.status == 1, qPrintable(check.err));
        QCOMPARE(check.json()["toolchain"]["status"].toString(), status);

        const ProgramRun fix = runProgramIn(folder, "fix m.onnx -o out.onnx" + asking);
        QCOMPARE(fix.status, 0);
        QVERIFY(fix.json()["toolchain"]["values_compared"].toBool());
        QCOMPARE(scratchFolders(), QStringList());
    }

    void aTableOfProcessorsOverrulesTheProfile()
    {
        const Folder folder;
        installProgram(folder, "hb_mapper",
                       "print('first CPU -- Relu\\nsecond BPU id(0) HzLut\\nEnd model checking')");
        StandInBench bench(installed(folder, "horizon-x5"), builtIn("horizon-x5"));
        const Model model = small();
        const Criteria predicted{builtIn("horizon-x5")};
        QVERIFY(diagnose(model, predicted).errorCount() > 0);
        QVERIFY(!diagnose(model, predicted).isMeasured(producerOf(model, "y")));

        const Criteria measured = must(askAbout(bench.inquiry, model)).over(predicted);
        const Diagnosis diagnosis = diagnose(model, measured);
        QCOMPARE(diagnosis.errorCount(), 0);
        QCOMPARE(diagnosis.verdicts.at(producerOf(model, "a")), Verdict::Fallback);
        QCOMPARE(diagnosis.verdicts.at(producerOf(model, "y")), Verdict::Supported);
        QVERIFY(diagnosis.isMeasured(producerOf(model, "a"))
                && diagnosis.isMeasured(producerOf(model, "y")));

        const Model edited = must(applyCommand(model, {"decompose", "Mish"})).patch.after;
        QVERIFY(!diagnose(edited, measured).criteria.measurement);
        QVERIFY(diagnose(edited, measured).errorCount() > 0);
    }

    void checkSaysWhatIsMeasuredAndWhatPredicted()
    {
        const Folder folder;
        folder.save(
            "m.onnx",
            graph("(float[4] x) => (float[4] y) { [first] a = Neg(x) [second] y = Mish(a) }"));
        standIn(folder, "if has('Neg'): sys.exit('Error: cannot compile node first')");
        const ProgramRun run =
            runProgramIn(folder, "check m.onnx --target glow --json -- python3 compiler.py {}");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["toolchain"]["status"].toString(), "refused");
        QCOMPARE(run.json()["toolchain"]["runs"].toInt(), folder.read("calls").count('\n'));
        QMap<QString, QString> bases;
        for (const auto &finding : run.json()["findings"].toArray())
            bases[finding.toObject()["node"].toString()] = finding.toObject()["basis"].toString();
        QCOMPARE(bases["first"], "measured");
        QCOMPARE(bases["second"], "predicted");
    }

    void anErrorInTheLogOfASuccessIsAWarning()
    {
        const Folder folder;
        StandInBench bench(
            standIn(folder, "if has('Mish'): print('ERROR: unsupported operator Mish')"));
        const Model model = small();
        const Diagnosis diagnosis = diagnose(model, must(askAbout(bench.inquiry, model)).over({}));
        QCOMPARE(diagnosis.errorCount(), 0);
        VERIFY_CONTAINS(diagnosis.findings.at(0).message, "status 0");
    }

    void aPrefixSeesTheSharedFolderUnderItsOwnName()
    {
        const Folder folder;
        QDir().mkpath(folder.path("shared"));
        QVERIFY(QFile::link(folder.path("shared"), folder.path("inside")));
        installProgram(folder, "trtexec",
                       "if args == ['--help']: print('[TensorRT v100300]'); sys.exit()\n"
                       "assert '/inside/run-' in args[0] and os.path.exists('model.onnx')\n"
                       "print('&&&& PASSED TensorRT.trtexec')");
        const Site site{{},
                        "env PATH=" + folder.path("bin") + ":/usr/bin:/bin",
                        folder.path("shared") + ':' + folder.path("inside")};
        const Toolchain toolchain = must(findToolchainFor(*builtIn("tensorrt-10"), {site}));
        QVERIFY(answerOf(toolchain).isAccepted());
        QVERIFY(QDir(folder.path("shared")).isEmpty());
        VERIFY_CONTAINS(errorOf(findToolchainFor(*builtIn("tensorrt-10"),
                                                 {{{}, "false", folder.path("shared")}})),
                        "behind this prefix");
    }

    void placesAreRememberedAndListed()
    {
        const Folder folder;
        installProgram(folder, "hb_mapper", "print('hb_mapper, version 1.23.8')");
        QVERIFY(QFile::link(standIn(folder, "").command.first(), folder.path("bin/python")));
        const auto versionListed = [&](const QString &options) {
            for (const auto &row : runProgramIn(folder, "toolchains --json " + options)
                                       .json()["toolchains"]
                                       .toArray()) {
                if (row.toObject()["place"].toString().startsWith(folder.path())
                    && row.toObject()["target"] == "horizon-x3")
                    return row.toObject()["version"].toString();
            }
            return QString();
        };
        QCOMPARE(versionListed("--python . --remember"), "1.23.8");
        QCOMPARE(versionListed(""), "1.23.8");
        QCOMPARE(versionListed("--python . --forget"), "");
        QCOMPARE(runProgramIn(folder, "toolchains --python nowhere").status, 2);
    }

    void aProfileCannotBringACommand()
    {
        const Folder folder;
        folder.save("m.onnx", small());
        folder.write("p.yaml", "format: 1\nid: mine\ncommand: [touch, made, '{}']\n");
        folder.write("q.yaml", "format: 1\nid: touch\n");
        QCOMPARE(runProgramIn(folder, "check m.onnx --target p.yaml --ask").status, 2);
        VERIFY_CONTAINS(runProgramIn(folder, "check m.onnx --target q.yaml --ask").err,
                        "no adapter");
    }
};

OPMEND_TEST(ToolchainsTest)

} // namespace opmend

#include "tst_toolchains.moc"
