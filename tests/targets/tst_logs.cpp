#include "tests/support/support.h"

#include "core/base/textfile.h"
#include <QStringEncoder>

namespace opmend {

class LogsTest : public QObject
{
    Q_OBJECT

    static Model sample()
    {
        return graph(
            R"((float[2,3] input, float[1,3] w_a, float[3] w_s, int64[2,3] picks) => (float[2,3] y) <int64 m = {-1}> {
            dims = Shape(input) free = Equal(dims, m) ["Where_1"] "278" = Where(free, m, dims) ["Expand_2"] wide = Expand(w_a, "278")
            ["/pick"] picked = GatherElements(wide, picks) ["/ln/Norm"] y = LayerNormalization(picked, w_s) })",
            14);
    }

    static LogReading read(const QByteArray &log, const Model &model = sample(),
                           const ProfilePtr &target = nullptr)
    {
        static const Catalog catalog{QString()};
        return readLog(LogText(log), model, analyse(model), catalog, target);
    }

private slots:
    void messages_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("toolchain");
        QTest::addColumn<QString>("stage");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("explanation");
        const auto row = [](const char *log, const char *toolchain, const char *stage,
                            const char *place, const char *explanation) {
            QTest::newRow(log) << QByteArray(log) << toolchain << stage << place << explanation;
        };
        row("No Op registered for LayerNormalization with domain_version of 14", "", "check",
            "/ln/Norm", "does not exist in opset 14");
        row("Error message: could not find constant with name 278", "glow", "import", "Expand_2",
            "comes from Where_1");
        row("Failed to load operator GatherElements .", "glow", "import", "/pick",
            "no ONNX loader");
        row("Error using reshape\nError in "
            "nnet.internal.cnn.onnx.GraphTranslation/getInitializerValue",
            "matlab", "load", "log, line 1", "external data");
        row("[TRT] onnx parser only supports networks with an explicit batch: EXPLICIT_BATCH",
            "tensorrt", "import", "log, line 1", "not at fault");
        row("[E] Network validation failed.", "tensorrt", "compile", "log, line 1",
            "optimization profile");
        row("[E] [TRT] While parsing node number 4 [GatherElements -> \"picked\"]:", "tensorrt",
            "import", "/pick", "parser stopped");
        row("hb_compile ERROR The input model is invalid", "horizon-j6", "check", "/ln/Norm",
            "Likely cause");
        row("hb_compile ERROR Wrong mean_value num received.", "horizon-j6", "config",
            "log, line 1", "mean_value needs one entry");
        row("hb_compile\nSegmentation fault (core dumped)", "horizon-j6", "", "log, line 2",
            "bytes of weights");
        row("UnsupportedOperationError in op /pick: GatherElements operation is unsupported",
            "hailo8", "import", "/pick", "does not have");
        row("-- No conversion rule found for operations: GatherElements-14", "openvino", "import",
            "/pick", "no conversion rule");
        row("Can't create layer \"onnx_node!/pick\" of type \"GatherElements\"", "opencv", "import",
            "/pick", "no layer");
        row("E RKNN: Unsupport CPU op: GatherElements in this librknnrt.so", "rknn", "run", "/pick",
            "has no GatherElements");
        row("Failed to load operator Det .", "glow", "import", "log, line 1",
            "This model has no “Det”");
        row("mytool: error in input: cannot lower Expand_2.", "", "", "Expand_2",
            "does not know the message");
    }

    void messages()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, explanation);
        const LogReading reading = read(log);
        QCOMPARE(reading.findings.size(), 1);
        QTEST(reading.toolchain ? reading.toolchain->id : "", "toolchain");
        QTEST(reading.stage, "stage");
        QTEST(placeLabel(reading.model, reading.findings[0]), "place");
        VERIFY_CONTAINS(reading.findings[0].fullMessage(), explanation);
    }

    void coloursTimestampsAndEncodingsDoNotMatter()
    {
        const QString text = "start\r\n2026-01-01 10:00:00 \x1b[1;31mFailed\x1b[0m to\u00a0load "
                             "operator \x1b[1mGatherElements\x1b[0m\r\n";
        const Folder folder;
        for (const auto flags : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
            for (const auto encoding :
                 {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                const LogReading reading = read(
                    must(readTextFile(folder.write("log", QStringEncoder(encoding, flags)(text)))));
                QCOMPARE(reading.findings.size(), 1);
                QCOMPARE(reading.findings[0].line, 2);
            }
        }
    }

    void theLogOutranksTheProfile()
    {
        const Model model = graph(
            R"((float[1,4,8,8] x) => (float[1,4,8,8] y) { ["/act"] a = Relu(x) ["/neg"] y = Neg(a) })",
            11);
        const ProfilePtr target = builtIn("horizon-x5");
        const auto log = std::make_shared<LogReading>(read(
            "hb_mapper\n/act    CPU  --     Relu\n/neg    BPU  id(0)  HzLut\n", model, target));
        QCOMPARE(log->toolchain, target);
        const Diagnosis diagnosis = diagnose(model, {target, log});
        QCOMPARE(diagnosis.verdicts.at(producerOf(model, "a")), Verdict::Fallback);
        QCOMPARE(diagnosis.verdicts.at(producerOf(model, "y")), Verdict::Supported);
    }
};

OPMEND_TEST(LogsTest)

} // namespace opmend

#include "tst_logs.moc"
