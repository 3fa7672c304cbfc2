// How a rewrite is named on a button or in a menu.
#pragma once

#include "core/model/edit.h"

namespace opmend {

/// So that nobody takes an approximation for an equivalent form.
inline QString markedIfInexact(const QString &title, Exactness exactness)
{
    return exactness == Exactness::Exact ? title : Tr::tr("%1 (approximate)").arg(title);
}

} // namespace opmend
