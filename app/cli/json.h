// The pieces of JSON that several subcommands print.
#pragma once

#include "core/analysis/metrics/tensorsummary.h"
#include "core/runtime/verify/verification.h"

#include <QJsonArray>
#include <QJsonObject>

namespace opmend::cli {

/// A node without a name goes by its first output, which is accepted wherever a name is.
QJsonValue nodeName(const Model &model, NodeId id);
QJsonObject tensorJson(const std::string &name, const ValueType &type);
QJsonObject findingJson(const Model &model, const Finding &finding);
QJsonArray findingsJson(const Model &model, const Findings &findings);
QJsonObject summaryJson(const TensorSummary &summary);
QJsonObject verificationJson(const Verification &verification);

} // namespace opmend::cli
