// Makes the fields of a form from a command's declaration.
#pragma once

#include "core/commands/declaration.h"
#include "formdialog.h"

#include <QObject>

namespace opmend {

/// A field for each parameter that has a label. Whoever shows the rows takes the fields over.
class CommandFields : public QObject
{
    Q_OBJECT

public:
    /// A field starts with the command's own value, if it has one.
    explicit CommandFields(const Command &command, QObject *parent = nullptr);

    const FormRows &rows() const { return m_rows; }
    /// As the fields have it now.
    const Command &command() const { return m_command; }

signals:
    /// By a click, or at the end of typing.
    void changed();

private:
    using Setter = std::function<void(const QString &)>;

    void addField(const Parameter &parameter, const QString &given, const Setter &set);
    QWidget *newCheckBox(const Parameter &parameter, const QString &text, const Setter &set);
    QWidget *newLine(const Parameter &parameter, const QString &text, const Setter &set);

    Command m_command;
    FormRows m_rows;
};

/// The command with the user's answers, or as it is if it has nothing to ask. Nothing if the user
/// backs out.
std::optional<Command> askForCommand(QWidget *parent, const Command &command);

} // namespace opmend
