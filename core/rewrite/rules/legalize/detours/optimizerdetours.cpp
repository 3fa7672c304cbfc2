#include "optimizerdetours.h"

#include "core/match/namesakes.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

#include <cmath>

namespace opmend {
namespace {

bool isStoredOrRepeated(const Builder &b, ValueId id)
{
    const Node *expand = b.producer(id, "Expand");
    return b.isStored(expand ? expand->input(0) : id);
}

/// An importer that folds constants then sees one in their place.
Values withLeadingConstantsJoined(Builder &b, const Node &node)
{
    const auto firstComputed = std::ranges::find_if_not(
        node.inputs, [&](ValueId input) { return isStoredOrRepeated(b, input); });
    if (firstComputed == node.inputs.end() || firstComputed - node.inputs.begin() < 2)
        return {};
    Values inputs{rewired(b, node, Values(node.inputs.begin(), firstComputed))[0]};
    inputs.insert(inputs.end(), firstComputed, node.inputs.end());
    return rewired(b, node, inputs);
}

/// Min(Max(x, low), high), which is what Clip computes even if the bounds cross.
Values boundsAsClip(Builder &b, const Node &node)
{
    const Node *larger = node.inputs.size() == 2 ? b.producer(node.input(0), "Max") : nullptr;
    if (!larger || larger->inputs.size() != 2)
        return {};
    const Values operands{larger->input(0), larger->input(1), node.input(1)};
    const ValueId x = operands[0];
    if (!isFloatingPoint(b.element(x)))
        return {};
    Values inputs{x};
    for (const ValueId bound : {operands[1], operands[2]}) {
        const std::optional<double> value = b.uniformValue(bound);
        if (!value || std::isnan(*value) || elementCount(b.shape(bound)) != 1
            || b.rank(bound) > b.rank(x))
            return {};
        inputs.push_back(b.number(*value, x));
    }
    return {b.op("Clip", inputs)};
}

ValueId beforeTransposing(const Builder &b, ValueId id)
{
    const Node *transpose = b.producer(id, "Transpose");
    return transpose ? transpose->input(0) : id;
}

/// Optimizers remove an Identity and move a factor of 1 away, but leave Max(x, x).
Values withDistinctOperands(Builder &b, const Node &node)
{
    if (node.inputs.size() != 2
        || beforeTransposing(b, node.input(0)) != beforeTransposing(b, node.input(1)))
        return {};
    return rewired(b, node, {b.op("Max", {node.input(0), node.input(0)}), node.input(1)});
}

/// How often Expand or Tile repeats each axis, where it repeats only axes of size 1.
std::optional<Ints> repeatsOfUnitAxes(const Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    Ints repeats = b.integers(node.input(1));
    if (std::ssize(repeats) < b.rank(x))
        repeats.insert(repeats.begin(), b.rank(x) - repeats.size(), 1);
    const int64_t added = std::ssize(repeats) - b.rank(x);
    for (int64_t axis = added; axis < std::ssize(repeats); ++axis) {
        if (repeats[axis] == 1 || b.size(x, axis - added) == 1)
            continue;
        if (node.is("Tile"))
            return std::nullopt;
        repeats[axis] = 1;
    }
    return repeats;
}

Values repeatedByOnes(Builder &b, const Node &node)
{
    constexpr int64_t mostOnes = 4096;
    const ValueId x = node.input(0);
    if (node.inputs.size() != 2 || !isFloatingPoint(b.element(x)))
        return {};
    const std::optional<Ints> repeats = repeatsOfUnitAxes(b, node);
    if (!repeats)
        return {};
    int64_t count = 1;
    for (const int64_t times : *repeats) {
        if (times < 1 || times > mostOnes / count)
            return {};
        count *= times;
    }
    return {b.mul(x, b.constant(b.element(x), *repeats, std::vector<double>(count, 1)))};
}

Values int32ThroughInt64(Builder &b, const Node &node)
{
    const ElementType from = b.element(node.input(0));
    if (b.element(node.output(0)) != ElementType::Int32
        || (from != ElementType::Bool && !isFloatingPoint(from)))
        return {};
    return {b.cast(b.cast(node.input(0), ElementType::Int64), ElementType::Int32)};
}

/// x - x keeps the NaN that Softmax gives for NaN and Inf.
Values softmaxOfOneElement(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t axis = b.axis(x, node.integer("axis", b.opset() < 13 ? 1 : -1));
    if (axis != b.rank(x) - 1 || b.shape(x).back().number() != 1)
        return {};
    return {b.plus(b.sub(x, x), 1)};
}

/// The names of inputs and outputs are the caller's.
Values renamableConstants(const Diagnosis &diagnosis)
{
    Values constants = constantsWithNamesakes(diagnosis.model, *diagnosis.analysis);
    std::erase_if(constants, [&](ValueId id) {
        return diagnosis.model.value(id).isInput || !diagnosis.model.value(id).outputOf.empty();
    });
    return constants;
}

void renameSharedConstants(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    Transaction &edit = rewriter.edit();
    for (const ValueId id : renamableConstants(diagnosis)) {
        edit.renameValue(id, edit.uniqueName(diagnosis.model.value(id).name + "_shared"));
        rewriter.count(Phrase::tr("Rename shared constants"));
    }
}

} // namespace

Rewrites optimizerDetours()
{
    return {
        sameOperatorForm("join-constants", Phrase::tr("Join the leading constants first"),
                         {"Concat"}, withLeadingConstantsJoined),
        alternativeForm("bounds-to-clip", Phrase::tr("Turn it into Clip"), {"Min"}, boundsAsClip),
        sameOperatorForm("distinct-operands", Phrase::tr("Multiply by a copy of the tensor"),
                         {"Einsum", "Gemm", "MatMul"}, withDistinctOperands),
        alternativeForm("repeat-by-ones", Phrase::tr("Repeat it by multiplying with ones"),
                        {"Expand", "Tile"}, repeatedByOnes),
        sameOperatorForm("cast-through-int64", Phrase::tr("Cast to int64 first"), {"Cast"},
                         int32ThroughInt64),
        alternativeForm("softmax-of-one", Phrase::tr("Write out its result, which is 1"),
                        {"Softmax"}, softmaxOfOneElement),
        Pass{.id = "rename-shared-constants",
             .title = Phrase::tr("Rename shared constants"),
             .run = Pass::editing(renameSharedConstants),
             .repairs = {Code::WrongResult},
             .helps =
                 [](const Diagnosis &diagnosis, const Finding &finding) {
                     return !finding.node && !renamableConstants(diagnosis).empty();
                 }},
    };
}

} // namespace opmend
