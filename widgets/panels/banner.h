// A message above the graph that interrupts nothing and stays until dismissed or replaced.
#pragma once

#include "core/model/finding.h"
#include "core/session/messages.h"

#include <QFrame>

class QBoxLayout;

namespace opmend {

class RichText;

class Banner : public QFrame
{
    Q_OBJECT

public:
    explicit Banner(bool isDismissable, QWidget *parent = nullptr);

    void showMessage(Tone tone, const QString &text);
    void showVerdict(Verdict verdict, const QString &text);
    /// Offers something to do about the message that is showing.
    void addButton(const QString &text, const std::function<void()> &handler);
    QString text() const;
    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Plain;
    Verdict m_verdict = Verdict::Unknown;
    RichText *m_text;
    QBoxLayout *m_buttons;
};

} // namespace opmend
