#include "windowfixture.h"

#include "core/io/files/load.h"
#include "misfits.h"
#include "tests/accuracy/networks.h"
#include "tests/support/program.h"
#include "widgets/layerviews/accuracypanel.h"
#include "widgets/layerviews/depthview.h"
#include "widgets/layerviews/mendview.h"
#include "widgets/layerviews/tensorpairview.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QMimeData>
#include <QTimer>

namespace opmend {

class LayerViewsTest : public WindowFixture
{
    Q_OBJECT

    static Model quantized()
    {
        return withRounding(withRounding(convolutions(), "a", 0.08F, 128), "b", 0.01F, 128);
    }

    void compareWith(const Model &other)
    {
        chooseNextFile(m_folder.save("other.onnx", other));
        trigger("layersWithModel");
    }

    void clickButton(const char *name)
    {
        widget<QPushButton>(name)->click();
        settle();
    }

    QString shownNode() const
    {
        return display(
            diagnosis().model.node(m_window->graphView()->selection()->nodes().at(0)).name);
    }
    StudyPtr study() const { return m_window->workspace()->accuracy()->section().study; }

private slots:
    void theCanvasThePlotAndTheMapsShowTheCulprit()
    {
        open(convolutions());
        compareWith(quantized());
        QCOMPARE(shownNode(), "b");
        QCOMPARE(canvas()->picture().swatchOf(boxOf("b")).title, "below 10 dB");
        QVERIFY(canvas()->picture().swatchOf(boxOf("y")).title.isEmpty());
        auto *plot = widget<DepthView>();
        QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() - 12, 40});
        settle();
        QCOMPARE(shownNode(), "y");

