#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// A rule that makes a graph smaller. It must not undo another.
struct Simplification
{
    QString pass;
    QString title;
    std::vector<std::string> ops;
    Values (*rule)(Builder &, const Node &);
};

using Simplifications = std::vector<Simplification>;

/// Each family has a file of that name.
void addNoOps(Simplifications &rules);
void addViews(Simplifications &rules);
void addSlices(Simplifications &rules);
void addArithmetic(Simplifications &rules);
void addWeightFusions(Simplifications &rules);

/// Rules that are also offered alone.
Values withoutNoOp(Builder &b, const Node &node);
std::vector<std::string> possibleNoOps();
Values takenBranch(Builder &b, const Node &node);

/// Whether two values are known to have one shape.
bool hasSameShape(const Builder &b, ValueId x, ValueId y);
/// The same node on other inputs.
Values rewired(Builder &b, Node node, Values inputs);
/// For an Add or Mul: its other operand, and then the one for which `fits` holds.
std::optional<std::pair<ValueId, ValueId>> splitOperands(const Node &node,
                                                         const std::function<bool(ValueId)> &fits);

} // namespace opmend
