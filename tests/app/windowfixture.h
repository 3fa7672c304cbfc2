// A fresh window for each test, and ways to drive it as a user does.
#pragma once

#include "app/window/mainwindow.h"
#include "tests/support/support.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/richtext.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace opmend {

class WindowFixture : public QObject
{
    Q_OBJECT

protected:
    void settle()
    {
        QVERIFY(QTest::qWaitFor([this] { return m_window->isSettled(); }, 120000));
    }

    void open(const Model &model, const char *target = nullptr)
    {
        m_window->session()->checker()->setTarget(
            target ? must(m_window->session()->catalog()->find(target)) : nullptr);
        m_window->session()->document()->open(m_folder.save("model.onnx", model));
        settle();
    }

    void press(const QKeySequence &keys)
    {
        // Without a window manager, nobody does this when a dialog closes.
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QTest::keySequence(m_window.get(), keys);
        settle();
    }

    Canvas *canvas() const { return m_window->graphView()->canvas(); }
    const Diagnosis &diagnosis() const { return *m_window->session()->checker()->diagnosis(); }

    int boxOf(const char *tensor) const
    {
        return canvas()->picture().scene->boxOf(
            {producerOf(diagnosis().model, tensor), valueNamed(diagnosis().model, tensor)});
    }
    QPoint headerOf(const char *tensor) const
    {
        const QRectF &rect = canvas()->picture().scene->layout.boxes[boxOf(tensor)];
        return canvas()->toViewport({rect.center().x(), rect.top() + 10}).toPoint();
    }

    QString inspectorText() const
    {
        // New fields show, and old ones go, with the next events.
        QApplication::processEvents();
        QString text;
        for (const RichText *part : m_window->findChild<Inspector *>()->findChildren<RichText *>())
            text += part->isHidden() && part->testAttribute(Qt::WA_WState_ExplicitShowHide)
                        ? QString()
                        : part->toPlainText() + '\n';
        for (const QLineEdit *field :
             m_window->findChild<Inspector *>()->findChildren<QLineEdit *>())
            text += field->isVisible() ? field->text() + '\n' : QString();
        return text;
    }

    void clickInInspector(const char *rewrite)
    {
        QTest::mouseClick(
            m_window->findChild<Inspector *>()->findChildren<QPushButton *>(rewrite).last(),
            Qt::LeftButton);
        settle();
    }

    void find(const QString &text)
    {
        press(QKeySequence::Find);
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        settle();
    }

    static void answerNextQuestion(QMessageBox::StandardButton answer)
    {
        QTimer::singleShot(0, [answer] {
            qobject_cast<QMessageBox *>(QApplication::activeModalWidget())->button(answer)->click();
        });
    }

    QString operators() const { return operatorsOf(diagnosis().model); }
    QString banner() const { return m_window->workspace()->banner()->text(); }
    void trigger(const QString &action)
    {
        m_window->findChild<QAction *>(action)->trigger();
        settle();
    }

    template<typename Widget>
    Widget *widget(const QString &name = {}) const
    {
        return m_window->workspace()->findChild<Widget *>(name);
    }

    void click(const char *tensor, Qt::KeyboardModifiers modifiers = {})
    {
        canvas()->centreOn(boxOf(tensor));
        canvas()->setFocus();
        QTest::mouseClick(canvas()->viewport(), Qt::LeftButton, modifiers, headerOf(tensor));
    }

    /// Acts on the next dialog or menu once it blocks.
    template<typename Widget>
    static void onNext(const std::function<void(Widget *)> &act)
    {
        QTimer::singleShot(0, [act] {
            QWidget *top = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                             : QApplication::activeModalWidget();
            act(qobject_cast<Widget *>(top));
        });
    }

    static void fillNextForm(const QStringList &lines)
    {
        onNext<QDialog>([lines](QDialog *dialog) {
            const auto fields = dialog->findChildren<QLineEdit *>();
            for (qsizetype i = 0; i < lines.size(); ++i)
                fields[i]->setText(lines[i]);
            QTest::keyClick(fields[0], Qt::Key_Return);
        });
    }

    static void chooseNextFile(const QString &path)
    {
        onNext<QFileDialog>([path](QFileDialog *dialog) {
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
            static_cast<QDialog *>(dialog)->accept();
        });
    }

    Folder m_folder;
    std::shared_ptr<const Catalog> m_catalog = std::make_shared<Catalog>();
    std::unique_ptr<MainWindow> m_window;

private slots:
    void init()
    {
        m_window = std::make_unique<MainWindow>(m_catalog);
        m_window->resize(1366, 768);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup() { m_window.reset(); }
};

} // namespace opmend
