#include "operatorchanges.h"

#include "core/model/nodeediting.h"
#include "core/model/queries.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/decompose/padding.h"
#include "core/rewrite/rules/decompose/pools.h"
#include "core/rewrite/rules/legalize/operators/regionsamples.h"
#include "fallbackchanges.h"
#include "indexchanges.h"
#include "newerchanges.h"
#include "quantizationchanges.h"
#include "shapechanges.h"

namespace opmend {
namespace {

const std::vector<std::string> laterReductions{"ReduceL1",        "ReduceL2",   "ReduceLogSum",
                                               "ReduceLogSumExp", "ReduceMax",  "ReduceMean",
                                               "ReduceMin",       "ReduceProd", "ReduceSumSquare"};

void listToInput(Builder &b, Node &node, const char *name, size_t index)
{
    if (const Attribute *attribute = node.attribute(name)) {
        const auto items = attribute->items<int64_t>();
        setInput(node, index, b.ints({items.begin(), items.end()}));
    }
    removeAttribute(node, name);
}

void inputToList(Builder &b, Node &node, const char *name, size_t index)
{
    if (const Ints list = node.input(index) ? b.integers(node.input(index)) : Ints(); !list.empty())
        setAttribute(node, {name, list});
    setInput(node, index, {});
}

void numberToInput(Builder &b, Node &node, const char *name, size_t index)
{
    if (node.attribute(name))
        setInput(node, index, b.number(node.attributeOr(name, 0.0F), node.input(0)));
    removeAttribute(node, name);
}

void inputToNumber(Builder &b, Node &node, const char *name, size_t index)
{
    if (const auto values =
            node.input(index) ? b.elements(node.input(index)).reals() : std::vector<double>();
        !values.empty())
        setAttribute(node, {name, float(values[0])});
    setInput(node, index, {});
}

Values axesToAttribute(Builder &b, Node &node)
{
    inputToList(b, node, "axes", 1);
    if (node.integer("noop_with_empty_axes", 0) != 0 && !node.attribute("axes")) {
        if (node.op.starts_with("ReduceL") || node.is("ReduceSumSquare"))
            refuse(Tr::tr("%1 over no axes has no older form.").arg(display(node.op)));
        return {node.input(0)};
    }
    removeAttribute(node, "noop_with_empty_axes");
    return {};
}

bool onlyOnesFollow(const Shape &shape, int64_t axis)
{
    return std::all_of(shape.begin() + axis + 1, shape.end(),
                       [](const Dim &dim) { return dim == 1; });
}

/// Before opset 13, Softmax flattens all axes from `axis` on into one.
Values softmaxUp(Builder &b, Node &node)
{
    const ValueId x = node.input(0);
    const int64_t axis = node.integer("axis", 1);
    setAttribute(node, {"axis", axis});
    if (axis == -1 || onlyOnesFollow(b.shape(x), b.axis(x, axis)))
        return {};
    return {
        reshapeLike(b, b.op(node.op, {b.op("Flatten", {x}, {{"axis", axis}})}, {{"axis", 1}}), x)};
}

Values softmaxDown(Builder &b, Node &node)
{
    const ValueId x = node.input(0);
    const int64_t axis = node.integer("axis", -1);
    const bool needsNoRank = axis == -1 && !b.fact(x).type.shape;
    setAttribute(node, {"axis", needsNoRank ? axis : b.axis(x, axis)});
    if (needsNoRank || onlyOnesFollow(b.shape(x), b.axis(x, axis)))
        return {};
    Ints swap = firstIntegers(b.rank(x));
    std::swap(swap[b.axis(x, axis)], swap.back());
    return {b.transpose(b.op(node.op, {b.transpose(x, swap)}), swap)};
}

void sliceDown(Builder &b, Node &node)
{
    if (node.input(4) && b.uniformValue(node.input(4)) != 1)
        refuse(Tr::tr("Slice has steps only from opset 10 on."));
    setInput(node, 4, {});
    inputToList(b, node, "axes", 3);
    inputToList(b, node, "ends", 2);
    inputToList(b, node, "starts", 1);
    countAxesFromFront(b, node);
}

/// `num_outputs` cannot split an empty axis, which the older form can.
void splitIntoEqualParts(Builder &b, Node &node)
{
    if (node.input(1))
        return;
    const ValueId x = node.input(0);
    const int64_t axis = node.integer("axis", 0);
    const int64_t count = std::ssize(node.outputs);
    if (b.fact(x).type.shape && provablyAtMost(1, b.shape(x)[b.axis(x, axis)]))
        setAttribute(node, {"num_outputs", count});
    else
        setInput(node, 1,
                 b.div(b.op("Gather", {b.op("Shape", {x}), b.ints({axis})}),
                       b.ints(Ints(count, count))));
}

void splitSizesFromCount(Builder &b, Node &node)
{
    const int64_t count = node.integer("num_outputs", 0);
    removeAttribute(node, "num_outputs");
    if (count <= 0)
        return;
    const int64_t size = b.size(node.input(0), node.integer("axis", 0));
    Ints sizes(count, (size + count - 1) / count);
    sizes.back() = size - sizes[0] * (count - 1);
    setInput(node, 1, b.ints(sizes));
}

void padAllAxes(Builder &b, Node &node)
{
    if (!node.input(3))
        return;
    setInput(node, 1, b.ints(padsOfAllAxes(b, node)));
    setInput(node, 3, {});
}

void resizeAllAxes(Builder &b, Node &node)
{
    const Ints axes = node.attributeOr("axes", Ints());
    removeAttribute(node, "axes");
    const ValueId x = node.input(0);
    if (axes.empty())
        return;
    const int64_t rank = b.rank(x);
    const auto spread = [&](size_t input, std::vector<double> full) {
        const auto given =
            node.input(input) ? b.elements(node.input(input)).reals() : std::vector<double>();
        // A region lists all starts and then all ends; scales are one such row.
        for (size_t i = 0; i < given.size(); ++i) {
            const size_t row = i / axes.size();
            const size_t position = row * rank + b.axis(x, axes[i % axes.size()]);
            if (position >= full.size())
                refuse(Tr::tr("Its region or scales do not fit its axes."));
            full[position] = given[i];
        }
        setInput(node, input,
                 given.empty()
                     ? ValueId()
                     : b.constant(b.element(node.input(input)), {std::ssize(full)}, full));
    };
    std::vector<double> wholeRegion(2 * rank, 1);
    std::fill_n(wholeRegion.begin(), rank, 0);
    spread(1, wholeRegion);
    spread(2, std::vector<double>(rank, 1));
    if (!node.input(3))
        return;
    Values sizes;
    for (int64_t axis = 0; axis < rank; ++axis) {
        const int64_t i =
            std::ranges::find(axes, axis, [&](int64_t each) { return b.axis(x, each); })
            - axes.begin();
        sizes.push_back(i < std::ssize(axes) ? b.slice(node.input(3), 0, i, i + 1)
                                             : b.dims(x, {axis}));
    }
    const ValueId joined = b.concat(sizes, 0);
    setInput(node, 3, b.fact(joined).isNumeric() ? b.ints(b.integers(joined)) : joined);
}

void resizeWithEmptyInputs(Builder &b, Node &node)
{
    for (const size_t input : {1, 2})
        setInput(node, input,
                 node.input(input) ? node.input(input) : b.constant(ElementType::Float, {0}, {}));
}

/// Opset 13 has dropped tf_half_pixel_for_nn, which lies half a pixel further than half_pixel, and
/// forbids empty scales beside sizes.
void resizeWithoutRemovedForms(Builder &b, Node &node)
{
    for (const size_t input : {1, 3}) {
        if (b.fact(node.input(input)).type.shape == Shape{Dim(0)})
            setInput(node, input, {});
    }
    if (node.input(3))
        setInput(node, 2, {});
    if (node.attributeOr("coordinate_transformation_mode", std::string()) != "tf_half_pixel_for_nn")
        return;
    const std::string rounding =
        node.attributeOr("nearest_mode", std::string("round_prefer_floor"));
    if (node.attributeOr("mode", std::string("nearest")) != "nearest"
        || (rounding != "floor" && rounding != "round_prefer_floor"))
        refuse(Tr::tr(
            "Opset 13 has removed tf_half_pixel_for_nn, and has no equal for this use of it."));
    setAttribute(node, {"coordinate_transformation_mode", "half_pixel"});
    setAttribute(node, {"nearest_mode", rounding == "floor" ? "round_prefer_ceil" : "ceil"});
}

void resizeAsUpsample(Builder &b, Node &node)
{
    if (std::ranges::any_of(b.elements(node.input(1)).reals(),
                            [](double scale) { return scale < 1; }))
        refuse(Tr::tr("Before opset 10, an image can only be enlarged."));
    node.op = "Upsample";
}

void expectNoMask(Builder &b, Node &node)
{
    if (b.isUsed(node.output(1)))
        refuse(Tr::tr("The mask of Dropout changes its type at opset 10."));
}

void resizeUp(Builder &b, Node &node)
{
    const ValueId scales = node.input(1);
    if (node.attributeOr("mode", std::string("nearest")) == "nearest") {
        // Opset 10 rounds down where it enlarges and up where it shrinks.
        const auto factors = b.elements(scales).reals();
        const bool shrinks = std::ranges::any_of(factors, [](double factor) { return factor < 1; });
        if (shrinks && std::ranges::max(factors) > 1)
            refuse(Tr::tr("A Resize that both shrinks and enlarges has no form at opset 11."));
        setAttribute(node, {"nearest_mode", shrinks ? "ceil" : "floor"});
    }
    setAttribute(node, {"coordinate_transformation_mode", "asymmetric"});
    node.inputs = {node.input(0), b.constant(ElementType::Float, {0}, {}), scales};
}

void resizeDown(Builder &b, Node &node)
{
    const std::string mode = node.attributeOr("mode", std::string("nearest"));
    const bool roundsAlike =
        mode == "linear"
        || (mode == "nearest" && node.attributeOr("nearest_mode", std::string()) == "floor");
    std::vector<double> scales =
        node.input(3) ? b.elements(node.input(3)).reals() : b.elements(node.input(2)).reals();
    if (node.input(3)) {
        for (size_t i = 0; i < scales.size(); ++i)
            scales[i] /= double(b.size(node.input(0), int64_t(i)));
    }
    const auto isFit = [&](double scale) {
        return scale >= 1 && (!node.input(3) || float(scale) == scale);
    };
    if (node.attributeOr("coordinate_transformation_mode", std::string()) != "asymmetric"
        || !roundsAlike || !std::ranges::all_of(scales, isFit))
        refuse(Tr::tr(
            "Before opset 11, Resize only enlarges with asymmetric coordinates, rounding down."));
    node.attributes = {{"mode", mode}};
    node.inputs = {node.input(0), b.constant(ElementType::Float, {std::ssize(scales)}, scales)};
}

Values shapeWithoutRange(Builder &b, Node &node)
{
    if (node.attributes.empty())
        return {};
    return {b.slice(b.op("Shape", {node.input(0)}), 0, node.integer("start", 0),
                    node.integer("end", INT32_MAX))};
}

void constantAsTensor(Builder &, Node &node)
{
    if (const TensorPtr tensor = constantTensor(node); tensor && !tensor->isSparse())
        node.attributes = {{"value", tensor}};
}

/// Before opset 9, Constant holds only floats.
Values constantAsInitializer(Builder &b, Node &node)
{
    const TensorPtr tensor = constantTensor(node);
    return tensor && !isFloatingPoint(tensor->element) ? Values{b.constant(tensor)} : Values();
}

/// From opset 22 on, a last window that would start in the padding is dropped.
Values poolWithoutEmptyWindow(Builder &b, Node &node)
{
    const ValueId x = node.input(0);
    const Ints kernel = node.attributeOr("kernel_shape", Ints());
    const size_t count = kernel.size();
    const Ints strides = node.attributeOr("strides", Ints(count, 1));
    const Ints dilations = node.attributeOr("dilations", Ints(count, 1));
    const Ints pads = node.attributeOr("pads", Ints(2 * count, 0));
    if (node.integer("ceil_mode", 0) == 0)
        return {};
    const auto &shape = b.fact(x).type.shape;
    if (strides.size() < count || dilations.size() < count || pads.size() < 2 * count
        || (shape && shape->size() < count + 2))
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    bool drops = false;
    bool roundsUp = false;
    for (size_t i = 0; i < count; ++i) {
        const auto size = shape ? (*shape)[i + 2].number() : std::nullopt;
        const int64_t stride = std::max<int64_t>(strides[i], 1);
        const int64_t end = size.value_or(0) + pads[i];
        const int64_t room = end + pads[i + count] - (kernel[i] - 1) * dilations[i] - 1;
        const bool isEmpty = size && (room + stride - 1) / stride * stride >= end;
        drops = drops || isEmpty;
        roundsUp = roundsUp || !size || (!isEmpty && room % stride != 0);
    }
    if (drops && roundsUp) {
        node.outputs = b.foresee(node, 22);
        return poolWithoutCeil(b, node);
    }
    if (drops)
        removeAttribute(node, "ceil_mode");
    return {};
}

/// Shifting the regions would not do, since the older form also widens the small ones.
Values regionsWithoutHalfPixel(Builder &b, Node &node)
{
    const char *name = "coordinate_transformation_mode";
    if (node.attributeOr(name, std::string()) == "output_half_pixel") {
        removeAttribute(node, name);
        return {};
    }
    setAttribute(node, {name, "half_pixel"});
    return regionSamplingRules().front().replace(b, node);
}

void renameSamplingMode(Node &node, const std::string &from, const std::string &to)
{
    if (const std::string mode = node.attributeOr("mode", std::string());
        mode == from + "linear" || mode == from + "cubic")
        setAttribute(node, {"mode", to + mode.substr(from.size())});
}

std::vector<OperatorChange> formChanges()
{
    const auto axesUp = editing<[](Builder &b, Node &node) { listToInput(b, node, "axes", 1); }>;
    return {
        {{"Constant"}, 9, nullptr, constantAsInitializer},
        {{"Upsample"},
         9,
         editing<[](Builder &b, Node &node) {
             const auto scales = node.attributeOr("scales", Attribute::Floats());
             setInput(node, 1,
                      b.constant(makeTensor(ElementType::Float, {std::ssize(scales)}, scales)));
             removeAttribute(node, "scales");
         }>,
         editing<[](Builder &b, Node &node) {
             const auto scales = b.elements(node.input(1)).reals();
             setAttribute(node, {"scales", Attribute::Floats(scales.begin(), scales.end())});
             setInput(node, 1, {});
         }>},
        {{"Upsample", "Resize"},
         10,
         editing<[](Builder &, Node &node) { node.op = "Resize"; }>,
         editing<resizeAsUpsample>},
        {{"Dropout"},
         10,
         editing<expectNoMask>,
         editing<expectNoMask>,
         [](const Rewriter &, const Node &node) { return bool(node.output(1)); }},
        {{"Slice"},
         10,
         editing<[](Builder &b, Node &node) {
             listToInput(b, node, "starts", 1);
             listToInput(b, node, "ends", 2);
             listToInput(b, node, "axes", 3);
         }>,
         editing<sliceDown>},
        {{"TopK"},
         10,
         editing<[](Builder &b, Node &node) { listToInput(b, node, "k", 1); }>,
         editing<[](Builder &b, Node &node) {
             setAttribute(node, {"k", b.firstInteger(node.input(1))});
             setInput(node, 1, {});
         }>},
        {{"Clip"},
         11,
         editing<[](Builder &b, Node &node) {
             numberToInput(b, node, "min", 1);
             numberToInput(b, node, "max", 2);
         }>,
         editing<[](Builder &b, Node &node) {
             inputToNumber(b, node, "max", 2);
             inputToNumber(b, node, "min", 1);
         }>},
        {{"Pad"},
         11,
         editing<[](Builder &b, Node &node) {
             listToInput(b, node, "pads", 1);
             numberToInput(b, node, "value", 2);
         }>,
         editing<[](Builder &b, Node &node) {
             inputToNumber(b, node, "value", 2);
             inputToList(b, node, "pads", 1);
         }>},
        {{"Resize"}, 11, editing<resizeUp>, editing<resizeDown>},
        {{"Scatter", "ScatterElements"},
         11,
         editing<[](Builder &, Node &node) { node.op = "ScatterElements"; }>,
         editing<[](Builder &, Node &node) { node.op = "Scatter"; }>},
        {{"Gemm"}, 11, nullptr, editing<[](Builder &b, Node &node) {
             setInput(node, 2,
                      node.input(2) ? node.input(2)
                                    : b.constant(b.element(node.input(0)), {1}, {0}));
         }>},
        {{"Constant"}, 12, nullptr, editing<constantAsTensor>},
        {{"Dropout"},
         12,
         editing<[](Builder &, Node &node) { removeAttribute(node, "ratio"); }>,
         editing<[](Builder &b, Node &node) {
             if (node.input(2) && b.uniformValue(node.input(2)) != 0)
                 refuse(Tr::tr("Dropout has a training mode only from opset 12 on."));
             if (b.isUsed(node.output(1)))
                 refuse(Tr::tr("The mask of Dropout is defined only from opset 12 on."));
             node.inputs.resize(1);
             node.attributes.clear();
         }>},
        {{"ReduceSum", "Squeeze", "Unsqueeze"}, 13, axesUp, axesToAttribute},
        {{"Split"},
         13,
         editing<[](Builder &b, Node &node) { listToInput(b, node, "split", 1); }>,
         editing<[](Builder &b, Node &node) { inputToList(b, node, "split", 1); }>},
        {{"Softmax", "LogSoftmax", "Hardmax"}, 13, softmaxUp, softmaxDown},
        {{"Resize"}, 13, editing<resizeWithoutRemovedForms>, editing<resizeWithEmptyInputs>},
        {{"Shape"}, 15, nullptr, shapeWithoutRange},
        {{"RoiAlign"},
         16,
         editing<[](Builder &, Node &node) {
             setAttribute(node, {"coordinate_transformation_mode", "output_half_pixel"});
         }>,
         regionsWithoutHalfPixel},
        {laterReductions, 18, axesUp, axesToAttribute},
        {{"Split"}, 18, editing<splitIntoEqualParts>, editing<splitSizesFromCount>},
        {{"Pad"}, 18, nullptr, editing<padAllAxes>},
        {{"Resize"}, 18, nullptr, editing<resizeAllAxes>},
        {{"GridSample"},
         20,
         editing<[](Builder &, Node &node) { renameSamplingMode(node, "bi", ""); }>,
         editing<[](Builder &, Node &node) { renameSamplingMode(node, "", "bi"); }>},
        {{"DFT"},
         20,
         editing<[](Builder &b, Node &node) {
             setInput(node, 2, b.integer(node.integer("axis", 1)));
             removeAttribute(node, "axis");
         }>,
         editing<[](Builder &b, Node &node) {
             setAttribute(
                 node, {"axis",
                        b.axis(node.input(0), node.input(2) ? b.firstInteger(node.input(2)) : -2)});
             setInput(node, 2, {});
         }>},
        {{"AveragePool", "LpPool", "MaxPool"}, 22, nullptr, poolWithoutEmptyWindow},
    };
}

} // namespace

const std::vector<OperatorChange> &operatorChanges()
{
    static const std::vector<OperatorChange> all = [] {
        std::vector<OperatorChange> changes;
        for (const auto family : {formChanges, indexChanges, shapeChanges, quantizationChanges,
                                  fallbackChanges, newerChanges})
            std::ranges::move(family(), std::back_inserter(changes));
        std::ranges::stable_sort(changes, {}, &OperatorChange::opset);
        return changes;
    }();
    return all;
}

} // namespace opmend
