#include "commandform.h"

#include "core/commands/registry.h"

#include <QCheckBox>
#include <QLineEdit>

namespace opmend {

CommandFields::CommandFields(const Command &command, QObject *parent)
    : QObject(parent)
    , m_command(command)
{
    const CommandDeclaration &declaration = *findCommand(command.name);
    if (declaration.argument)
        addField(*declaration.argument, command.argument,
                 [this](const QString &text) { m_command.argument = text; });
    for (const Parameter &parameter : declaration.options) {
        const bool keepsEmpty = parameter.type == Parameter::Type::Text;
        addField(parameter, command.options[parameter.key],
                 [this, key = parameter.key, keepsEmpty](const QString &text) {
                     if (text.isEmpty() && !keepsEmpty)
                         m_command.options.remove(key);
                     else
                         m_command.options[key] = text;
                 });
    }
}

void CommandFields::addField(const Parameter &parameter, const QString &given, const Setter &set)
{
    if (parameter.label.isEmpty())
        return;
    const QString text = given.isEmpty() ? parameter.initial : given;
    set(text);
    if (parameter.type == Parameter::Type::Flag)
        m_rows.emplace_back(QString(), newCheckBox(parameter, text, set));
    else
        m_rows.emplace_back(parameter.label, newLine(parameter, text, set));
    m_rows.last().second->setToolTip(parameter.help);
}

QWidget *CommandFields::newCheckBox(const Parameter &parameter, const QString &text,
                                    const Setter &set)
{
    auto *box = new QCheckBox(parameter.label);
    box->setChecked(text == "true");
    connect(box, &QCheckBox::toggled, this, [this, set](bool isChecked) {
        set(isChecked ? "true" : "");
        emit changed();
    });
    return box;
}

QWidget *CommandFields::newLine(const Parameter &parameter, const QString &text, const Setter &set)
{
    QLineEdit *line = formLine(parameter.label, text);
    connect(line, &QLineEdit::textChanged, this,
            [set](const QString &typed) { set(typed.trimmed()); });
    connect(line, &QLineEdit::editingFinished, this, &CommandFields::changed);
    return line;
}

std::optional<Command> askForCommand(QWidget *parent, const Command &command)
{
    const CommandDeclaration &declaration = *findCommand(command.name);
    CommandFields fields(command);
    const auto accept = [&] { return checkCommand(fields.command()); };
    if (fields.rows().isEmpty()
        || runForm(parent, declaration.title, declaration.explanation, fields.rows(), accept))
        return fields.command();
    return std::nullopt;
}

} // namespace opmend
