#include "tests/support/support.h"

namespace opmend {

/// What a log says, whether or not a profile knows its words.
class AnyLogTest : public QObject
{
    Q_OBJECT

    static Model sample()
    {
        return graph(
            R"((float[1,4,8,8] image, float[4,4,1,1] w_k) => (float[1,4,5] y, int64[1,4,5] order, int64[3,n] where)
            <float[4] scales = {1, 1, 2, 2}, int64[3] flat = {1, 4, 256}, int64[1] k = {5}> {
            ["stem"] a = Conv(image, w_k) ["/act/Erf"] b = Erf(a) ["grow"] c = Resize<antialias=0>(b, , scales)
            ["rows_1"] d = Reshape(c, flat) ["best"] y, order = TopK(d, k) ["found"] where = NonZero(y) })");
    }

    static LogReading read(const QByteArray &log, const QString &target = {},
                           const Model &model = sample())
    {
        static const Catalog catalog{QString()};
        return readLog(LogText(log), model, analyse(model), catalog,
                       target.isEmpty() ? nullptr : must(catalog.find(target)));
    }

    static QString errorsIn(const LogReading &reading)
    {
        QStringList errors;
        for (const Finding &finding : reading.findings) {
            if (finding.severity() == Severity::Error)
                errors += finding.code.id() + '@'
                          + (finding.node ? placeLabel(reading.model, finding) : QString());
        }
        return errors.join(' ');
    }

private slots:
    void anOperandThatWasAnAttributeAsksForItsOpset()
    {
        for (const char *line : {"what(): Attribute not found: k", "KeyError: 'k'"}) {
            const auto log = std::make_shared<LogReading>(
                read(QByteArray("Traceback (most recent call last):\n") + line));
            QCOMPARE(log->modelRules.size(), 1);
            QVERIFY(std::ranges::count(log->findings, FindingCode(Code::OpsetUnsupported),
                                       &Finding::code)
                    > 0);
        }
    }

    void aPackageThatExitsOnImportIsABrokenInstallation()
    {
        const LogReading reading =
            read("Traceback (most recent call last):\n"
                 "  File \"/env/site-packages/maths/__init__.py\", line 3, in <module>\n"
                 "SystemExit: 1\n"
                 "ERROR: the shape of stem could not be computed\n");
        QCOMPARE(codesOf(reading.findings), "installation-broken");
    }

