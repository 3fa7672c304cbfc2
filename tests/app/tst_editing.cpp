#include "windowfixture.h"

#include "core/io/files/load.h"
#include "core/io/files/npy.h"
#include "core/model/queries.h"
#include "core/session/examples.h"
#include "core/session/recovery.h"
#include "widgets/dialogs/commandpalette.h"
#include "widgets/dialogs/filterlist.h"
#include "widgets/dialogs/nodedialog.h"
#include "widgets/editors/markededitor.h"
#include "widgets/editors/textpanel.h"
#include "widgets/panels/interfacepanel.h"
#include "widgets/tensors/constantsmodel.h"
#include "widgets/tensors/tensorgridmodel.h"
#include "widgets/tensors/tensorplots.h"
#include "widgets/tensors/tensorspanel.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDirIterator>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>

namespace opmend {

class EditingTest : public WindowFixture
{
    Q_OBJECT

    static Model chain()
    {
        return graph("(float[4] x) => (float[4] y) { a = Relu(x) b = Neg(a) y = Abs(b) }");
    }

    void completeNodeDialog(const QString &op, const QMap<QString, QString> &fields)
    {
        const QPointer dialog = m_window->findChild<NodeDialog *>();
        QLineEdit *search = dialog->findChild<FilterList *>()->line();
        QTest::keyClicks(search, op);
        for (const auto &[name, text] : fields.asKeyValueRange())
            dialog->findChild<QLineEdit *>(name)->setText(text);
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_VERIFY(!dialog);
        settle();
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mousePress(canvas()->viewport(), Qt::LeftButton, modifiers, from);
        QTest::mouseMove(canvas()->viewport(), to);
        QTest::mouseRelease(canvas()->viewport(), Qt::LeftButton, modifiers, to);
        settle();
    }

private slots:
    void anOperatorIsReplacedFromAListWithVerdicts()
    {
        open(chain(), "glow");
        click("a");
        press(Qt::CTRL | Qt::Key_E);
        auto *finder = m_window->findChild<NodeDialog *>()->findChild<FilterList *>();
        QCOMPARE(finder->list()->findItems("GatherElements", Qt::MatchExactly).first()->toolTip(),
                 "Unsupported");
        QCOMPARE(finder->list()->findItems("Gelu", Qt::MatchExactly).first()->toolTip(), "Invalid");
        completeNodeDialog("LeakyRelu", {{"alpha", "0.25"}, {"Name", "leaky"}});
        QCOMPARE(
            diagnosis().model.node(producerOf(diagnosis().model, "a")).attributeOr("alpha", 0.0F),
            0.25F);
        VERIFY_CONTAINS(inspectorText(), "leaky");

        press(Qt::CTRL | Qt::Key_E);
        completeNodeDialog({}, {{"alpha", ""}});
        QVERIFY(diagnosis().model.node(producerOf(diagnosis().model, "a")).attributes.empty());
        press(QKeySequence::Undo);
        press(QKeySequence::Undo);
        QCOMPARE(operators(), "Relu Neg Abs");
    }

    void nodesAreInsertedAddedRenamedBypassedAndDeleted()
    {
        open(chain());
        click("a");
        press(Qt::CTRL | Qt::Key_I);
        completeNodeDialog("Mul", {{"B", "=2"}});
        QCOMPARE(operators(), "Relu Mul Neg Abs");
        press(Qt::CTRL | Qt::Key_N);
        completeNodeDialog("my.domain.Own", {{"Another", "level = 3; mode = fast"}});
        QCOMPARE(importedVersion(diagnosis().model.header().opsets, "my.domain"), 1);
        VERIFY_CONTAINS(inspectorText(), "fast");

        click("b");
        fillNextForm({"negation", "negated"});
        trigger("rename");
        QCOMPARE(diagnosis().model.node(producerOf(diagnosis().model, "negated")).name, "negation");
        click("negated");
        press(Qt::CTRL | Qt::Key_Delete);
        QCOMPARE(diagnosis().errorCount(), 0);
        click("y");
        press(Qt::Key_Delete);
        QCOMPARE(operators(), "Relu Mul Own");
        QCOMPARE(codesOf(diagnosis().findings), "output-dangling");
    }

