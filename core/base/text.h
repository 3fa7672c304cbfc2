// Texts for the user: translation, and names from a model.
#pragma once

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace opmend {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(opmend::Tr)
};

/// Names in a model are bytes; those that are not UTF-8 show as replacement characters.
inline QString display(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

} // namespace opmend
