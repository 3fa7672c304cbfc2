#include "core/partition/partfiles.h"
#include "windowfixture.h"

#include "core/io/files/load.h"
#include "core/session/examples.h"
#include "widgets/canvas/applicationtheme.h"
#include "widgets/canvas/minimap.h"
#include "widgets/dialogs/comparisonview.h"
#include "widgets/dialogs/planlist.h"
#include "widgets/dialogs/previewdialog.h"
#include "widgets/dialogs/splitdialog.h"
#include "widgets/editors/markededitor.h"
#include "widgets/editors/textpanel.h"
#include "widgets/panels/causecard.h"
#include "widgets/panels/draftbar.h"
#include "widgets/panels/problemspanel.h"

#include <QComboBox>
#include <QLabel>
#include <QSettings>
#include <QTabBar>

namespace opmend {

class ExplainingTest : public WindowFixture
{
    Q_OBJECT

    /// What a panel has replaced stays until the next events.
    template<typename Widget>
    Widget *current(const QWidget *panel, const QString &name = {})
    {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QApplication::processEvents();
        return panel->findChild<Widget *>(name);
    }

    QString draftVerdict()
    {
        const Banner *verdict = current<DraftBar>(widget<Inspector>())->findChild<Banner *>();
        [[maybe_unused]] const bool isJudged =
            QTest::qWaitFor([=] { return verdict->text() != "Checking…"; }, 60000);
        return verdict->text();
    }

    void applyDraft()
    {
        const size_t position = m_window->session()->document()->history().position();
        current<QPushButton>(widget<Inspector>(), "applyDraft")->click();
        QTRY_COMPARE_WITH_TIMEOUT(m_window->session()->document()->history().position(),
                                  position + 1, 60000);
        settle();
    }

private slots:
    void causesAreCuredInPlace()
    {
        open(
            graph(
                R"((int64[rows,length] ids, float[9,6] w_table) => (float[rows,?] y) <int64[1] zero = {0}, int64[1] rest = {-1}> {
            x = Gather(w_table, ids) s = Shape(x) count = Gather(s, zero) size = Concat <axis = 0> (count, rest) y = Reshape(x, size) })",
                13),
            "hailo8");
        const auto *panel = widget<ProblemsPanel>();
        QVERIFY(current<CauseCard>(panel)->isVisible());
        QCOMPARE(current<CauseCard>(panel)->cause().title, "Sizes are not fixed");
        QVERIFY(canvas()->picture().swatchOf(boxOf("x")).standsOut);
        QVERIFY(!canvas()->picture().swatchOf(boxOf("count")).standsOut);
        QCOMPARE(canvas()->picture().swatchOf(boxOf("count")).title, "Unsupported");