    void author_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("profile");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char *log, const char *target, const char *profile,
                            const char *summary) {
            QTest::addRow("%s %s", log, target) << QByteArray(log) << target << profile << summary;
        };
        row("[ONNXRuntimeError] : 7 : Protobuf parsing failed.", "", "onnxruntime",
            "ONNX Runtime failed while loading the file.");
        row("[ONNXRuntimeError] : 7 : Protobuf parsing failed.", "qnn", "qnn",
            "ONNX Runtime failed while loading the file.");
        row("[E:onnxruntime:x] CoreML: Failed to create MLModel", "", "coreml",
            "Apple Core ML failed while compiling.");
        row("&&&& FAILED TensorRT.trtexec [TensorRT v8401]", "", "tensorrt-8.6",
            "TensorRT 8.4 reports an error. The profile “tensorrt-8.6” describes another release: "
            "8.6 GA.");
        row("&&&& PASSED TensorRT.trtexec [TensorRT v8601]", "", "tensorrt-8.6",
            "TensorRT 8.6 wrote this log. Opmend sees no failure in it.");
        row("&&&& FAILED TensorRT.trtexec [TensorRT v101000]", "tensorrt-8.6", "tensorrt-10",
            "TensorRT 10.10 reports an error. The profile “tensorrt-8.6” describes another "
            "release: 8.6 GA.");
        row("[ONNXRuntimeError] : 7 : Protobuf parsing failed.", "hailo8", "onnxruntime",
            "ONNX Runtime failed while loading the file. The target is another toolchain: "
            "Hailo-8.");
        row("[TRT] [E] It broke", "tensorrt-10", "tensorrt-10", "TensorRT reports an error.");
        row("  File \"onnxsim/main.py\", line 1, in simplify\nRuntimeError: Invalid input_shape = "
            "3",
            "", "", "ONNX Simplifier reports an error.");
        row("hailo_sdk_client\nImportError: libcudnn.so.8", "", "hailo8",
            "Hailo Dataflow Compiler failed because its installation is broken.");
    }

    void author()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, target);
        const LogReading reading = read(log, target);
        QTEST(reading.toolchain ? reading.toolchain->id : "", "profile");
        QTEST(reading.summary(), "summary");
    }

    void faults_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("errors");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const char *log, const char *errors,
                            const char *reason) {
            QTest::newRow(name) << QByteArray(log) << errors << reason;
        };
        row("a reason after a dump",
            "[E] [TRT] While parsing node number 2 [Resize -> \"c\"]:\n[E] [TRT] --- Begin node "
            "---\n"
            "input: \"b\"\nname: \"grow\"\n[E] [TRT] --- End node ---\n"
            "[E] [TRT] ERROR: importers.cpp:1 In function importResize:\n"
            "[8] Assertion failed: moon.isFull()\n[E] Failed to parse onnx file\n"
            "[E] [TRT] Network must have at least one output\n[E] [TRT] Network validation "
            "failed.\n"
            "&&&& FAILED TensorRT.trtexec",
            "log-error@grow", "“[8] Assertion failed: moon.isFull()”");
        row("a reason before and after",
            "[E] Error Code 4: API Usage Error (best: K exceeds the maximum value allowed (3).)\n"
            "[E] [TRT] While parsing node number 4 [TopK -> \"y\"]:\n[6] Invalid Node - best\n"
            "Error Code 4: API Usage Error (best: K exceeds the maximum value allowed (3).)",
            "size-unsupported@best", "K is at most 3. Here value(in1) = [5].");
        row("a node's position", "[TRT] While parsing node number 3 [Reshape]:\nERROR: no luck",
            "log-error@rows_1", "no luck");
        row("two faults",
            "hailo_sdk\n UnsupportedModelError in op rows_1: too wide\n"
            " UnsupportedModelError in op grow: too tall",
            "log-error@rows_1 log-error@grow", "too wide");
        row("several operators",
            "These Op Not Support: ONNX::NonZero | ONNX::Erf\nConverted Failed!",
            "operator-unsupported@found operator-unsupported@/act/Erf", "lacks an operator");
        row("an operator alone", "error: Resize with odd scales went wrong", "log-mention@grow",
            "but no node");
        row("an everyday word", "error: Not a Shape that anyone likes", "log-error@",
            "anyone likes");
        row("a decorated name", "E build: cannot place Reshape:rows_1", "log-mention@rows_1",
            "cannot place");
        row("a suffix", "error: Node '/act/Erf_token_1' is lost", "log-mention@/act/Erf",
            "is lost");
        row("an older checker", "Unrecognized attribute: antialias for operator Resize",
            "attribute-unsupported@grow", "has no attribute");
        row("a tensor", "KeyError: 'd'", "log-mention@rows_1", "KeyError");
        row("a dump", "Convolution\nName : stem\nUsers : 1\n\nFilter size invalid\nLHS: 1\nRHS: 4",
            "log-mention@stem", "“Filter size invalid LHS: 1 RHS: 4”");
        row("a missing attribute", "KeyError: 'kernel_shape'", "attribute-unsupported@stem",
            "kernel_shape, which is left out");
        row("a refused attribute", "error: attribute antialias is too modern",
            "attribute-unsupported@grow", "antialias, which is set");
        row("a misspelt attribute",
            "importONNXLayers\n1 operator(s)\t:\tAttribute 'atialias' is not supported.",
            "attribute-unsupported@grow", "placeholder");
        row("an attribute in a frame",
            "Traceback (most recent call last):\n  File \"t.py\", line 1, in get_strides\n"
            "    return fail(Resize, \"not supported\")[0]\nIndexError: list index out of range",
            "attribute-unsupported@stem", "strides");
        row("an operator in a frame",
            "Traceback (most recent call last):\n  File \"t.py\", line 1, in _convert_top_k\n"
            "TypeError: None is no number",
            "log-mention@best", "None is no number");
        row("a type", "ERROR: node found: unsupported data type", "type-unsupported@found",
            "element type");
        row("nothing to place",
            "Traceback (most recent call last):\n  File \"t.py\", line 1, in main\n"
            "ZeroDivisionError: division by zero\nBuild failed.",
            "log-error@", "“ZeroDivisionError: division by zero”");
        row("only a wrapper", "Conversion failed!", "log-error@", "Conversion failed!");
        row("a level that comes first", "[E] no shape INFO for rows_1", "log-mention@rows_1",
            "INFO");
        row("a library",
            "OSError: libstem.so: cannot open shared object file\nImportError: name "
            "'stem'\nAborted",
            "installation-broken@", "libstem.so");
        row("a driver", "[TRT] [E] CUDA initialization failure with error: 35",
            "installation-broken@", "driver");
        row("another success", "ERROR: node best: no room\nTemporary files removed successfully",
            "log-mention@best", "no room”");
        row("a saved log", "[ERROR] best_k\n[INFO] Log saved successfully to build.log",
            "log-error@", "best_k");
        row("an installed package", "error: no room\nSuccessfully built wheel", "log-error@",
            "no room");
        row("an exit code", "process finished with exit code 139", "log-error@", "139");
        row("a status", "tool exited with status -6", "log-error@", "-6");
        row("a bare limit", "Only opset 11 is supported", "opset-unsupported@",
            "objects to the opset");
        row("a rejection", "acme: Rejected node best", "log-mention@best", "Rejected");
        row("an operator in Chinese", "错误：不支持的算子 TopK\n转换失败",
            "operator-unsupported@best", "lacks an operator");
        row("a name amid Chinese", "量化节点rows_1时失败", "log-mention@rows_1", "失败");
        row("no stale shape", "Inferred shape and existing shape differ in rank: (3) vs (4)",
            "shape-mismatch@", "its own inference");
        row("a licence", "License checkout failed.", "installation-broken@", "licence");
    }

    void faults()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, reason);
        const LogReading reading = read(log);
        QTEST(errorsIn(reading), "errors");
        VERIFY_CONTAINS(reading.findings[0].fullMessage(), reason);
        QCOMPARE(errorsIn(read(reading.excerpt.toUtf8())), errorsIn(reading));
    }

    void harmlessWordsAreNoFailure_data()
    {
        QTest::addColumn<QByteArray>("log");
        for (const char *log : {
                 "[W] [TRT] rows_1 is not supported on DLA\n[I] Errors are fatal: no",
                 "W tensorflow] Could not load dynamic library 'libcudart.so'",
                 "UserWarning: Resize failed to fold\n  warnings.warn(",
                 "Compiled with 0 errors, 2 warnings",
                 "passed: 12, failed: 0",
                 "Max absolute error: 0.00012\nstem error = 1.5e-07",
                 "$ compile --fail-fast --log /tmp/error.log error_model.onnx",
                 "Erf is not supported, falling back to the CPU",
                 "Cannot find a cache\nModel converted successfully",
                 "Cannot find a cache\nINFO Convert to runtime bin file successfully!",
                 "Cannot find a cache\nSuccessfully compiled the model",
                 "Cannot find a cache\n[ SUCCESS ] Generated IR version 11 model.",
                 "Process finished with exit code 0",
                 "accepted: 6, rejected: 0",
                 "警告：无法找到缓存\n0 个错误\n失败: 0",
                 "无法找到缓存\n模型转换成功",
             })
            QTest::newRow(log) << QByteArray(log);
    }

    void harmlessWordsAreNoFailure()
    {
        QFETCH(QByteArray, log);
        QCOMPARE(codesOf(read(log).findings), "");
    }

    void aFailureThatWasOvercomeIsAWarning()
    {
        const LogReading reading = read("[E] tactic 7 broke at rows_1\n&&&& PASSED");
        QCOMPARE(reading.findings.size(), 1);
        QCOMPARE(reading.findings[0].verdict, Verdict::Doubtful);
    }

    void aHarmlessNoteLeavesNothingUnconfirmed()
    {
        const auto log = std::make_shared<LogReading>(
            read("[W] [TRT] Your ONNX model has been generated with INT64 weights\n"
                 "&&&& PASSED TensorRT.trtexec"));
        QCOMPARE(diagnose(sample(), {.log = log}).unconfirmedCount(), 0);
    }

    void aReasonFromUpstreamIsTheOrigin()
    {
        const Model model = graph(
            R"((float[2,3] x) => (y) <int64[4] p = {0, 1, 0, 1}, int64[2] two = {2, 2}, int64[1] one = {4}> {
            ["pairs"] q = Reshape(p, two) pads = Reshape(q, one) ["pad"] y = Pad(x, pads) })");
        const QByteArray reason =
            "Internal Error (pairs: IShuffleLayer applied to shape tensor must "
            "have 0 or 1 reshape dimensions)\n";
        const LogReading reading = read(
            reason + "[TRT] While parsing node number 2 [Pad -> \"y\"]:\n" + reason, {}, model);
        QCOMPARE(errorsIn(reading), "input-not-constant@pad");
        QCOMPARE(reading.findings[0].origin, producerOf(model, "q"));
        QCOMPARE(reading.findings[0].value, valueNamed(model, "pads"));
    }

    void theProfilesFindingIsNotDoubled()
    {
        const Model model =
            graph(R"((float[5000] x) => (float[4000] y, int64[4000] i) <int64[1] k = {4000}> {
            ["best"] y, i = TopK(x, k) })");
        const auto log = std::make_shared<LogReading>(
            read("[TRT] [E] best: it broke at node best", "tensorrt-10", model));
        const Diagnosis diagnosis = diagnose(model, {builtIn("tensorrt-10"), log});
        QCOMPARE(codesOf(diagnosis.findings, Verdict::Unsupported), "size-unsupported");
        VERIFY_CONTAINS(diagnosis.findings[0].fullMessage(), "Likely cause: K is at most 3840");
    }
};

OPMEND_TEST(AnyLogTest)

} // namespace opmend

#include "tst_anylog.moc"
