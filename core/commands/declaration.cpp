#include "declaration.h"

namespace opmend {

QStringList Parameter::choiceIds() const
{
    QStringList ids;
    for (const Choice &choice : choices)
        ids += choice.id;
    return ids;
}

Result<> Parameter::checkChoice(const QString &id) const
{
    if (choiceIds().contains(id))
        return {};
    return failure(Tr::tr("“%1” is not one of %2.").arg(id, choiceIds().join(", ")));
}

} // namespace opmend
