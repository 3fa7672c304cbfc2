// Shows the files of a hand-over before they are written.
#pragma once

#include "core/handover/handover.h"
#include "core/session/job.h"
#include "core/session/session.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTabBar;

namespace opmend {

class Banner;
class SizeFields;

/// It is not modal, and deletes itself when closed.
class HandoverDialog : public QDialog
{
    Q_OBJECT

public:
    /// The session has a target and a diagnosis.
    HandoverDialog(Session *session, QWidget *parent);

    bool isReady() const { return !m_planning.isRunning() && !m_verifying.isRunning(); }
    void writeTo(const QString &folder);

private:
    QWidget *createSidebar();
    QLineEdit *addSetting(QLayout *column, const QString &label, const QString &placeholder);
    void plan();
    void present();
    void showFile(int index);

    Session *m_session;
    std::optional<Handover> m_handover;
    Verification m_verification;
    Banner *m_proof;
    QTabBar *m_files;
    QPlainTextEdit *m_text;
    QLabel *m_samples;
    QLabel *m_notes;
    QPushButton *m_write;
    QLineEdit *m_chip = nullptr;
    QLineEdit *m_ranges = nullptr;
    SizeFields *m_sizes = nullptr;
    Job m_planning;
    Job m_verifying;
};

} // namespace opmend
