#include "windowfixture.h"

#include "core/io/files/load.h"
#include "core/session/examples.h"
#include "widgets/canvas/findbar.h"
#include "widgets/canvas/graphview.h"
#include "widgets/dialogs/comparisonview.h"
#include "widgets/dialogs/previewdialog.h"
#include "widgets/editors/configpanel.h"
#include "widgets/editors/markededitor.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/findingsmodel.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/richtext.h"
#include "widgets/panels/targetspanel.h"
#include <QAbstractItemModelTester>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>
#include <QTimer>

namespace opmend {

class WindowTest : public WindowFixture
{
    Q_OBJECT

private slots:
    void decomposeUndoRedoAndSave()
    {
        const Model original = must(buildExample("encoder"));
        open(original);
        auto *selector = m_window->findChild<QComboBox *>();
        QTRY_VERIFY(selector->findText("Hailo-8") > 0);
        QTest::keyClicks(selector, "Hailo-8");
        settle();
        QCOMPARE(diagnosis().criteria.target->id, "hailo8");
        for (const char *tensor : {"normed", "renormed"}) {
            QCOMPARE(canvas()->picture().swatchOf(boxOf(tensor)).title, "Invalid");
            canvas()->centreOn(boxOf(tensor));
            QTest::mouseClick(canvas()->viewport(), Qt::LeftButton, {}, headerOf(tensor));
            VERIFY_CONTAINS(inspectorText(), "LayerNormalization needs opset 17");
            clickInInspector("decompose");
        }
        QCOMPARE(diagnosis().errorCount(), 0);
        VERIFY_CONTAINS(banner(), "Verified");
        press(QKeySequence::Undo);
        QCOMPARE(diagnosis().errorCount(), 1);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(m_window->isWindowModified());
        press(QKeySequence::Save);
        QVERIFY(!m_window->isWindowModified());
        const Model saved = must(loadModel(m_folder.path("model.onnx")));
        QCOMPARE(codesOf(analyse(saved).findings), "");
        QCOMPARE(verify(original, saved, {.sharesHistory = false}).statusId(), "passed");

        press(QKeySequence::Undo);
        press(QKeySequence::Undo);
        press(QKeySequence::Save);
        QCOMPARE(m_folder.read("model.onnx").toStdString(), bytesOf(original));
    }

    void findCentresAndShowsConstants()
    {
        open(must(buildExample("classifier")));
        find("/head/Reshape");
        QCOMPARE(canvas()->centre(),
                 canvas()->picture().scene->layout.boxes[boxOf("vector")].center());
        VERIFY_CONTAINS(inspectorText(), "int64 [1, 16]");
        VERIFY_CONTAINS(inspectorText(), "Documentation");
        find("gated");
        QCOMPARE(m_window->graphView()->selection()->place().node,
                 producerOf(diagnosis().model, "gated"));
    }

    void subgraphsAreEnteredAndLeft()
    {
        open(graph(R"((bool c, float[2] x) => (float[2] y) {
            y = If <then_branch = t () => (float[2] p) { ["inner"] p = Rulu(x) }, else_branch = e () => (float[2] q) { q = Abs(x) }> (c) })"));
        const GraphId inner = diagnosis().model.node(producerOf(diagnosis().model, "p")).graph;
        QCOMPARE(canvas()->picture().swatchOf(boxOf("y")).title, "Invalid");
        QTest::mouseDClick(canvas()->viewport(), Qt::LeftButton, {}, headerOf("y"));
        settle();
        QCOMPARE(canvas()->picture().scene->graph, inner);
        press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(canvas()->picture().scene->graph, diagnosis().model.mainGraph());
        // The branches of an If at the top are on show already.
        press(Qt::Key_F8);
        QCOMPARE(canvas()->picture().scene->graph, diagnosis().model.mainGraph());
        QCOMPARE(m_window->graphView()->graph(), inner);
        QVERIFY(
            canvas()->visibleArea().contains(canvas()->picture().scene->layout.boxes[boxOf("p")]));
    }

    void editsAreNotLostWithoutAsking()
    {
        open(must(buildExample("encoder")));
        find("LayerNormalization");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!m_window->close());
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(m_window->close());
        QVERIFY(!operatorsOf(must(loadModel(m_folder.path("model.onnx"))))
                     .contains("LayerNormalization"));
    }