    void draggingRewires()
    {
        open(chain());
        canvas()->fitAll();
        onNext<QMenu>([](QMenu *menu) {
            menu->setActiveAction(menu->actions().first());
            QTest::keyClick(menu, Qt::Key_Return);
        });
        const QRectF &source = canvas()->picture().scene->layout.boxes[boxOf("x")];
        drag(canvas()->toViewport({source.center().x(), source.bottom()}).toPoint(), headerOf("y"));
        QCOMPARE(diagnosis().model.node(producerOf(diagnosis().model, "y")).input(0),
                 valueNamed(diagnosis().model, "x"));

        click("b");
        fillNextForm({"[1, 2, 3, 4]"});
        trigger("makeConstant");
        QVERIFY(storedTensor(diagnosis().model, valueNamed(diagnosis().model, "b")));
    }

    void manyAreSelectedCopiedAndPastedInAnotherTab()
    {
        open(chain());
        click("a");
        click("b", Qt::ControlModifier);
        VERIFY_CONTAINS(inspectorText(), "2 node(s)");
        press(QKeySequence::Copy);
        canvas()->fitAll();
        drag({1, 1}, canvas()->viewport()->rect().bottomRight() - QPoint(1, 60), Qt::ShiftModifier);
        QCOMPARE(m_window->graphView()->selection()->nodes().size(), 3);

        m_window->open(m_folder.save("other.onnx",
                                     graph("(float[4] in) => (float[4] out) { out = Exp(in) }")));
        settle();
        QVERIFY(m_window->workspace()->findChild<QWidget *>("inspector")->width() > 300);
        click("out");
        press(QKeySequence::Paste);
        QCOMPARE(operators(), "Exp Relu Neg");
        QCOMPARE(diagnosis().errorCount(), 0);
        QCOMPARE(m_window->findChild<QTabWidget *>()->tabText(1), "other.onnx •");
        press(Qt::CTRL | Qt::Key_PageUp);
        QCOMPARE(operators(), "Relu Neg Abs");
    }

    void theInterfaceIsEditedInPlace()
    {
        open(chain());
        m_window->workspace()->showPanel("interface");
        auto *tree = widget<InterfacePanel>()->findChild<QTreeWidget *>();
        const auto type = [&](int section, int row, int column, const QString &text) {
            QTRY_VERIFY(tree->topLevelItemCount() > 0);
            tree->editItem(tree->topLevelItem(section)->child(row), column);
            auto *editor = tree->findChildren<QLineEdit *>().last();
            editor->setText(text);
            QTest::keyClick(editor, Qt::Key_Return);
            QApplication::processEvents();
            settle();
            QApplication::processEvents();
        };
        type(0, 0, 1, "float16[n]");
        QCOMPARE(tree->topLevelItem(1)->child(0)->text(1), "float16[n]");
        type(1, 0, 0, "x");
        VERIFY_CONTAINS(banner(), "Another tensor");
        QCOMPARE(tree->topLevelItem(1)->child(0)->text(0), "y");
        type(2, 0, 1, "17");
        type(3, 0, 1, "8");
        QCOMPARE(std::pair(diagnosis().model.header().irVersion,
                           diagnosis().model.header().opsets[0].version),
                 std::pair(8L, 17L));

        fillNextForm({"author", "nobody"});
        emit widget<InterfacePanel>() -> additionRequested("set-metadata");
        click("a");
        trigger("makeOutput");
        QTRY_COMPARE(tree->topLevelItem(1)->childCount(), 2);
        QCOMPARE(tree->topLevelItem(4)->child(0)->text(1), "nobody");
        tree->setCurrentItem(tree->topLevelItem(1)->child(1));
        trigger("moveUp");
        QTRY_COMPARE(tree->topLevelItem(1)->child(0)->text(0), "a");
        trigger("removeRow");
        QTRY_COMPARE(tree->topLevelItem(1)->childCount(), 1);
    }

