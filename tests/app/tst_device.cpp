#include "windowfixture.h"

#include "tests/device/specimens.h"
#include "widgets/dialogs/handoverdialog.h"
#include "widgets/dialogs/previewdialog.h"
#include "widgets/panels/problemspanel.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QMimeData>
#include <QTimer>

namespace opmend {

class DeviceTest : public WindowFixture
{
    Q_OBJECT

    QString interface() const { return interfaceText(diagnosis().model); }

    void applyPreview()
    {
        QTRY_VERIFY(m_window->findChild<PreviewDialog *>());
        auto *preview = m_window->findChild<PreviewDialog *>();
        QTRY_VERIFY_WITH_TIMEOUT(preview->findChild<Banner *>()->text().startsWith("Verified"),
                                 60000);
        preview->findChild<QPushButton *>("apply")->click();
        settle();
        QTRY_VERIFY(!m_window->findChild<PreviewDialog *>());
    }

    static void confirmNextForm()
    {
        auto *watch = new QTimer(qApp);
        QObject::connect(watch, &QTimer::timeout, watch, [watch] {
            if (QWidget *form = QApplication::activeModalWidget()) {
                watch->deleteLater();
                form->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok)->click();
            }
        });
        watch->start(10);
    }

    void drop(const QString &path, QPoint position)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(position, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QDropEvent release(position, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &release);
    }

private slots:
    void bothEndsArePreviewedAndUndone()
    {
        open(anchorDetector());
        const QString original = interface();
        for (const char *action : {"preprocess", "append"}) {
            confirmNextForm();
            trigger(action);
            applyPreview();
        }
        QVERIFY(interface().startsWith("images uint8[1,8,8,3] => boxes"));
        trigger("verify");
        QTRY_VERIFY_WITH_TIMEOUT(banner().contains("as opened") && banner().contains("Verified"),
                                 60000);
        trigger("undo");
        trigger("undo");
        QCOMPARE(interface(), original);
    }

    void aModelDroppedOnTheZoneIsMerged()
    {
        open(graph("(float[4] x) => (float[4] y) { y = Relu(x) }"));
        const QString second =
            m_folder.save("second.onnx", graph("(float[4] x) => (float[4] y) { y = Neg(x) }", 11));
        const QWidget *view = m_window->graphView();
        confirmNextForm();
        drop(second,
             view->mapTo(m_window.get(), QPoint(view->width() / 2, view->height() * 7 / 8)));
        applyPreview();
        QCOMPARE(operators(), "Relu Neg");
        drop(second, view->mapTo(m_window.get(), view->rect().center()));
        settle();
        QCOMPARE(operators(), "Neg");
    }

    void aDecoderIsAskedForSlots()
    {
        open(decoderWith(placesByRange, hidingByComparison), "rknn");
        const auto fields = widget<ProblemsPanel>()->findChildren<QComboBox *>();
        QCOMPARE(fields.size(), 3);
        fields.last()->setCurrentText("16");
        widget<QPushButton>("pinSizes")->click();
        settle();
        QVERIFY(
            interface().startsWith("ids int64[1,1], mask int64[1,16], past_key float32[1,1,16,4]"));
    }

    void theHandoverIsShownAndWritten()
    {
        open(anchorFreeDetector("n"), "rknn");
        trigger("handover");
        auto *dialog = m_window->findChild<HandoverDialog *>();
        QTRY_VERIFY_WITH_TIMEOUT(dialog->isReady(), 60000);
        VERIFY_CONTAINS(dialog->findChild<Banner *>()->text(), "Verified");
        dialog->writeTo(m_folder.path("out"));
        settle();
        VERIFY_CONTAINS(m_folder.read("out/convert.py"), "do_quantization=False");
        VERIFY_CONTAINS(m_folder.read("out/README.md"), "no calibration data");
    }
};

OPMEND_TEST(DeviceTest)

} // namespace opmend

#include "tst_device.moc"
