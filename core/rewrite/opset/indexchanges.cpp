#include "indexchanges.h"

#include "core/model/nodeediting.h"

namespace opmend {
namespace {

bool isBelowZero(double number)
{
    return number < 0;
}

/// The inputs whose signs decide that of an output, or nothing if it can be negative regardless.
std::optional<Values> signSources(const Node &node, ValueId output)
{
    static const std::set<std::string> counting{"ArgMax",  "ArgMin", "NonMaxSuppression",
                                                "NonZero", "Shape",  "Size"};
    static const std::set<std::string> moving{"Expand",  "Flatten",   "Gather",   "Identity",
                                              "Reshape", "Slice",     "Split",    "Squeeze",
                                              "Tile",    "Transpose", "Unsqueeze"};
    static const std::set<std::string> combining{"Add", "Concat", "Div",  "Max",
                                                 "Min", "Mul",    "Range"};
    if (!isStandardDomain(node.domain))
        return std::nullopt;
    if (counting.contains(node.op) || (node.is("TopK") && output == node.output(1)))
        return Values();
    if (moving.contains(node.op)
        || (node.is("Cast") && elementBits(ElementType(node.integer("to", 0))) >= 32))
        return Values{node.input(0)};
    return combining.contains(node.op) ? std::optional(node.inputs) : std::nullopt;
}

bool mayBeNegative(const Builder &b, ValueId indices)
{
    constexpr size_t mostValues = 64;
    Values pending{indices};
    for (size_t i = 0; i < pending.size(); ++i) {
        const ValueId id = pending[i];
        if (!id || i == mostValues)
            return true;
        const Fact &fact = b.fact(id);
        if (fact.isNumeric() || b.isStored(id)) {
            if (std::ranges::any_of(b.elements(id).reals(), isBelowZero))
                return true;
        } else if (!fact.values || !std::ranges::all_of(*fact.values, &Scalar::isNonNegative)) {
            b.lookAround();
            const NodeId producer = b.model().value(id).producer;
            const auto sources =
                producer ? signSources(b.model().node(producer), id) : std::nullopt;
            if (!sources)
                return true;
            pending.insert(pending.end(), sources->begin(), sources->end());
        }
    }
    return false;
}

/// Adds `size`, a single number, to the negative indices.
ValueId wrappedIndices(Builder &b, ValueId indices, ValueId size)
{
    const ElementType type = b.element(indices);
    if (!b.fact(indices).isNumeric() && !b.isStored(indices)) {
        // Before opset 9, Less takes only floats.
        const ValueId compared = b.opset() < 9 ? b.cast(indices, ElementType::Float) : indices;
        const ValueId flags = b.cast(b.op("Less", {compared, b.number(0, compared)}), type);
        const ValueId step = b.fact(size).isNumeric()
                                 ? b.number(double(b.firstInteger(size)), indices)
                                 : b.cast(size, type);
        return b.add(indices, b.mul(flags, step));
    }
    std::vector<double> numbers = b.elements(indices).reals();
    const Ints dims = numbersOf(b.shape(indices));
    if (b.fact(size).isNumeric()) {
        const auto step = double(b.firstInteger(size));
        for (double &number : numbers)
            number += number < 0 ? step : 0;
        return b.constant(type, dims, numbers);
    }
    std::ranges::transform(numbers, numbers.begin(), isBelowZero);
    return b.add(indices, b.mul(b.constant(type, dims, numbers), b.cast(size, type)));
}

void countIndicesFromFront(Builder &b, Node &node)
{
    if (!mayBeNegative(b, node.input(1)))
        return;
    const ValueId x = node.input(0);
    int64_t axis = node.integer("axis", 0);
    const auto &shape = b.fact(x).type.shape;
    if (shape || axis < 0)
        axis = b.axis(x, axis);
    const auto fixed = shape ? (*shape)[axis].number() : std::nullopt;
    const ValueId size =
        fixed ? b.integer(*fixed) : b.op("Gather", {b.op("Shape", {x}), b.integer(axis)});
    setInput(node, 1, wrappedIndices(b, node.input(1), size));
}

void oneHotFromFront(Builder &b, Node &node)
{
    // -1, the default, has always been the last axis.
    if (const int64_t axis = node.integer("axis", -1); axis < -1)
        setAttribute(node, {"axis", axis + b.rank(node.input(0)) + 1});
    if (!mayBeNegative(b, node.input(0)))
        return;
    const ValueId depth = node.input(1);
    const ValueId size = b.fact(depth).isNumeric() ? depth : b.reshape(depth, {});
    // What is still negative is out of range, and must not be wrapped again by a runtime.
    const ValueId wrapped = wrappedIndices(b, b.cast(node.input(0), ElementType::Int64), size);
    const ValueId isOutside = b.op("Less", {wrapped, b.number(0, wrapped)});
    setInput(node, 0, b.op("Where", {isOutside, b.cast(size, ElementType::Int64), wrapped}));
}

void sliceAxesFromFront(Builder &b, Node &node)
{
    if (!node.input(3) || !mayBeNegative(b, node.input(3)))
        return;
    std::vector<double> axes;
    for (const int64_t axis : b.integers(node.input(3)))
        axes.push_back(double(b.axis(node.input(0), axis)));
    setInput(node, 3, b.constant(b.element(node.input(3)), {std::ssize(axes)}, axes));
}

bool scansFromBack(const Rewriter &, const Node &node)
{
    return std::ranges::any_of(node.attributeOr("scan_input_axes", Ints()), isBelowZero)
           || std::ranges::any_of(node.attributeOr("scan_output_axes", Ints()), isBelowZero);
}

void scanAxesFromFront(Builder &b, Node &node)
{
    // What is scanned comes after the states.
    const auto convert = [&](const char *name, const Values &values) {
        Ints axes = node.attributeOr(name, Ints());
        if (axes.size() > values.size())
            refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
        for (size_t i = 0; i < axes.size(); ++i) {
            if (axes[i] < 0)
                axes[i] = b.axis(values[values.size() - axes.size() + i], axes[i]);
        }
        if (!axes.empty())
            setAttribute(node, {name, axes});
    };
    convert("scan_input_axes", node.inputs);
    convert("scan_output_axes", node.outputs);
}

} // namespace

void countAxesFromFront(Builder &b, Node &node)
{
    if (node.integer("axis", 0) < 0)
        setAttribute(node, {"axis", node.integer("axis", 0) + b.rank(node.input(0))});
    Ints axes = node.attributeOr("axes", Ints());
    const int64_t addedAxes = node.is("Unsqueeze") ? std::ssize(axes) : 0;
    for (int64_t &axis : axes) {
        if (axis < 0)
            axis += b.rank(node.input(0)) + addedAxes;
    }
    // Only opset 11 says that their order does not matter.
    if (node.is("Squeeze") || node.is("Unsqueeze"))
        std::ranges::sort(axes);
    if (!axes.empty())
        setAttribute(node, {"axes", axes});
}

std::vector<OperatorChange> indexChanges()
{
    return {
        {{"ArgMax",       "ArgMin",          "Compress",        "Concat",     "Flatten",
          "Gather",       "Hardmax",         "LogSoftmax",      "ReduceL1",   "ReduceL2",
          "ReduceLogSum", "ReduceLogSumExp", "ReduceMax",       "ReduceMean", "ReduceMin",
          "ReduceProd",   "ReduceSum",       "ReduceSumSquare", "Scatter",    "ScatterElements",
          "Softmax",      "Split",           "Squeeze",         "TopK",       "Unsqueeze"},
         11,
         nullptr,
         editing<countAxesFromFront>},
        {{"Gather", "Scatter", "ScatterElements"}, 11, nullptr, editing<countIndicesFromFront>},
        {{"OneHot"}, 11, nullptr, editing<oneHotFromFront>},
        {{"Slice"}, 11, nullptr, editing<sliceAxesFromFront>},
        {{"Scan"}, 11, nullptr, editing<scanAxesFromFront>, scansFromBack},
    };
}

} // namespace opmend