    void textIsCompletedCheckedAndApplied()
    {
        open(graph("(float[4] x) => (float[4] y) { a = Abs(x) b = Neg(a) y = Abs(b) }"));
        click("a");
        press(Qt::CTRL | Qt::Key_U);
        MarkedEditor *editor = widget<TextPanel>()->editor();
        QTRY_VERIFY(editor->text().startsWith("selection (float[4] x) => (float[4] a)"));
        editor->setSelection(2, 0, 3, 0);
        QTest::keyClicks(editor, "s = Sig");
        QVERIFY(editor->isListActive());
        QTest::keyClick(editor, Qt::Key_Down);
        QTest::keyClick(editor, Qt::Key_Tab);
        QTest::keyClicks(editor, "(x) a = Mul(x, s");
        QTRY_VERIFY(editor->markersAtLine(2) != 0);
        QTest::keyClicks(editor, ")");
        QTRY_VERIFY(editor->markersAtLine(2) == 0);
        trigger("applyEverywhere");
        QTRY_COMPARE(operators(), "Sign Mul Neg Sign Mul");
        press(Qt::CTRL | Qt::Key_T);
        VERIFY_CONTAINS(banner(), "Verified");
    }

    void tensorsAreListedSlicedEditedAndExchanged()
    {
        const QAbstractItemModelTester listTester(
            widget<ConstantsModel>(), QAbstractItemModelTester::FailureReportingMode::QtTest);
        const QAbstractItemModelTester gridTester(
            widget<TensorGridModel>(), QAbstractItemModelTester::FailureReportingMode::QtTest);
        open(graph("(int32[2,2,3] x, int32[3] w_a) => (int32[2,2,3] y) <int32[2,2,3] k = "
                   "{0,1,2,3,4,5,6,7,8,9,10,11}> { m = Mul(x, k) y = Add(m, w_a) }"));
        m_window->workspace()->showPanel("tensors");
        auto *panel = widget<TensorsPanel>();
        auto *table = panel->findChild<QTreeView *>();
        QTRY_COMPARE(table->model()->rowCount(), 2);
        table->sortByColumn(ConstantsModel::BytesColumn, Qt::AscendingOrder);
        QCOMPARE(table->model()->index(1, 0).data(), "k");
        QTest::keyClicks(panel->findChild<QLineEdit *>(), "Mul");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QTRY_VERIFY(panel->findChild<QLabel *>("figures")->text().contains("5.5"));
        QCOMPARE(panel->findChild<Histogram *>()->counts().back(), 1);

        auto *grid = panel->findChild<QTableView *>();
        panel->findChildren<QSpinBox *>()
            .at(panel->findChildren<QSpinBox *>().size() - 5)
            ->setValue(1);
        grid->edit(grid->model()->index(1, 2));
        QTest::keyClicks(grid->findChild<QLineEdit *>(), "-7");
        QTest::keyClick(grid->findChild<QLineEdit *>(), Qt::Key_Return);
        QTRY_COMPARE(grid->model()->index(1, 2).data(), "-7");
        trigger("copyValues");
        QCOMPARE(QApplication::clipboard()->text(), "6\t7\t8\n9\t10\t-7\n");

        panel->exportTo(m_folder.path("k.npy"));
        QTRY_VERIFY(loadNpy(m_folder.path("k.npy")));
        press(QKeySequence::Undo);
        QTRY_COMPARE(grid->model()->index(1, 2).data(), "11");
        panel->importFrom(m_folder.path("k.npy"));
        QTRY_COMPARE(grid->model()->index(1, 2).data(), "-7");
        trigger("heatMap");
        QTRY_COMPARE(panel->findChild<HeatMap *>()->image().size(), QSize(3, 2));
        QVERIFY(qBlue(panel->findChild<HeatMap *>()->image().pixel(2, 1))
                > qRed(panel->findChild<HeatMap *>()->image().pixel(2, 1)));
    }

