// Which tensors of one model feed which inputs of another.
#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

#include <QStringList>

namespace opmend {

struct Connection
{
    ValueId from; ///< An output of the first model, or an input that both then share.
    ValueId to;   ///< An input of the second.
};

using Connections = std::vector<Connection>;

/// From "OUTPUT=INPUT" each, or from the one word "none".
Result<Connections> parseConnections(const Model &first, const Model &second,
                                     const QStringList &texts);
/// The only output and the only input, or else what has the same name and fits.
Connections likelyConnections(const Model &first, const Model &second);
/// Fails if the types or the fixed sizes differ.
Result<> checkConnection(const Model &first, const Model &second, const Connection &connection);

} // namespace opmend
