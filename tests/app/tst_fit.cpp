#include "windowfixture.h"

#include "misfits.h"
#include "widgets/dialogs/comparisonview.h"
#include "widgets/dialogs/handoverdialog.h"
#include "widgets/dialogs/splitdialog.h"
#include "widgets/panels/problemspanel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScreen>
#include <QTabWidget>
#include <QToolButton>
#include <QTranslator>

namespace opmend {

/// CTest runs it in both languages, at 100% and 200%, on a screen of 1366×768 points.
class FitTest : public WindowFixture
{
    Q_OBJECT

    static QString longName(const QString &stem)
    {
        return stem + QString("_of_a_very_long_exported_name").repeated(5);
    }

    /// 63 inputs with long names and dimensions, an invalid node, and some that a target refuses.
    static Model awkward(bool isValid)
    {
        QStringList inputs;
        QStringList outputs;
        QString nodes;
        for (int i = 0; i < 63; ++i) {
            const QString input = longName(QString("past_%1").arg(i));
            inputs +=
                QString("float[%1,4,%2] %3").arg(longName("batch"), longName("length"), input);
            outputs += QString("float[?,4,?] out_%1").arg(i);
            nodes +=
                QString("[\"/%1.%2/conv\"] c_%2 = Conv(%3, w_k) [\"/%1.%2/%4\"] e_%2 = %5(c_%2) "
                        "out_%2 = Identity(e_%2)\n")
                    .arg(longName("layers"), QString::number(i), input, longName("node"),
                         i == 0 && !isValid ? longName("Operator") : "Cos");
        }
        return graph('(' + inputs.join(", ") + ", float[4,4,1] w_k) => (" + outputs.join(", ")
                         + ") {" + nodes + '}',
                     13);
    }

    void expectFit(QWidget *window, const QString &where)
    {
        for (const QString &fault : misfitsIn(window))
            qWarning().noquote() << m_faults.emplace_back(where + ": " + fault);
        if (const QString folder = qEnvironmentVariable("OPMEND_TEST_SHOTS"); !folder.isEmpty())
            window->grab().save(folder + '/' + where + ".png");
    }

    void openTabs(bool isValid)
    {
        m_window->session()->checker()->setTarget(builtIn("hailo8"));
        const Model model = awkward(isValid);
        for (int tab = 0; tab < 5; ++tab) {
            const QString folder = longName(QString::number(tab));
            QDir(m_folder.path()).mkpath(folder);
            m_window->open(m_folder.save(folder + '/' + longName("model") + ".onnx", model));
            settle();
        }
    }

    void checkPagesAndClose(QDialog *dialog, const QString &where)
    {
        expectFit(dialog, where);
        if (auto *pages = dialog->findChild<QTabWidget *>()) {
            for (int page = 1; page < pages->count(); ++page) {
                pages->setCurrentIndex(page);
                expectFit(dialog, where + QString::number(page));
            }
        }
        dialog->close();
    }

    QStringList m_faults;

private slots:
    void initTestCase()
    {
        QCOMPARE(QGuiApplication::primaryScreen()->availableSize(), QSize(1366, 768));
        const QString language = qEnvironmentVariable("OPMEND_TEST_LANGUAGE", "en");
        auto *translator = new QTranslator(this);
        QVERIFY(translator->load(":/i18n/opmend_" + language));
        QCoreApplication::installTranslator(translator);
        if (auto *profiles = new QTranslator(this); profiles->load(":/i18n/profiles_" + language))
            QCoreApplication::installTranslator(profiles);
    }

    void theJudgeSeesEachKindOfFault()
    {
        QWidget window;
        window.resize(1500, 200);
        (new QLabel("A text that needs more room", &window))->resize(40, 30);
        (new QLineEdit(&window))->resize(10, 30);
        (new QPushButton("Out", &window))->move(1480, 50);
        window.show();
        QStringList kinds;
        for (const QString &fault : misfitsIn(&window))
            kinds += fault.section(':', 0, 0);
        QCOMPARE(kinds,
                 QStringList({"off the screen", "text is cut off", "crushed", "sticks out"}));
    }