    void aRecipeIsSavedAndReplayed()
    {
        open(must(buildExample("encoder")), "hailo8");
        find("LayerNormalization");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        const std::string edited = bytesOf(diagnosis().model);
        chooseNextFile(m_folder.path("edits.yaml"));
        trigger("saveRecipe");
        press(QKeySequence::Undo);
        chooseNextFile(m_folder.path("edits.yaml"));
        trigger("replayRecipe");
        QCOMPARE(bytesOf(diagnosis().model), edited);
    }

    void aSlipInARecipeIsShownBeforeItIsReplayed()
    {
        open(graph("(float[4] x) => (float[4] y) { y = Softsign(x) }"));
        chooseNextFile(m_folder.write(
            "slip.yaml",
            "format: 1\nsteps: [{do: rewrite, argument: decompose, options: {taget: glow}}]"));
        trigger("replayRecipe");
        VERIFY_CONTAINS(banner(), "no option “taget”");
        QCOMPARE(operators(), "Softsign");
        m_window->workspace()->banner()->findChildren<QPushButton *>().last()->click();
        settle();
        QCOMPARE(operators(), "Abs Add Div");
    }

    void aFreshExportIsOfferedWithTheEdits()
    {
        open(chain());
        click("b");
        press(Qt::CTRL | Qt::Key_Delete);
        m_folder.save("model.onnx",
                      graph("(float[4] x) => (float[4] y) { a = Exp(x) b = Neg(a) y = Tanh(b) }"));
        QTRY_VERIFY(banner().contains("has changed on disk"));
        QTest::mouseClick(m_window->workspace()->banner()->findChild<QPushButton *>(),
                          Qt::LeftButton);
        settle();
        QCOMPARE(operators(), "Exp Tanh");
    }

    void editsComeBackAfterACrash_data()
    {
        QTest::addColumn<bool>("undoesSaved");
        QTest::newRow("steps") << false;
        QTest::newRow("snapshot") << true;
    }

    void editsComeBackAfterACrash()
    {
        QFETCH(bool, undoesSaved);
        open(chain());
        click("b");
        press(Qt::CTRL | Qt::Key_Delete);
        if (undoesSaved) {
            press(QKeySequence::Save);
            press(QKeySequence::Undo);
        }
        const QString expected = operators();
        m_window->session()->findChild<Recovery *>()->waitUntilWritten();
        QVERIFY(Recovery::orphans().empty());

        // What a kill leaves: the files, without a living owner of their lock.
        const QDir all(qEnvironmentVariable("XDG_DATA_HOME") + "/opmend/recovery");
        QVERIFY(QDir(all).rename(all.entryList(QDir::Dirs | QDir::NoDotAndDotDot).first(), "left"));
        m_window = std::make_unique<MainWindow>(m_catalog);
        m_window->show();
        m_window->offerRecovery();
        m_window->centralWidget()
            ->findChild<Banner *>(QString(), Qt::FindDirectChildrenOnly)
            ->findChild<QPushButton *>()
            ->click();
        settle();
        QCOMPARE(operators(), expected);
        QVERIFY(m_window->isWindowModified());
        QVERIFY(!all.exists("left"));
    }

    void thePaletteAndTheArrowsNeedNoMouse()
    {
        open(chain());
        click("x");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Up})
            QTest::keyClick(canvas(), key);
        QCOMPARE(m_window->graphView()->selection()->place().node,
                 producerOf(diagnosis().model, "b"));
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        auto *line = m_window->findChild<CommandPalette *>()->findChild<QLineEdit *>();
        QTest::keyClicks(line, "bypa");
        QTest::keyClick(line, Qt::Key_Return);
        QTRY_COMPARE(operators(), "Relu Abs");
    }
};

OPMEND_TEST(EditingTest)

} // namespace opmend

#include "tst_editing.moc"
