#include "tests/support/support.h"

#include "core/io/elements.h"
#include "core/io/files/load.h"
#include "core/io/files/npy.h"
#include "core/io/files/save.h"
#include "core/view/texts.h"
#include <numeric>

namespace opmend {

class FilesTest : public QObject
{
    Q_OBJECT

    static Model withWeights()
    {
        return graph(
            "(float[1,64] x, float[64,128] w_big) => (float[1,128] y) { y = MatMul(x, w_big) }");
    }

    static Model withExternalWeights(const std::string &location, const std::string &offset = "0")
    {
        const Model model = withWeights();
        Transaction edit(model);
        edit.setInitializer(valueNamed(model, "w_big"),
                            std::make_shared<Tensor>(Tensor{
                                {},
                                ElementType::Float,
                                {64, 128},
                                ExternalData{{{"location", location}, {"offset", offset}}}}));
        return edit.model();
    }

    static QByteArray fileOf(const Model &model)
    {
        return QByteArray::fromStdString(bytesOf(model));
    }
    static Result<Elements> weightsOf(const Model &model)
    {
        return readElements(*model.value(valueNamed(model, "w_big")).initializer);
    }

private slots:
    void unknownFieldsAndEmptyValuesSurvive()
    {
        // An empty producer name, a node with field 99, and field 100 in the model.
        const QByteArray bytes = QByteArray::fromHex(
            "0807 1200 3a13 0a0e 0a0178 120179 2203416273 980605 120167 42040a00100d a00601");
        const Folder folder;
        folder.save("copy.onnx", must(loadModel(folder.write("model.onnx", bytes))));
        QCOMPARE(folder.read("copy.onnx").toHex(), bytes.toHex());
    }

    void foreignFilesAreNamed_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << "m.onnx" << QByteArray() << "is empty";
        QTest::newRow("truncated") << "m.onnx" << fileOf(withWeights()).left(5000) << "truncated";
        QTest::newRow("lfs") << "m.onnx"
                             << QByteArray(
                                    "version https://git-lfs.github.com/spec/v1\noid sha256:00\n")
                             << "Git LFS";
        QTest::newRow("html") << "m.onnx" << QByteArray("\n\n<!DOCTYPE html><html></html>")
                              << "HTML";
        QTest::newRow("pytorch") << "m.onnx" << QByteArray("PK\x03\x04....archive/data.pkl")
                                 << "PyTorch";
        QTest::newRow("tflite") << "m.onnx" << QByteArray("\x1c\0\0\0TFL3\0\0", 10)
                                << "TensorFlow Lite";
        QTest::newRow("ort") << "m.onnx" << QByteArray("\x14\0\0\0ORTM\0\0", 10) << ".ort";
        QTest::newRow("weights") << "m.onnx_data" << QByteArray(64, '\x81') << "only the weights";
    }

