#include "toolchain.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace opmend {

QString Toolchain::name() const
{
    if (adapter)
        return adapter->name;
    // An interpreter's name would say nothing.
    const auto script =
        std::ranges::find_if(command.begin() + 1, command.end(),
                             [](const QString &word) { return !word.startsWith('-'); });
    const bool hasScript = script != command.end() && QFileInfo(*script).isFile();
    return QFileInfo(hasScript ? *script : command.first()).fileName();
}

QString Toolchain::place() const
{
    return (site.prefix + ' ' + (adapter ? command.first() : command.join(' '))).trimmed();
}

QString Toolchain::caveat() const
{
    if (!adapter || !adapter->isUntried)
        return {};
    return Tr::
        tr("The adapter for %1 follows public documentation, and is untried on the real program.")
            .arg(adapter->name);
}

Result<> Toolchain::check() const
{
    if (!adapter && command.mid(1).filter("{}").isEmpty())
        return failure(Tr::tr("The command needs {} where the model's path belongs."));
    const QString program = (site.prefixWords() + command).first();
    const QFileInfo file(program);
    const bool canStart = program.contains('/')
                              ? file.isFile() && file.isExecutable()
                              : !QStandardPaths::findExecutable(program).isEmpty();
    if (!canStart)
        return failure(Tr::tr("%1 cannot be started.").arg(program) + ' '
                       + Tr::tr("There is no such program."));
    return site.check();
}

} // namespace opmend
