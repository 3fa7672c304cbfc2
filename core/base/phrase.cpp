#include "phrase.h"

#include <QCoreApplication>

namespace opmend {

Phrase Phrase::tr(const char *source, const char *comment, int count)
{
    QString english = source;
    if (count >= 0)
        english.replace("%n", QString::number(count)).replace("(s)", count == 1 ? "" : "s");
    return {english, QCoreApplication::translate("opmend::Phrase", source, comment, count)};
}

} // namespace opmend