        current<QComboBox>(panel, "length")->setCurrentText("8");
        current<QPushButton>(panel, "pinSizes")->click();
        settle();
        QCOMPARE(diagnosis().analysis->type(valueNamed(diagnosis().model, "ids")).text(),
                 "int64[1,8]");
        current<QPushButton>(panel, "cure")->click();
        settle();
        QCOMPARE(diagnosis().errorCount(), 0);
    }

    void theInspectorEditsInPlaceWithTheVerdictFollowing()
    {
        open(graph("(float[2,6] x) => (y) <int64[2] s = {3, 4}> { a = Relu(x) b = Reshape(a, s) y "
                   "= Reshape(b, s) }",
                   13),
             "glow");
        const auto *inspector = widget<Inspector>();
        click("a");
        current<QComboBox>(inspector, "operator")->setEditText("Mish");
        VERIFY_CONTAINS(draftVerdict(), "needs opset 18");
        current<QComboBox>(inspector, "operator")->setEditText("LeakyRelu");
        current<QLineEdit>(inspector, "alpha")->setText("much");
        VERIFY_CONTAINS(draftVerdict(), "much");
        QVERIFY(!current<QPushButton>(inspector, "applyDraft")->isEnabled());
        current<QLineEdit>(inspector, "alpha")->setText("0.5");
        QVERIFY(!m_window->isWindowModified());
        applyDraft();
        QCOMPARE(
            diagnosis().model.node(producerOf(diagnosis().model, "a")).attributeOr("alpha", 0.0F),
            0.5F);

        // A constant that two nodes share changes for this one alone.
        click("b");
        QCOMPARE(current<QLineEdit>(inspector, "shape")->text(), "int64 [3, 4]");
        current<QLineEdit>(inspector, "shape")->setText("[5, 2]");
        VERIFY_CONTAINS(draftVerdict(), "element counts differ");
        current<QLineEdit>(inspector, "shape")->setText("[-1]");
        applyDraft();
        QCOMPARE(diagnosis().analysis->type(valueNamed(diagnosis().model, "b")).text(),
                 "float32[12]");
        QCOMPARE(diagnosis().analysis->type(valueNamed(diagnosis().model, "y")).text(),
                 "float32[3,4]");

        click("x");
        current<QLineEdit>(inspector, "tensorField")->setText("2, 7");
        VERIFY_CONTAINS(draftVerdict(), "element counts differ");
        current<QLineEdit>(inspector, "tensorField")->setText("2, width");
        applyDraft();
        QCOMPARE(diagnosis().analysis->type(valueNamed(diagnosis().model, "x")).text(),
                 "float32[2,width]");
    }

    void whatWasTypedInTheInspectorIsNeverLostUnasked()
    {
        open(graph("(float[4] x) => (float[4] y) { a = LeakyRelu <alpha = 0.1> (x) y = Neg(a) }"));
        const auto *inspector = widget<Inspector>();
        click("a");
        current<QLineEdit>(inspector, "alpha")->setText("0.5");
        click("x");
        QVERIFY(inspector->hasDrafts());
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!m_window->workspace()->mayClose());

        for (QPushButton *button : inspector->findChildren<QPushButton *>("applyDraft")) {
            if (button->isVisible())
                button->click();
        }
        QTRY_VERIFY(m_window->isWindowModified());
        settle();
        QCOMPARE(
            diagnosis().model.node(producerOf(diagnosis().model, "a")).attributeOr("alpha", 0.0F),
            0.5F);
        QVERIFY(!inspector->hasDrafts());
    }

    void aStepIsShownAndLeftOut()
    {
        open(graph(
            "(float[2,3] x) => (float[2,3] y) { t = Transpose(x) u = Transpose(t) r = Relu(u) "
            "d = Dropout(r) y = Neg(d) }"));
        trigger("simplify");
        auto *dialog = m_window->findChild<PreviewDialog *>();
        auto *steps = dialog->findChild<PlanList *>();
        auto *view = dialog->findChild<ComparisonView *>();
        const auto isProved = [=] {
            return view->isReady() && dialog->findChild<Banner *>()->text().startsWith("Verified");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isProved(), 60000);
        QCOMPARE(dialog->findChild<QLabel *>("fileName")->text(), "model.onnx");
        QTreeWidgetItem *step = steps->findItems("Transpose", Qt::MatchContains).value(0);
        steps->setCurrentItem(step);
        QTRY_VERIFY(view->isReady());
        std::array<double, 2> heights{};
        for (size_t side = 0; side < 2; ++side) {
            const Canvas *pane = view->canvas(side);
            const Place shown = pane->emphasis().selection;
            QCOMPARE(pane->picture().scene->model.node(shown.node).op, "Relu");
            heights[side] =
                pane->toViewport(pane->picture()
                                     .scene->layout.boxes[pane->picture().scene->boxOf(shown)]
                                     .center())
                    .y();
            QVERIFY(
                !pane->findChild<Minimap *>()->geometry().intersects(pane->viewport()->geometry()));
        }
        QVERIFY(std::abs(heights[0] - heights[1]) < 2);

        step->setCheckState(0, Qt::Unchecked);
        QTRY_VERIFY_WITH_TIMEOUT(isProved(), 60000);
        QCOMPARE(steps->findItems("Transpose", Qt::MatchContains).value(0)->checkState(0),
                 Qt::Unchecked);
        dialog->findChild<QPushButton *>("apply")->click();
        settle();
        QCOMPARE(operators(), "Transpose Transpose Relu Neg");
    }

    void theCutOfASplitCanBeMoved()
    {
        open(graph("(float[4] x) => (float[4] y) { a = Relu(x) b = Neg(a) c = Sin(b) d = Cos(b) y "
                   "= Add(c, d) }"));
        click("a");
        trigger("splitAfter");
        auto *dialog = m_window->findChild<SplitDialog *>();
        auto *pane = dialog->findChild<Canvas *>();
        QTRY_VERIFY(dialog->isReady());
        const Model &model = diagnosis().model;
        QCOMPARE(pane->picture().cuts, std::set{valueNamed(model, "a")});
        emit pane->placeClicked({producerOf(model, "c")});
        QVERIFY(!dialog->findChild<QPushButton *>("moveLater")->isEnabled());
        dialog->findChild<QPushButton *>("moveEarlier")->click();
        QTRY_VERIFY(dialog->isReady());
        QCOMPARE(pane->picture().cuts, std::set({valueNamed(model, "b"), valueNamed(model, "c")}));

        QDir(m_folder.path()).mkdir("parts");
        chooseNextFile(m_folder.path("parts"));
        dialog->findChild<QPushButton *>("writeParts")->click();
        settle();
        VERIFY_CONTAINS(banner(), "Verified");
        QCOMPARE(operatorsOf(must(loadModel(m_folder.path("parts/part_00.onnx")))), "Relu Neg Sin");
        QCOMPARE(operatorsOf(must(loadModel(m_folder.path("parts/part_01.onnx")))), "Cos Add");
        QVERIFY(holdsParts(m_folder.path("parts")));
        QVERIFY(!holdsParts(m_folder.path()));
    }

    void findTellsBranchesApartAndSelectsAll()
    {
        open(graph(R"((bool c, float[2] x) => (float[2] y) {
            y = If <then_branch = t () => (float[2] p) { p = Relu(x) }, else_branch = e () => (float[2] p) { p = Relu(x) }> (c) })"));
        find("op:Relu");
        const auto *matches = m_window->graphView()->findChild<QListWidget *>();
        VERIFY_CONTAINS(matches->item(0)->text(), "then_branch");
        VERIFY_CONTAINS(matches->item(1)->text(), "else_branch");
        trigger("selectMatches");
        QCOMPARE(m_window->graphView()->selection()->nodes().size(), 2);
    }

    void whatIsHiddenShowsWhenItIsSought()
    {
        open(must(buildExample("shapes")));
        trigger("hideClutter");
        QCOMPARE(boxOf("size"), -1);
        find("size");
        QVERIFY(boxOf("size") >= 0);
        QVERIFY(!m_window->workspace()->action("hideClutter")->isChecked());
    }

    void theThemeSwitchesAtOnce()
    {
        open(must(buildExample("encoder")), "hailo8");
        m_window->workspace()->showPanel("text");
        trigger("theme:dark");
        QApplication::processEvents();
        settle();
        const QImage image = m_window->grab().toImage().scaled(20, 12, Qt::IgnoreAspectRatio,
                                                               Qt::SmoothTransformation);
        trigger("theme:light");
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                QVERIFY(image.pixelColor(x, y).lightness() < 128);
        }
    }

    void theDrawerKeepsNeitherHeightNorKeyboard()
    {
        open(must(buildExample("encoder")));
        const int whole = canvas()->height();
        const auto heightWith = [this](const QString &id) {
            widget<QAbstractButton>(id + "Button")->click();
            QApplication::processEvents();
            return canvas()->height();
        };
        const int withLog = heightWith("log");
        QVERIFY(withLog < whole);
        QVERIFY(heightWith("text") < withLog);
        widget<TextPanel>()->setFocus();
        QCOMPARE(heightWith("log"), withLog);
        QVERIFY(canvas()->hasFocus());
        QCOMPARE(heightWith("log"), whole);
    }

    void aLayoutFromTheFirstReleaseKeepsItsSizes()
    {
        QMainWindow released;
        released.resize(1366, 700);
        released.setCentralWidget(new QWidget);
        QMap<QString, QDockWidget *> docks;
        for (const QString id : {"outline", "inspector", "findings", "targets", "log"}) {
            QDockWidget *dock = docks[id] = new QDockWidget(&released);
            dock->setObjectName(id);
            dock->setWidget(new QLineEdit);
            const Qt::DockWidgetArea side =
                id == "outline" ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
            released.addDockWidget(docks.size() > 2 ? Qt::BottomDockWidgetArea : side, dock);
            if (docks.size() > 3)
                released.tabifyDockWidget(docks["findings"], dock);
        }
        docks["outline"]->hide();
        released.show();
        released.resizeDocks({docks["inspector"]}, {444}, Qt::Horizontal);
        QApplication::processEvents();
        QCOMPARE(docks["inspector"]->width(), 444);
        QSettings().setValue("docks", released.saveState());

        open(must(buildExample("encoder")), "hailo8");
        QSettings().remove("docks");
        QApplication::processEvents();
        QCOMPARE(widget<Inspector>()->width(), 444);
        QCOMPARE(widget<ProblemsPanel>()->mapTo(m_window.get(), QPoint()).x(), 0);
        QVERIFY(widget<ProblemsPanel>()->height() > 500);
    }

    void tabsOfOneFileNameDiffer()
    {
        for (const QString folder : {"small", "large"}) {
            QDir(m_folder.path()).mkdir(folder);
            m_window->open(m_folder.save(folder + "/model.onnx", must(buildExample("shapes"))));
        }
        settle();
        const auto *tabs = m_window->centralWidget()->findChild<QTabWidget *>();
        QCOMPARE(QSet({tabs->tabText(0), tabs->tabText(1)}),
                 QSet<QString>({"small/model.onnx", "large/model.onnx"}));
    }
};

OPMEND_TEST(ExplainingTest)

} // namespace opmend

#include "tst_explaining.moc"
