#pragma once

#include <QCoreApplication>
#include <QString>

#include <tl/expected.hpp>

#include <string_view>

namespace opmend {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(opmend::Tr)
};

/// A value, or a sentence for the user that says why there is none.
template<typename T = void>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString message)
{
    return tl::unexpected(std::move(message));
}

/// Names in a model are bytes; those that are not UTF-8 show as replacement characters.
inline QString display(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

} // namespace opmend
