#include "floathazards.h"

#include "core/io/elements.h"
#include "core/model/queries.h"

#include <cmath>
#include <limits>

namespace opmend {
namespace {

/// Whether the least change of an input can change the result by a whole step.
bool jumpsAtThresholds(const Diagnosis &diagnosis, const Node &node)
{
    static const std::set<std::string> stepped{
        "Ceil",        "Equal", "Floor", "Greater", "GreaterOrEqual", "IsInf", "Less",
        "LessOrEqual", "Mod",   "Round", "Sign"};
    if (node.is("Cast") || node.is("CastLike"))
        return !isFloatingPoint(diagnosis.analysis->type(node.output(0)).element);
    return stepped.contains(node.op);
}

/// The first such node that floats reach from `open`. Behind a sum of products, the last bits
/// depend on the runtime anyway.
NodeId firstJumpAfter(const Diagnosis &diagnosis, Values open)
{
    static const std::set<std::string> products{"Conv", "ConvTranspose", "Einsum", "Gemm",
                                                "MatMul"};
    const Model &model = diagnosis.model;
    std::set<NodeId> seen;
    while (!open.empty()) {
        const ValueId id = open.back();
        open.pop_back();
        if (!id || !isFloatingPoint(diagnosis.analysis->type(id).element))
            continue;
        for (const Use &use : model.value(id).uses) {
            const Node &node = model.node(use.node);
            if (jumpsAtThresholds(diagnosis, node))
                return use.node;
            if (!products.contains(node.op) && seen.insert(use.node).second)
                open.insert(open.end(), node.outputs.begin(), node.outputs.end());
        }
    }
    return {};
}

/// The Casts to `type` whose input passes a test.
std::vector<NodeId> castsTo(const Diagnosis &diagnosis, ElementType type,
                            const std::function<bool(ValueId, ElementType)> &takes)
{
    std::vector<NodeId> casts = diagnosis.model.allNodes();
    std::erase_if(casts, [&](NodeId id) {
        const Node &node = diagnosis.model.node(id);
        return !(node.is("Cast") || node.is("CastLike")) || !node.input(0)
               || diagnosis.analysis->type(node.output(0)).element != type
               || !takes(node.input(0), diagnosis.analysis->type(node.input(0)).element);
    });
    return casts;
}

std::optional<QString> hazardOfWidening(const Diagnosis &diagnosis, ElementType type)
{
    const auto isRounded = [&](ValueId, ElementType from) {
        return isFloatingPoint(from) && from != type && elementBits(from) >= 16;
    };
    Values rounded;
    for (const NodeId id : castsTo(diagnosis, type, isRounded))
        rounded.push_back(diagnosis.model.node(id).output(0));
    const NodeId jump = firstJumpAfter(diagnosis, rounded);
    if (!jump)
        return std::nullopt;
    return Tr::tr("The model rounds to %1 before %2, which gives other results without that.")
        .arg(display(elementName(type)), nodeLabel(diagnosis.model, jump));
}

bool isBeyondFloat32(double value)
{
    const double size = std::abs(value);
    return std::isfinite(size) && size > std::numeric_limits<float>::max();
}

/// As when an epoch is taken off timestamps.
bool shiftsByLargeNumber(const Model &model, const Node &node)
{
    const auto isLarge = [&](ValueId id) {
        const TensorPtr tensor = id ? storedTensor(model, id) : nullptr;
        if (!tensor || tensor->element != ElementType::Double)
            return false;
        return std::ranges::all_of(
            readElements(*tensor).value_or(Elements()).reals(),
            [](double value) { return std::isfinite(value) && std::abs(value) > 0x1p24; });
    };
    return (node.is("Add") || node.is("Sub")) && std::ranges::any_of(node.inputs, isLarge);
}

std::optional<QString> hazardOfNarrowing(const Diagnosis &diagnosis)
{
    const Model &model = diagnosis.model;
    for (const TensorSite &site : allTensors(model)) {
        if (site.tensor->element != ElementType::Double)
            continue;
        const std::vector<double> values = readElements(*site.tensor).value_or(Elements()).reals();
        // A lone tiny number guards a division or a logarithm; among weights it does not matter.
        const bool vanishes = values.size() == 1 && values[0] != 0
                              && std::abs(values[0]) < std::numeric_limits<float>::min();
        if (vanishes || std::ranges::any_of(values, isBeyondFloat32))
            return Tr::tr("“%1” holds a number outside the range of float32.")
                .arg(site.value ? display(model.value(site.value).name)
                                : nodeLabel(model, site.node));
    }
    for (const NodeId id : model.allNodes()) {
        if (shiftsByLargeNumber(model, model.node(id)))
            return Tr::tr("%1 shifts by a number so large that float32 cannot count in ones there.")
                .arg(nodeLabel(model, id));
    }
    const auto mayBeLarge = [&](ValueId id, ElementType from) {
        return isInteger(from) && elementBits(from) > 16
               && diagnosis.analysis->constness(id) == Constness::Data;
    };
    if (const std::vector<NodeId> casts = castsTo(diagnosis, ElementType::Double, mayBeLarge);
        !casts.empty())
        return Tr::tr("%1 takes integers, which float32 holds exactly only up to 16,777,216.")
            .arg(nodeLabel(model, casts.front()));

    Values doubles = model.allValues();
    std::erase_if(doubles, [&](ValueId id) {
        return diagnosis.analysis->type(id).element != ElementType::Double
               || diagnosis.analysis->constness(id) <= Constness::StaticShape;
    });
    if (const NodeId jump = firstJumpAfter(diagnosis, doubles))
        return Tr::tr("%1 can give other results if its input is rounded to float32.")
            .arg(nodeLabel(model, jump));
    return std::nullopt;
}

} // namespace

std::optional<QString> hazardOfFloat32(const Diagnosis &diagnosis, ElementType type)
{
    return type == ElementType::Double ? hazardOfNarrowing(diagnosis)
                                       : hazardOfWidening(diagnosis, type);
}

} // namespace opmend