        auto *pages = widget<AccuracyPanel>()->findChild<QTabWidget *>();
        auto *maps = widget<TensorPairView>();
        pages->setCurrentWidget(maps);
        QTRY_VERIFY(maps->maps());
        QCOMPARE(maps->maps()->images[0].size(), QSize(8, 8));
        maps->findChild<QCheckBox *>()->click();
        QTRY_COMPARE(maps->maps()->images[2].size(), QSize(17, 17));
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentIndex(page);
            QApplication::processEvents();
            QCOMPARE(misfitsIn(m_window.get()), QStringList());
        }

        trigger("bypass");
        QVERIFY(!study());
        QCOMPARE(m_window->graphView()->loader()->colouring().by, Colouring::By::Verdict);
    }

    void theOpenQuantizedModelIsMendedInPlace()
    {
        open(quantized());
        compareWith(convolutions());
        QCOMPARE(shownNode(), "b");
        clickButton("findFloatNodes");
        VERIFY_CONTAINS(widget<MendView>()->account(), "With 1 node");
        clickButton("keepFloat");
        QCOMPARE(operators(), "Conv QuantizeLinear DequantizeLinear Relu Conv Relu Conv");
        QVERIFY(Agreement::decibels(study()->worstOutputNoise()) > 30);
    }

    void theFloatModelSavesAMendedCopyAndAReport()
    {
        Model model = convolutions();
        model = must(applyCommand(model, {"rename-node", "<script>", {producerOf(model, "b")}}))
                    .patch.after;
        open(model);
        compareWith(quantized());
        clickButton("findFloatNodes");
        chooseNextFile(m_folder.path("mended.onnx"));
        clickButton("keepFloat");
        QCOMPARE(operatorsOf(must(loadModel(m_folder.path("mended.onnx")))).count("Quantize"), 1);
        chooseNextFile(m_folder.path("report.html"));
        trigger("report");
        const QString page = m_folder.read("report.html");
        for (const char *part :
             {"1. &lt;script&gt;", "are clipped", "With 1 node", "data:image/png"})
            VERIFY_CONTAINS(page, part);
        QVERIFY(!page.contains("<script"));
    }

    void aDroppedPictureIsPreparedAsTheConfigSaysAndRemembered()
    {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(QColor(10, 20, 30));
        picture.save(m_folder.path("cat.png"));
        open(convolutions());
        m_window->session()->checker()->setConfig(
            "input_parameters:\n  input_type_train: bgr\n  mean_value: 10\n  scale_value: 0.5\n");
        settle();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(m_folder.path("cat.png"))});
        QDragEnterEvent enter(QPoint(), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &drop);
        QString preview;
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            if (QWidget *form = QApplication::activeModalWidget()) {
                preview = form->findChild<QLabel *>("pictureResult")->text();
                QTest::keyClick(form->findChild<QLineEdit *>(), Qt::Key_Return);
            }
        });
        answer.start(20);
        QTRY_VERIFY(preview.endsWith("float32[1,3,8,8], from 0 to 10."));
        answer.stop();
        const auto firstElement = [this] {
            return NumberTable::of(m_window->session()->verifier()->inputs().tensors.at("x"))
                .values[0];
        };
        QCOMPARE(firstElement(), 10);

        m_window->session()->document()->open(m_folder.save("another.onnx", convolutions()));
        settle();
        QVERIFY(m_window->session()->verifier()->inputs().tensors.empty());
        open(convolutions());
        QCOMPARE(firstElement(), 10);
        must(m_window->session()->testData()->choose({}));
    }

    void theCommandLineKeepsItsContract()
    {
        m_folder.save("a.onnx", convolutions());
        m_folder.save("b.onnx", quantized());
        const ProgramRun run = runProgramIn(
            m_folder, "compare a.onnx b.onnx --layers --min-sqnr 30 --target onnxruntime --json");
        const QJsonDocument json = run.json();
        QCOMPARE(run.status, 1);
        QCOMPARE(json["culprits"].toArray(), QJsonArray({"b", "a"}));
        QCOMPARE(json["layers"][2]["value"].toString(), "b");
        for (const char *key : {"cosine", "sqnr_db", "local_sqnr_db"})
            QVERIFY(json["layers"][2][key].isDouble());
        QCOMPARE(json["verification"]["status"].toString(), "failed");
        QCOMPARE(json["keep_float"]["config"].toString(), "nodes_to_exclude=[\n    \"b\",\n]\n");

        QCOMPARE(
            runProgramIn(m_folder, "edit b.onnx -o c.onnx --keep-float b --keep-float a").status,
            0);
        QCOMPARE(runProgramIn(m_folder, "compare a.onnx c.onnx --layers --require-verified").status,
                 0);
        for (const char *steps : {"--float16 --keep-float b", "--keep-float b --float16"}) {
            QCOMPARE(runProgramIn(m_folder, QString("edit a.onnx -o h.onnx ") + steps).status, 0);
            QCOMPARE(operatorsOf(must(loadModel(m_folder.path("h.onnx")))),
                     "Cast Conv Relu Cast Conv Cast Relu Conv Cast");
        }
        QCOMPARE(runProgramIn(m_folder, "compare a.onnx b.onnx --output x").status, 0);
        m_folder.save("y.onnx", graph("(float[4] x) => (float[4] y) { y = Exp(x) }"));
        m_folder.save("z.onnx", graph("(float[4] x) => (float[4] z) { y = Exp(x) z = Neg(y) }"));
        QCOMPARE(runProgramIn(m_folder, "compare y.onnx z.onnx --layers --json")
                     .json()["verification"]["status"]
                     .toString(),
                 "skipped");
        m_folder.write("bad.yaml", "input_parameters:\n  input_type_train: yuv444\n");
        for (const char *wrong :
             {"a.onnx", "a.onnx b.onnx --dump .", "a.onnx b.onnx --config bad.yaml",
              "a.onnx b.onnx --min-sqnr much", "a.onnx b.onnx --layers -o a.png"})
            QCOMPARE(runProgramIn(m_folder, QString("compare ") + wrong).status, 2);
    }
};

OPMEND_TEST(LayerViewsTest)

} // namespace opmend

#include "tst_layerviews.moc"