    void panelsFit()
    {
        m_faults.clear();
        expectFit(m_window.get(), "welcome");
        openTabs(false);
        m_window->openLog(
            m_folder.write("a.log", "Error: " + longName("unknown").toUtf8().repeated(3)));
        settle();
        m_window->workspace()->banner()->showMessage(Tone::Warning, longName("note").repeated(9));
        QVERIFY(widget<Inspector>()->width() >= 280);
        widget<ProblemsPanel>()->findChild<QToolButton *>("fold")->click();
        for (const PanelDeclaration &panel : allPanels()) {
            m_window->workspace()->showPanel(panel.id);
            expectFit(m_window.get(), panel.id);
            QVERIFY(canvas()->height() > 200 && canvas()->width() > m_window->width() / 2);
        }
        for (const QString &name :
             {longName("past_0"), QString("c_1"), QString("e_0"), QString("w_k")}) {
            find(name);
            trigger("showValues");
            expectFit(m_window.get(), "inspecting " + name.left(6));
        }
        trigger("selectAll");
        expectFit(m_window.get(), "selection");
        trigger("nextFinding");
        m_window->workspace()->showPanel("findings");
        expectFit(m_window.get(), "finding");
        // A screen of 1920×1080 pixels at 200%.
        m_window->workspace()->togglePanel("findings");
        m_window->resize(960, 540);
        expectFit(m_window.get(), "small");
        QCOMPARE(m_window->size(), QSize(960, 540));
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join('\n')));
    }

    void formsAndMenusFit()
    {
        m_faults.clear();
        openTabs(true);
        find("c_1");
        int opened = 0;
        const QStringList forms{"testInputs",  "pin",         "batch",      "set-input",
                                "convert",     "rename",      "substitute", "makeConstant",
                                "add-input",   "addOutput",   "set-import", "set-metadata",
                                "splitBySize", "preferences", "reduce",     "probe",
                                "about",       "preprocess",  "append"};
        for (const QString &action : forms) {
            onNext<QDialog>([&](QDialog *dialog) {
                ++opened;
                checkPagesAndClose(dialog, action);
            });
            trigger(action);
        }
        QCOMPARE(opened, forms.size());
        for (const char *action : {"edit", "addNode", "insertNode", "palette"}) {
            trigger(action);
            checkPagesAndClose(qobject_cast<QDialog *>(QApplication::activeModalWidget()), action);
        }
        for (const QMenu *menu : m_window->findChildren<QMenu *>()) {
            if (menu->sizeHint().boundedTo({1366, 768}) != menu->sizeHint())
                m_faults += "off the screen: the menu " + menu->title();
        }
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join('\n')));
    }

    void previewsFit()
    {
        m_faults.clear();
        openTabs(true);
        m_window->workspace()->edits()->run(
            {"add-output", {}, {}, {valueNamed(diagnosis().model, "c_1")}});
        settle();
        for (const char *action : {"fix", "simplify", "compareOpened"}) {
            trigger(action);
            auto *view = m_window->findChildren<ComparisonView *>().last();
            QTRY_VERIFY_WITH_TIMEOUT(view->isReady(), 60000);
            checkPagesAndClose(qobject_cast<QDialog *>(view->window()), action);
        }
        find("c_1");
        trigger("splitAfter");
        auto *split = m_window->findChild<SplitDialog *>();
        QTRY_VERIFY_WITH_TIMEOUT(split->isReady(), 60000);
        QCOMPARE(split->partition().parts.size(), 2);
        checkPagesAndClose(split, "split");
        trigger("handover");
        auto *handover = m_window->findChild<HandoverDialog *>();
        QTRY_VERIFY_WITH_TIMEOUT(handover->isReady(), 60000);
        checkPagesAndClose(handover, "handover");
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join('\n')));
    }
};

OPMEND_TEST(FitTest)

} // namespace opmend

#include "tst_fit.moc"
