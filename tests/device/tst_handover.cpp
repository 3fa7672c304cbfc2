#include "specimens.h"

#include "core/base/yamlnode.h"
#include "core/commands/pipeline.h"
#include "core/io/files/load.h"
#include "core/io/files/npy.h"
#include "core/model/transaction.h"
#include "tests/support/program.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace opmend {

class HandoverTest : public QObject
{
    Q_OBJECT

    ProgramRun handOver(const QString &target, const QString &options = pictures,
                        const char *model = "m.onnx") const
    {
        return runProgramIn(
            m_folder,
            QString("handover %3 --target %1 -o %1 %2").arg(target, options, model).trimmed());
    }

    Numbers array(const QString &name) const
    {
        return Numbers::of(must(loadNpy(m_folder.path(name))));
    }

    /// The arguments with which a script calls a program, one on each line.
    QString callsOf(const QString &script, const QString &program) const
    {
        QDir(m_folder.path()).mkpath("bin");
        QFile::setPermissions(
            m_folder.write("bin/" + program, "#!/bin/sh\nprintf '%s\\n' \"$@\"\n"),
            QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QProcess shell;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", m_folder.path("bin") + ':' + environment.value("PATH"));
        shell.setProcessEnvironment(environment);
        shell.start("sh", {m_folder.path(script)});
        return shell.waitForFinished() && shell.exitCode() == 0 ? shell.readAllStandardOutput()
                                                                : "failed";
    }

    static constexpr auto pictures =
        "--input images=photos --image bgr,scale=0.5,mean=1/2/3,std=2/4/8";
    Folder m_folder;

private slots:
    void initTestCase()
    {
        m_folder.save("m.onnx", anchorFreeDetector("n"));
        QDir(m_folder.path()).mkpath("photos");
        for (const int shade : {0, 1}) {
            QImage image(16, 16, QImage::Format_RGB32);
            image.fill(qRgb(10 + shade, 20, 30));
            QVERIFY(image.save(m_folder.path(QString("photos/%1.png").arg(shade))));
        }
    }

    void horizonGetsAConfigAndRawPixels()
    {
        const ProgramRun run = handOver("horizon-x5");
        QCOMPARE(run.status, 0);
        const YamlNode config = YamlNode::parse(m_folder.read("horizon-x5/config.yaml"));
        QCOMPARE(config["model_parameters"]["march"].text(), "bayes-e");
        QCOMPARE(config["input_parameters"]["input_type_train"].text(), "bgr");
        QCOMPARE(config["input_parameters"]["mean_value"].text(), "2 4 6");
        QCOMPARE(config["input_parameters"]["scale_value"].text(), "0.25 0.125 0.0625");
        const QByteArray bytes = m_folder.read(
            "horizon-x5/" + config["calibration_parameters"]["cal_data_dir"].text() + "/0001.bin");
        QCOMPARE(bytes.size(), 3 * 256 * 4);
        const auto *levels = reinterpret_cast<const float *>(bytes.data());
        QCOMPARE(std::tuple(levels[0], levels[256], levels[512]), std::tuple(30.0F, 20.0F, 11.0F));
        const Model device = must(loadModel(m_folder.path("horizon-x5/model.onnx")));
        QVERIFY(device.standardOpset(device.mainGraph()) <= 11);
        QVERIFY(interfaceText(device).startsWith("images float32[1,3,16,16]"));
        QVERIFY(!operatorsOf(device).contains("Softmax"));
        VERIFY_CONTAINS(operatorsOf(must(loadModel(m_folder.path("horizon-x5/host.onnx")))),
                        "Softmax");

        QCOMPARE(handOver("horizon-j6").status, 0);
        QCOMPARE(array("horizon-j6/calibration/input_0/0000.npy").values[0], (30 * 0.5 - 1) / 2);
    }

    void rknnGetsAScriptAndAList()
    {
        QCOMPARE(handOver("rknn", QString(pictures) + " --chip rk3576").status, 0);
        const QString script = m_folder.read("rknn/convert.py");
        for (const char *part : {"\"rk3576\"", "mean_values=[[2.0, 4.0, 6.0]]",
                                 "std_values=[[4.0, 8.0, 16.0]]", "do_quantization=True"})
            VERIFY_CONTAINS(script, part);
        const Numbers sample =
            array("rknn/" + QString(m_folder.read("rknn/dataset.txt")).section('\n', 0, 0));
        QCOMPARE(sample.dims, (std::vector<int64_t>{1, 3, 16, 16}));
        QCOMPARE(sample.values.back(), 10);

        // The toolkit refuses a list of integers and floats.
        QCOMPARE(
            handOver("rknn", "--input images=photos --image std=57.375/57.12/58,letterbox").status,
            0);
        VERIFY_CONTAINS(m_folder.read("rknn/convert.py"), "std_values=[[57.375, 57.12, 58.0]]");
        VERIFY_CONTAINS(m_folder.read("rknn/README.md"), "Letterbox each");
    }

    void qnnGetsFixedSizes()
    {
        QCOMPARE(handOver("qnn", {}).status, 0);
        QVERIFY(interfaceText(must(loadModel(m_folder.path("qnn/model.onnx"))))
                    .startsWith("images float32[1,3,16,16]"));
    }

    void hailoGetsCommandsThatSayTheyAreUntried()
    {
        QCOMPARE(handOver("hailo8l").status, 0);
        VERIFY_CONTAINS(callsOf("hailo8l/convert.sh", "hailo"), "hailo8l\n--net-name");
        VERIFY_CONTAINS(m_folder.read("hailo8l/model.alls"),
                        "normalization([2.0, 4.0, 6.0], [4.0, 8.0, 16.0])");
        VERIFY_CONTAINS(m_folder.read("hailo8l/README.md"), "untried");
        const Numbers set = array("hailo8l/calibration.npy");
        QCOMPARE(set.dims, (std::vector<int64_t>{2, 16, 16, 3}));
        QCOMPARE(std::vector(set.values.end() - 3, set.values.end()),
                 (std::vector<double>{30, 20, 11}));
    }

    void aModelThatTakesPixelsIsHandedOverAsOneOfFloats()
    {
        QCOMPARE(runProgramIn(m_folder, "edit m.onnx -o bytes.onnx --preprocess images=scale=1/255")
                     .status,
                 0);
        QCOMPARE(handOver("hailo8", pictures, "bytes.onnx").status, 2);
        QCOMPARE(handOver("hailo8", "--input images=photos", "bytes.onnx").status, 0);
        QVERIFY(interfaceText(must(loadModel(m_folder.path("hailo8/model.onnx"))))
                    .startsWith("images float32[1,16,16,3]"));
        QCOMPARE(array("hailo8/calibration.npy").dims, (std::vector<int64_t>{2, 16, 16, 3}));
    }

    void whatIsNotBuiltInIsLeftToTheCallerInSoManyWords()
    {
        VERIFY_CONTAINS(handOver("tensorrt-10").out, "the caller must apply it");
        VERIFY_CONTAINS(m_folder.read("tensorrt-10/README.md"),
                        "bgr,scale=0.5,mean=1/2/3,std=2/4/8");
        must(saveNpy(Numbers{{1, 3, 16, 16}, std::vector(768, 200.0)}.toTensor(ElementType::Float),
                     m_folder.path("raw.npy")));
        VERIFY_CONTAINS(handOver("rknn", "--input images=raw.npy --image scale=1/255").err,
                        "a pixel of 51000");
    }

    void tensorRtGetsAShapeProfile()
    {
        QCOMPARE(handOver("tensorrt", "--range n=1:2:6").status, 0);
        VERIFY_CONTAINS(callsOf("tensorrt/convert.sh", "trtexec"),
                        "--minShapes=images:1x3x16x16\n--optShapes=images:2x3x16x16\n--maxShapes="
                        "images:6x3x16x16\n");
        QVERIFY(!QFile::exists(m_folder.path("tensorrt/host.onnx")));
        QCOMPARE(handOver("tensorrt", "--range n=3:2:1").status, 2);
        QCOMPARE(handOver("tensorrt", "--range other=1").status, 2);
    }

    void aShapeProfileSpansTheSamples()
    {
        m_folder.save("any.onnx", graph("(float[1,n] x) => (float[1,n] y) { y = Relu(x) }"));
        QDir(m_folder.path()).mkpath("rows");
        for (const int64_t length : {12, 30, 4})
            must(
                saveNpy(Numbers{{1, length}, std::vector(length, 1.0)}.toTensor(ElementType::Float),
                        m_folder.path(QString("rows/%1.npy").arg(length))));
        QCOMPARE(handOver("tensorrt-8.6", "--input x=rows", "any.onnx").status, 0);
        VERIFY_CONTAINS(callsOf("tensorrt-8.6/convert.sh", "trtexec"),
                        "--minShapes=x:1x4\n--optShapes=x:1x12\n--maxShapes=x:1x30\n");
        VERIFY_CONTAINS(m_folder.read("tensorrt-8.6/README.md"), "guesses");
    }

    void horizonIsToldOnlyNamesThatItKeeps()
    {
        const auto configFor = [&](const std::string &name, bool isAlone) {
            const Model model =
                graph(isAlone ? "(float[1,2,4,4] x) => (float[1,2,4,4] y) { y = Relu(x) }"
                              : "(float[1,2,4,4] x, float[1,2,4,4] z) => (float[1,2,4,4] y) { y = "
                                "Add(x, z) }",
                      11);
            Transaction edit(model);
            edit.renameValue(valueNamed(model, "x"), name);
            m_folder.save("named.onnx", std::move(edit).commit({}).after);
            const ProgramRun run =
                runProgramIn(m_folder, "handover named.onnx --target horizon-x5 -o named");
            return run.status == 2 ? QString(run.err) : QString(m_folder.read("named/config.yaml"));
        };
        VERIFY_CONTAINS(configFor("a'b", false), "Rename that input");
        VERIFY_CONTAINS(configFor("a;b", true), "Rename that input");
        const QString nameless = configFor("a'b", true);
        QVERIFY(nameless.contains("input_type_rt") && !nameless.contains("input_name"));
        const std::string odd = "a $(x) `y`\n#: %1 {x} \\";
        QCOMPARE(YamlNode::parse(configFor(odd, false).toUtf8())["input_parameters"]["input_name"]
                     .text(),
                 display(odd) + ";z");
    }

    void namesStayText()
    {
        const std::string name = "a\" $(touch hit) `touch hit`\n#: %1 {x} \\";
        const Model model = anchorFreeDetector("n");
        Transaction edit(model);
        edit.renameValue(valueNamed(model, "images"), name);
        edit.renameNode(producerOf(model, "b0"), name + "'; touch hit; '");
        m_folder.save("odd.onnx", std::move(edit).commit({}).after);
        const auto write = [&](const QString &target) {
            return runProgramIn(m_folder,
                                QString("handover odd.onnx --target %1 -o odd_%1").arg(target))
                .status;
        };
        QCOMPARE(write("horizon-x5") + write("hailo8") + write("tensorrt"), 0);
        QVERIFY(!m_folder.read("odd_horizon-x5/config.yaml").contains("touch hit"));
        m_folder.write("odd_hailo8/calibration.npy", {});
        VERIFY_CONTAINS(callsOf("odd_hailo8/convert.sh", "hailo"),
                        '\n' + display(name) + "'; touch hit; '\nbox1\n");
        VERIFY_CONTAINS(callsOf("odd_tensorrt/convert.sh", "trtexec"),
                        "--minShapes='" + display(name) + "':1x3x16x16\n");
        QVERIFY(!QFile::exists(m_folder.path("odd_hailo8/hit"))
                && !QFile::exists(m_folder.path("odd_tensorrt/hit")));
        QVERIFY(!m_folder.read("odd_hailo8/README.md").contains("\n#:"));
    }

    void onlyItsOwnUntouchedFilesAreReplaced()
    {
        QCOMPARE(handOver("horizon-x3").status, 0);
        m_folder.write("horizon-x3/notes.txt", "mine");
        QCOMPARE(handOver("horizon-x3", "--input images=photos/0.png").status, 0);
        QCOMPARE(QDir(m_folder.path("horizon-x3/calibration/input_0")).entryList(QDir::Files),
                 QStringList("0000.bin"));
        QCOMPARE(m_folder.read("horizon-x3/notes.txt"), "mine");
        QCOMPARE(handOver("horizon-x3", pictures, "horizon-x3/model.onnx").status, 2);
        m_folder.write("horizon-x3/config.yaml", "tuned");
        QCOMPARE(handOver("horizon-x3").status, 2);
        QCOMPARE(m_folder.read("horizon-x3/config.yaml"), "tuned");
        QVERIFY(QFile::exists(m_folder.path("horizon-x3/model.onnx")));
    }

    void whatTheHostComputesFirstFeedsTheCalibration()
    {
        m_folder.save("words.onnx", graph(R"((int64[1,2] ids, float[2,3] w_k) => (float[1,2,3] y)
            <float[3,2] table = {1, 2, 3, 4, 5, 6}> { e = Gather(table, ids) y = MatMul(e, w_k) })",
                                          13));
        must(saveNpy(makeTensor(ElementType::Int64, {1, 2}, std::vector<int64_t>{2, 0}),
                     m_folder.path("ids.npy")));
        QCOMPARE(handOver("hailo8", "--input ids=ids.npy", "words.onnx").status, 0);
        QCOMPARE(operatorsOf(must(loadModel(m_folder.path("hailo8/host_before.onnx")))), "Gather");
        QCOMPARE(array("hailo8/calibration.npy").values, (std::vector<double>{5, 6, 1, 2}));
    }

    void anEditSaysWhatAConfigHasLost()
    {
        const Model model = graph(
            R"((float[4] x) => (float[4] y) { ["idle"] a = Identity(x) ["kept"] y = Relu(a) })");
        const Criteria criteria{.config = "calibration_parameters:\n  run_on_cpu: idle;kept;other\n"
                                          "input_parameters:\n  input_name: x\n"};
        const auto notesOf = [&](const Command &command) {
            return must(perform(model, {command}, criteria)).edit.notes.join(' ');
        };
        QCOMPARE(notesOf({"simplify"}),
                 "Line 2 of the config names “idle” in run_on_cpu, and that is gone.");
        VERIFY_CONTAINS(notesOf({"rename-node", "new", {producerOf(model, "y")}}),
                        "“kept” in run_on_cpu, and that is now called “new”");
        m_folder.save("idle.onnx", model);
        m_folder.write("c.yaml", criteria.config->toUtf8());
        VERIFY_CONTAINS(runProgramIn(m_folder, "simplify idle.onnx -o o.onnx --config c.yaml").out,
                        "“idle” in run_on_cpu");
    }
};

OPMEND_TEST(HandoverTest)

} // namespace opmend

#include "tst_handover.moc"
