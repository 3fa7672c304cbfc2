// Replaces a node with simpler operators: by a rule, its function's body, or ONNX's definition.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

/// The rule for some operators. `build` only sees nodes that fit their schema.
Rule decomposition(const QString &id, std::vector<std::string> ops,
                   Values (*build)(Builder &, const Node &));

/// The same for a further form of those operators, which is offered for their refusals by itself.
Rule equivalentForm(const QString &id, const Phrase &title, std::vector<std::string> ops,
                    Values (*build)(Builder &, const Node &));

/// At most one for each operator.
const Rules &decompositionRules();

bool canDecompose(const Model &model, const Node &node);
/// By the body of a local function, else by one of those rules, else by ONNX's function body.
Values decompose(Builder &b, const Node &node);

/// `decompose` as the one rule that is offered for findings.
Rules generalDecomposition();

} // namespace opmend
