// The readers of test inputs, dumps and Opmend's own small files.
#include "core/accuracy/dumps/dumpnames.h"
#include "core/accuracy/dumps/dumpreading.h"
#include "core/adapting/outputs/appendix.h"
#include "core/adapting/pixels/preprocessing.h"
#include "core/analysis/metrics/tensorsummary.h"
#include "core/commands/assignments.h"
#include "core/diagnosis/acceptance.h"
#include "core/io/files/npy.h"
#include "core/partition/partfiles.h"
#include "core/samples/npz.h"
#include "core/samples/sounds.h"
#include "core/targets/configs/confignames.h"
#include "core/toolchains/answerstore.h"
#include "fuzzing.h"
#include "support.h"

#include <QBuffer>
#include <QDir>
#include <QImage>

namespace opmend {
namespace {

const Model &pictureModel()
{
    static const Model model = graph(R"((float[1,3,2,2] x) => (float[1,3,2,2] y)
        { ["/block/act"] a = Mish(x) y = Hardmax(a) })");
    return model;
}

ModelInput pictureInput()
{
    return {"x", ValueType::tensor(ElementType::Float, Shape{Dim(1), Dim(3), Dim(2), Dim(2)})};
}

TensorPtr pictureTensor()
{
    return makeTensor(ElementType::Float, {1, 3, 2, 2},
                      std::vector<float>{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
}

QByteArray npyOf(const TensorPtr &tensor)
{
    const Folder folder;
    must(saveNpy(tensor, folder.path("seed.npy")));
    return folder.read("seed.npy");
}

QByteArray npySeed()
{
    return npyOf(makeTensor(ElementType::Int16, {2, 3}, std::vector<int16_t>{1, 2, 3, 4, 5, 6}));
}

QByteArray pictureSeed(const char *format, QImage::Format pixels)
{
    QImage image(5, 3, pixels);
    image.fill(Qt::darkCyan);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

bool readArray(const QByteArray &bytes)
{
    const QString path = fuzzFile("array.npy", bytes);
    readSampleFile(path, pictureInput(), {}).has_value();
    return loadNpy(path)
        .and_then([](const TensorPtr &tensor) { return summarise(tensor); })
        .has_value();
}

bool readPictureBytes(const QByteArray &bytes)
{
    const ImageSpec spec{.fit = ImageSpec::Fit(bytes.size() % 3)};
    return readSampleFile(fuzzFile("picture.png", bytes), pictureInput(), spec).has_value();
}

/// With an array beside it, to which a file of scales can apply.
bool readDumpFile(const QString &name, const QByteArray &bytes)
{
    static const QByteArray array = npyOf(pictureTensor());
    static const NumberTable expected = NumberTable::of(pictureTensor());
    static const DumpNames names(pictureModel());
    const QString folder = "dump-" + QFileInfo(name).suffix() + '/';
    fuzzFile(folder + "y.npy", array);
    const Result<DumpFiles> dump = listDump(QFileInfo(fuzzFile(folder + name, bytes)).path());
    int understood = 0;
    for (const DumpEntry &entry : dump.value_or(DumpFiles()).entries) {
        names.find(entry.name);
        const Result<TensorPtr> tensor = entry.read();
        if (const auto reading =
                tensor ? DumpReading::find(entry, *tensor, expected, true) : std::nullopt) {
            reading->apply(*tensor);
            understood += entry.levels ? 2 : 1;
        }
    }
    return understood > 1;
}

bool readAccepted(const QByteArray &bytes)
{
    static const Diagnosis diagnosis = diagnose(pictureModel(), {builtIn("glow")});
    const Result<Acceptances> acceptances = parseAcceptances(bytes);
    for (const Acceptance &acceptance : acceptances.value_or(Acceptances()))
        AcceptanceMatcher(diagnosis).matches(acceptance);
    return acceptances.has_value();
}

bool readOptionValue(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const auto preprocessing =
        Preprocessing::parse(text, &pictureModel()).and_then([](const Preprocessing &each) {
            return bakePreprocessing(pictureModel(), each);
        });
    return std::ranges::count(
               std::array{preprocessing.has_value(), ImageSpec::parse(text).has_value(),
                          Appendix::parse(text).has_value(), parseDimSize(text).has_value(),
                          parseInputShape(text).has_value(), parseInputValue(text).has_value(),
                          parseBatch(text).has_value(), parseByteCount(text).has_value(),
                          parseTolerance(text).has_value(), parseVersion(text).has_value()},
               true)
           > 0;
}

bool readConfigsPicture(const QByteArray &bytes)
{
    namesLostToConfig(bytes, pictureModel(), pictureModel());
    return ImageSpec::ofHorizonConfig(bytes).has_value();
}

bool readJournal(const QByteArray &bytes)
{
    AnswerStore store;
    store.keepIn(fuzzFile("journal", bytes));
    const Answer *answer = store.find("k");
    return answer && !answer->text().isEmpty() && !answer->ending.text().isEmpty();
}

bool readManifest(const QByteArray &bytes)
{
    const QString folder = QFileInfo(fuzzFile("parts/manifest.json", bytes)).path();
    checkPartsFolder(folder, 1).has_value();
    return holdsParts(folder);
}

} // namespace

std::vector<FuzzTarget> dataFuzzTargets()
{
    return {
        {"npy",
         {npySeed(), npySeed().replace("False", "True "), npyOf(pictureTensor())},
         readArray},
        {"npz",
         {QByteArray::fromHex(
             "504b0304140000000000000021003545ea26820000008200000005000000612e6e7079934e554d50"
             "59010076007b276465736372273a20277c6931272c2027666f727472616e5f6f72646572273a2046"
             "616c73652c20277368617065273a2028322c292c207d202020202020202020202020202020202020"
             "20202020202020202020202020202020202020202020202020202020202020202020202020202020"
             "20200a0001504b0304140000000800000021003545ea26460000008200000005000000622e6e7079"
             "9bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a05e9369a8aea3a09e965f54529498179f5f9492"
             "0a12774bcc294e058a17672416a402f91a463a9a3a0ab50a14002e064600504b0102140314000000"
             "0000000021003545ea268200000082000000050000000000000000000000800100000000612e6e70"
             "79504b01021403140000000800000021003545ea2646000000820000000500000000000000000000"
             "008001a5000000622e6e7079504b05060000000002000200660000000e0100000000")},
         [](const QByteArray &bytes) {
             return loadNpz(fuzzFile("arrays.npz", bytes)).has_value();
         }},
        {"wav",
         {QByteArray::fromHex("52494646000000005741564566"
                              "6d7420100000000100020040"
                              "1f0000000000000400100064"
                              "61746108000000004000000"
                              "0c00080")},
         [](const QByteArray &bytes) {
             return decodeWav({bytes.constData(), size_t(bytes.size())},
                              ValueType::tensor(ElementType::Float))
                 .has_value();
         }},
        {"picture",
         {pictureSeed("png", QImage::Format_ARGB32), pictureSeed("png", QImage::Format_Grayscale16),
          pictureSeed("jpg", QImage::Format_RGB32), pictureSeed("bmp", QImage::Format_RGB32)},
         readPictureBytes},
        {"raw",
         {QByteArray(48, 1)},
         [](const QByteArray &bytes) {
             return readSampleFile(fuzzFile("input.bin", bytes), pictureInput(), {}).has_value()
                    && readDumpFile("a.bin", bytes);
         }},
        {"dump-text",
         {"1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11.5\n1.2e1\n"},
         std::bind_front(readDumpFile, "a.txt")},
        {"dump-scales",
         {"quantize_parameters:\n  y: {scale: [0.5], zero_point: [3]}\n"},
         std::bind_front(readDumpFile, "scales.cfg")},
        {"polygraphy",
         {R"({"lst": [["trt", [{"outputs": {"a": {"values": {"array": ")"
          + npyOf(pictureTensor()).toBase64() + R"("}}}}]]]})"},
         std::bind_front(readDumpFile, "results.json")},
        {"accepted",
         {"format: 1\naccepted:\n- &one {code: operator-unsupported, node: /block/act, op: Mish, "
          "most: 1}\n- <<: [*one]\n  tensor: y\n  target: glow\n---\n"},
         readAccepted},
        {"options",
         {"x=bgr,from=bgr,scale=1/255,mean=0.5/0.4/0.3,std=0.2", "gray,letterbox,nhwc,mean=1",
          "nms:y,iou=0.45,score=0.25,max=100", "topk,k=5", "x=1x3xHxW", "x[0]=4", "1.5GiB"},
         readOptionValue},
        {"config-picture",
         {"input_parameters:\n  input_type_rt: nv12\n  input_type_train: rgb\n  "
          "input_layout_train: "
          "NCHW\n  norm_type: data_mean_and_scale\n  mean_value: 1 2 3\n  scale_value: 0.1\n"
          "calibration_parameters: {run_on_cpu: /block/act}\n"},
         readConfigsPicture},
        {"journal",
         {R"({"format":1,"key":"k","status":1,"ending":1,"code":6,"log":")"
          + qCompress("Failed.").toBase64()
          + R"(","complaint":"No.","wrong":"y","seconds":1.5,"on_host":{"a":true}})"},
         readJournal},
        {"manifest",
         {R"({"format": 1, "parts": [{"file": "part_00.onnx", "inputs": ["x"], "outputs": ["y"], "end_nodes": ["y"], "runs_on": null}]})"},
         readManifest},
    };
}

} // namespace opmend