    void aDroppedFileOpensAndABadOneLeavesTheModel()
    {
        const auto drop = [this](const QString &path) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent event({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(m_window.get(), &enter);
            QApplication::sendEvent(m_window.get(), &event);
            QApplication::processEvents();
            settle();
        };
        drop(m_folder.save("dropped.onnx", must(buildExample("shapes"))));
        drop(m_folder.write("page.onnx", "<html></html>"));
        QCOMPARE(m_window->session()->document()->path(), m_folder.path("dropped.onnx"));
        VERIFY_CONTAINS(banner(), "HTML page");
    }

    void aPastedLogPicksTargetAndNode()
    {
        open(must(buildExample("shapes")));
        QApplication::clipboard()->setText("Error message: could not find constant with name size");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QCOMPARE(diagnosis().criteria.target->id, "glow");
        QTRY_COMPARE(m_window->graphView()->selection()->place().node,
                     producerOf(diagnosis().model, "indices"));
        VERIFY_CONTAINS(inspectorText(), "log, line 1");
        clickInInspector("fold-constants");
        QCOMPARE(codesOf(diagnosis().findings), "operator-unsupported");
    }

    void constnessIsShownAndExplained()
    {
        open(must(buildExample("shapes")));
        press(Qt::CTRL | Qt::Key_K);
        QCOMPARE(canvas()->picture().swatchOf(boxOf("size")).title, "From static shapes");
        find("wanted");
        VERIFY_CONTAINS(inspectorText(), "/pick/Shape reads the shape float32[2,4,3]");
    }

    void aConfigIsCorrectedInPlace()
    {
        open(
            graph("(float[1,3,8,8] image, float[1,4] state) => (float[1,4] y) { y = Relu(state) }"),
            "horizon-j6");
        const QByteArray config = "input_parameters:\n  input_name: image;state\n  input_type_rt: "
                                  "nv12;featuremap\n  input_type_train: rgb;featuremap\n"
                                  "  input_layout_train: NCHW;NCHW\n  mean_value: '128'  # grey\n";
        m_window->openConfig(m_folder.write("c.yaml", config));
        settle();
        MarkedEditor *editor = m_window->findChild<ConfigPanel *>()->editor();
        QVERIFY(editor->markersAtLine(5) != 0);
        m_window->findChild<QAction *>("correctConfig")->trigger();
        QCOMPARE(editor->text().toUtf8(), QByteArray(config).replace("'128'", "'128;None'"));
        QTRY_COMPARE(diagnosis().errorCount(), 0);
    }

    void aPreviewChangesNothingUntilApplied()
    {
        open(must(buildExample("shapes")));
        press(Qt::CTRL | Qt::Key_M);
        auto *dialog = m_window->findChild<PreviewDialog *>();
        auto *view = dialog->findChild<ComparisonView *>();
        QTRY_VERIFY_WITH_TIMEOUT(
            view->isReady() && dialog->findChild<Banner *>()->text().startsWith("Verified"), 60000);
        QCOMPARE(view->canvas(0)->picture().legend[0].count, 6);
        view->canvas(0)->zoomBy(2);
        QCOMPARE(view->canvas(1)->zoom(), view->canvas(0)->zoom());
        chooseNextFile(m_folder.path("slide.png"));
        dialog->findChild<QPushButton *>("exportSlide")->click();
        QTRY_COMPARE(QImage(m_folder.path("slide.png")).size(), QSize(2560, 1440));
        QVERIFY(!m_window->isWindowModified());
        QTest::mouseClick(dialog->findChild<QPushButton *>("apply"), Qt::LeftButton);
        settle();
        QCOMPARE(operatorsOf(diagnosis().model), "MatMul Tanh GatherElements");
    }

    void aPreviewThatDiffersCanBeAppliedAnyway()
    {
        open(graph(
            R"((float[1,3,8,8] x, float[4,3,1,1] w_k, float[4] p_s, float[4] w_b, float[4] w_m, float[4] p_v) => (float[1,4,8,8] y)
            { c = Conv(x, w_k) y = BatchNormalization(c, p_s, w_b, w_m, p_v) })"));
        m_window->session()->verifier()->setOptions({.tolerance = 0});
        press(Qt::CTRL | Qt::Key_M);
        auto *dialog = m_window->findChild<PreviewDialog *>();
        auto *anyway = dialog->findChild<QPushButton *>("applyAnyway");
        QTRY_VERIFY_WITH_TIMEOUT(anyway->isVisible(), 60000);
        QVERIFY(!dialog->findChild<QPushButton *>("apply")->isEnabled());
        anyway->click();
        settle();
        QCOMPARE(operatorsOf(diagnosis().model), "Conv");
        VERIFY_CONTAINS(m_window->session()->document()->history().steps().at(0).proofText(),
                        "Applied anyway. The results differ.");
    }

    void panelsListFindingsAndTargets()
    {
        const QAbstractItemModelTester tester(
            m_window->findChild<FindingsModel *>(),
            QAbstractItemModelTester::FailureReportingMode::QtTest);
        open(must(buildExample("encoder")), "hailo8");
        QCOMPARE(tester.model()->index(0, 0).data().toString(), "2 × LayerNormalization");
        widget<QAbstractButton>("targetsButton")->click();
        QTRY_COMPARE_WITH_TIMEOUT(m_window->findChild<TargetsPanel *>()->topLevelItemCount(), 22,
                                  60000);
    }

    void everyControlHasAName()
    {
        open(must(buildExample("encoder")));
        for (QWidget *control : m_window->findChildren<QWidget *>()) {
            QAccessibleInterface *face = QAccessible::queryAccessibleInterface(control);
            const bool isPart = control->window() != m_window.get()
                                || qobject_cast<QTabBar *>(control)
                                || qobject_cast<QAbstractSpinBox *>(control->parent());
            if ((control->focusPolicy() & Qt::TabFocus) && !control->focusProxy() && !isPart)
                QVERIFY2(!face->text(QAccessible::Name).isEmpty(),
                         control->metaObject()->className());
        }
    }

    void theWelcomePageOpensExamples()
    {
        QTest::mouseClick(m_window->findChild<QPushButton *>("shapes"), Qt::LeftButton);
        settle();
        QCOMPARE(diagnosis().criteria.target->id, "glow");
        QCOMPARE(diagnosis().errorCount(), 2);
    }
};

OPMEND_TEST(WindowTest)

} // namespace opmend

#include "tst_window.moc"
