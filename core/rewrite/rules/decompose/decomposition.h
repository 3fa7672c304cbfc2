#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// By qualified operator name. Each family of operators has a file that adds its rules.
using Decompositions = std::map<std::string, Values (*)(Builder &, const Node &)>;

void addNormalizations(Decompositions &rules);
void addActivations(Decompositions &rules);
void addLogic(Decompositions &rules);
void addDataMovement(Decompositions &rules);
void addEinsum(Decompositions &rules);
void addSampling(Decompositions &rules);
void addLinear(Decompositions &rules);
void addAttention(Decompositions &rules);

bool canDecompose(const Model &model, const Node &node);
/// By a rule of ours, else by the body of a local function, else by ONNX's function body.
Values decompose(Builder &b, const Node &node);

/// Refuses a node with inputs or attributes that were added after a rule was written.
void expectForm(const Node &node, size_t mostInputs,
                std::initializer_list<std::string_view> attributes);
/// (x - mean) / sqrt(variance + epsilon), or without the mean, in the form that toolchains
/// recognise.
ValueId normalized(Builder &b, ValueId x, const Ints &axes, double epsilon, bool centres = true);

} // namespace opmend
