// A message above the graph that interrupts nothing and stays until dismissed or replaced.
#pragma once

#include "core/session/messages.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace opmend {

class Banner : public QFrame
{
    Q_OBJECT

public:
    explicit Banner(bool isDismissable, QWidget *parent = nullptr);

    void showMessage(Tone tone, const QString &text);
    /// Offers something to do about the message that is showing.
    void addButton(const QString &text, const std::function<void()> &handler);
    QString text() const;
    Tone tone() const { return m_tone; }

private:
    Tone m_tone = Tone::Plain;
    QLabel *m_icon;
    QLabel *m_text;
    QBoxLayout *m_buttons;
};

} // namespace opmend