    void foreignFilesAreNamed()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const Folder folder;
        VERIFY_CONTAINS(errorOf(loadModel(folder.write(name, bytes))), message);
    }

    void aDamagedByteNeverCrashes()
    {
        const std::string bytes = bytesOf(graph("(float[n,3] x) => (float[n,3] y) <int64[1] a = "
                                                "{1}> { m = ReduceMean(x, a) y = Sub(x, m) }"));
        int opened = 0;
        for (size_t i = 0; i < bytes.size() * 8; ++i) {
            std::string damaged = bytes;
            damaged[i / 8] = char(damaged[i / 8] ^ (1 << (i % 8)));
            if (const Result<Model> model = decodeModel(damaged)) {
                diagnose(*model, {builtIn("glow")});
                QCOMPARE(bytesOf(must(decodeModel(bytesOf(*model)))), bytesOf(*model));
                ++opened;
            }
        }
        QVERIFY(opened > 100);
    }

    void weightsOutliveSavingOverTheirFile()
    {
        const Folder folder;
        const Model opened = must(loadModel(folder.save("m.onnx", withWeights())));
        QVERIFY(std::holds_alternative<EmbeddedData>(
            opened.value(valueNamed(opened, "w_big")).initializer->data));
        folder.save("m.onnx", graph("(float[1] x) => (float[1] y) { y = Abs(x) }"));
        folder.save("m.onnx", opened);
        QCOMPARE(folder.read("m.onnx"), fileOf(withWeights()));
    }

    void weightsOfAnOverwrittenFileAreNotSaved()
    {
        const Folder folder;
        const Model opened = must(loadModel(folder.save("m.onnx", withWeights())));
        QVERIFY(QFile::resize(folder.path("m.onnx"), 100));
        folder.write("kept.onnx", "old");
        VERIFY_CONTAINS(errorOf(saveModel(opened, folder.path("kept.onnx"))), "changed on disk");
        QCOMPARE(folder.read("kept.onnx"), "old");
    }

    void saveAsBringsTheDataAlongAndOverwritesNone()
    {
        const Folder folder;
        const QByteArray data(32768, '\x3f');
        folder.write("a/w.bin", data);
        folder.write("b/w.bin", "another model's weights");
        const Model opened =
            must(loadModel(folder.write("a/m.onnx", fileOf(withExternalWeights("w.bin")))));
        const Model copy = must(loadModel(folder.save("b/m.onnx", opened)));
        QCOMPARE(must(weightsOf(copy)).bytes, data.toStdString());
        QCOMPARE(folder.read("b/w.bin"), "another model's weights");
        VERIFY_CONTAINS(errorOf(saveModel(opened, folder.path("a/w.bin"))),
                        "holds this model's weights");
    }

    void badExternalDataIsAFinding()
    {
        const Folder folder;
        folder.write("a/short.bin", "1234");
        folder.write("outside.bin", QByteArray(32768, 0));
        const auto messageFor = [&](const std::string &location) {
            return analyse(must(loadModel(
                               folder.write("a/m.onnx", fileOf(withExternalWeights(location))))))
                .findings.at(0)
                .fullMessage();
        };
        VERIFY_CONTAINS(messageFor("gone.bin"), "gone.bin is missing");
        VERIFY_CONTAINS(messageFor("short.bin"), "cut short");
        VERIFY_CONTAINS(messageFor("../outside.bin"), "outside the model's folder");
    }

    void everyTypeDecodes_data()
    {
        QTest::addColumn<int>("type");
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("text");
        const auto row = [](ElementType type, const char *hex, const char *text) {
            QTest::newRow(elementName(type).c_str()) << int(type) << QByteArray(hex) << text;
        };
        using enum ElementType;
        row(Float16, "003c00fc", "[1, -inf]");
        row(BFloat16, "803f20c0", "[1, -2.5]");
        row(Float8E4M3FN, "7eb8", "[448, -1]");
        row(Float8E4M3FNUZ, "7f80", "[240, nan]");
        row(Float8E5M2, "7b3c", "[57344, 1]");
        row(Float8E8M0, "7f81", "[1, 4]");
        row(Float4E2M1, "97", "[6, -0.5]");
        row(Int4, "7f", "[-1, 7]");
        row(UInt2, "0b", "[3, 2]");
        row(Int64, "ffffffffffffffffffffffffffffff7f", "[-1, 9223372036854775807]");
        row(Bool, "0100", "[true, false]");
    }

    void everyTypeDecodes()
    {
        QFETCH(int, type);
        QFETCH(QByteArray, hex);
        QTEST(tensorText(
                  {{}, ElementType(type), {2}, InlineData{QByteArray::fromHex(hex).toStdString()}},
                  8),
              "text");
    }

    void npyRoundTrips()
    {
        const Folder folder;
        must(saveNpy(numericTensor(ElementType::Int32, {2, 3}, {1, 2, 3, 4, 5, 6}),
                     folder.path("t.npy")));
        QCOMPARE(tensorText(*must(loadNpy(folder.path("t.npy"))), 8), "[[1, 2, 3], [4, 5, 6]]");
        const QString byColumn =
            folder.write("f.npy", folder.read("t.npy").replace("False", "True "));
        QCOMPARE(tensorText(*must(loadNpy(byColumn)), 8), "[[1, 3, 5], [2, 4, 6]]");
        VERIFY_CONTAINS(errorOf(loadNpy(folder.write("cut.npy", folder.read("t.npy").chopped(1)))),
                        "damaged");
    }
};

OPMEND_TEST(FilesTest)

} // namespace opmend

#include "tst_files.moc"
