// What the rules that write a node in an equivalent form have in common.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

using FormBuilder = Values (*)(Builder &, const Node &);

/// A rule that is offered for any refusal of its node. Without `ops`, every standard operator is
/// tried.
Rule alternativeForm(const QString &id, const Phrase &title, std::vector<std::string> ops,
                     FormBuilder build, Exactness exactness = Exactness::Exact);
/// The same for a form with the same operator, which is no help where that is refused outright.
Rule sameOperatorForm(const QString &id, const Phrase &title, std::vector<std::string> ops,
                      FormBuilder build);

/// Nothing if `changed` is no different from `node`.
Values placeIfChanged(Builder &b, const Node &node, const Node &changed);

/// A list that older opsets hold in an attribute and newer ones in an input. Empty if left out.
Ints listOperand(const Builder &b, const Node &node, const char *name, size_t input);
/// Writes it where the model's opset has it, unless it is there already.
void setListOperand(Builder &b, Node &node, const char *name, size_t input, const Ints &list);

/// Of a reduction, counted from the front.
Ints axesOfReduction(const Builder &b, const Node &node);
/// ReduceSum and its like, followed by `more`.
std::vector<std::string> reductionOperators(const std::vector<std::string> &more = {});

/// A constant of the type of `like`, which is int32 or int64.
ValueId indexConstant(Builder &b, ValueId like, Ints dims, const Ints &values);
ValueId zeroConstant(Builder &b, ElementType type, Ints dims);
/// A stored tensor gets the new axes itself, which leaves no node behind.
ValueId withUnitAxes(Builder &b, ValueId x, const Ints &axes);

} // namespace opmend
