#pragma once

#include "core/analysis/metrics/tensorsummary.h"
#include "core/runtime/verify/verification.h"
#include "subcommand.h"

namespace opmend::cli {

/// A node without a name goes by its first output, which is accepted wherever a name is.
QJsonValue nodeName(const Model &model, NodeId id);
QJsonObject tensorJson(const std::string &name, const ValueType &type);
QJsonArray findingsJson(const Model &model, const Findings &findings);
/// Equal findings are listed once, with their first few places.
QString findingsText(const Model &model, const Findings &findings);
QJsonObject summaryJson(const TensorSummary &summary);
QJsonObject verificationJson(const Verification &verification);

/// Runs `verification` unless `--no-verify` is given, and reports a result that is not a pass.
Outcome verified(const QCommandLineParser &parser,
                 const std::function<Verification()> &verification);
/// Verifies consecutive edits and, unless the outputs differ, saves the last one's result.
Outcome verifyAndSave(const QCommandLineParser &parser, const std::vector<Edit> &edits);

} // namespace opmend::cli
