#include "operands.h"

#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"

namespace opmend {
namespace {

int64_t opsetOfNode(const Model &model, const Node &node)
{
    return importedVersion(model.opsets(node.graph), node.domain).value_or(1);
}

/// Its scales are input 1, and it has none of the attributes that say how it samples.
bool isFirstResize(const Model &model, const Node &node)
{
    return node.is("Resize") && opsetOfNode(model, node) == 10;
}

const MovedOperand *findMoved(const Node &node, const auto &isMeant)
{
    const auto found = std::ranges::find_if(movedOperands(), [&](const MovedOperand &moved) {
        return isMeant(moved) && node.is(moved.op);
    });
    return found == movedOperands().end() ? nullptr : &*found;
}

Datum datumOf(const Attribute &attribute)
{
    const auto convert = []<typename T>(const T &item) {
        if constexpr (std::is_same_v<T, int64_t>)
            return Datum::of(item);
        else if constexpr (std::is_same_v<T, float>)
            return Datum{double(item)};
        else
            return Datum{item};
    };
    return std::visit(
        [&]<typename T>(const T &content) {
            if constexpr (std::is_same_v<T, std::monostate>)
                return Datum::unknown();
            else if constexpr (std::ranges::range<T> && !std::is_same_v<T, std::string>)
                return listOf(content, convert);
            else
                return convert(content);
        },
        attribute.content);
}

Datum defaultDatum(const Model &model, const Node &node, const std::string &name)
{
    if (isFirstResize(model, node) && name == "coordinate_transformation_mode")
        return {std::string("asymmetric")};
    if (isFirstResize(model, node) && name == "nearest_mode")
        return {std::string("floor")};
    const OperatorInfo *info = operatorInfo(node.op, node.domain, opsetOfNode(model, node));
    // A new attribute's default is what the operator did before.
    if (info && !info->attribute(name))
        info = operatorInfo(node.op, node.domain, newestOpset(node.domain).value_or(1));
    const Attribute *fallback = info ? info->defaultOf(name) : nullptr;
    return fallback ? datumOf(*fallback) : Datum();
}

TensorPtr tensorOf(const Attribute &attribute, const MovedOperand &moved)
{
    if (const auto *list = std::get_if<std::vector<int64_t>>(&attribute.content))
        return int64List(*list);
    if (const auto *integer = std::get_if<int64_t>(&attribute.content))
        return moved.op == "TopK" ? int64List({*integer})
                                  : numericTensor(ElementType::Int64, {}, {double(*integer)});
    if (const auto *real = std::get_if<float>(&attribute.content))
        return numericTensor(ElementType::Float, {}, {*real});
    if (const auto *reals = std::get_if<std::vector<float>>(&attribute.content))
        return numericTensor(ElementType::Float, {std::ssize(*reals)},
                             {reals->begin(), reals->end()});
    return nullptr;
}

} // namespace

std::span<const MovedOperand> movedOperands()
{
    static const std::vector<MovedOperand> all{
        {"Clip", "min", 1, false},      {"Clip", "max", 2, false}, {"DFT", "axis", 2, false},
        {"Dropout", "ratio", 1, false}, {"Pad", "pads", 1},        {"Pad", "value", 2, false},
        {"ReduceL1", "axes", 1},        {"ReduceL2", "axes", 1},   {"ReduceLogSum", "axes", 1},
        {"ReduceLogSumExp", "axes", 1}, {"ReduceMax", "axes", 1},  {"ReduceMean", "axes", 1},
        {"ReduceMin", "axes", 1},       {"ReduceProd", "axes", 1}, {"ReduceSum", "axes", 1},
        {"ReduceSumSquare", "axes", 1}, {"Slice", "starts", 1},    {"Slice", "ends", 2},
        {"Slice", "axes", 3},           {"Split", "split", 1},     {"Squeeze", "axes", 1},
        {"TopK", "k", 1, false},        {"Unsqueeze", "axes", 1},  {"Upsample", "scales", 1},
    };
    return all;
}

Datum attributeDatum(const Subject &subject, const std::string &name)
{
    if (!subject.node)
        return {};
    const Node &node = subject.model.node(subject.node);
    if (const Attribute *attribute = node.attribute(name))
        return datumOf(*attribute);
    const MovedOperand *moved =
        findMoved(node, [&](const MovedOperand &each) { return each.attribute == name; });
    if (!moved || !node.input(moved->input))
        return defaultDatum(subject.model, node, name);
    Datum values = valuesOf(subject.analysis.fact(node.input(moved->input)));
    return moved->isList || values.items().size() != 1 ? values : values.items()[0];
}

Datum inputDatum(const Subject &subject, size_t position)
{
    if (!subject.node)
        return {};
    const Node &node = subject.model.node(subject.node);
    if (const ValueId input = node.input(position))
        return {input};
    if (position == 2 && node.input(1) && isFirstResize(subject.model, node))
        return {node.input(1)};
    const MovedOperand *moved =
        findMoved(node, [&](const MovedOperand &each) { return each.input == position; });
    const Attribute *attribute = moved ? node.attribute(moved->attribute) : nullptr;
    const TensorPtr tensor = attribute ? tensorOf(*attribute, *moved) : nullptr;
    return tensor ? Datum{tensor} : Datum();
}

} // namespace opmend
