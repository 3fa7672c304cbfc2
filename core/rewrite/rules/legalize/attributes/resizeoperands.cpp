#include "resizeoperands.h"

#include "core/model/nodeediting.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

namespace opmend {
namespace {

bool stretchesWholeInput(const Builder &b, const Node &resize)
{
    return b.opset() >= 11
           && resize.attributeOr("coordinate_transformation_mode", std::string())
                  != "tf_crop_and_resize"
           && (!resize.input(3)
               || resize.attributeOr("keep_aspect_ratio_policy", std::string("stretch"))
                      == "stretch");
}

Values resizedBy(Builder &b, Node resize, ValueId scales, ValueId sizes)
{
    removeAttribute(resize, "axes");
    removeAttribute(resize, "keep_aspect_ratio_policy");
    const ValueId none = b.opset() < 13 ? zeroConstant(b, ElementType::Float, {0}) : ValueId();
    resize.inputs = {resize.input(0), none, scales ? scales : none, sizes};
    return b.place(resize);
}

/// For every axis of the input.
std::vector<double> statedScales(const Builder &b, const Node &resize)
{
    const Ints axes = resize.attributeOr("axes", firstIntegers(b.rank(resize.input(0))));
    const std::vector<double> written = b.elements(resize.input(2)).reals();
    if (written.size() != axes.size())
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    std::vector<double> scales(b.rank(resize.input(0)), 1);
    for (size_t i = 0; i < axes.size(); ++i)
        scales[b.axis(resize.input(0), axes[i])] = written[i];
    return scales;
}

/// The positions that are sampled follow the scale, so the size must not have been rounded.
void expectExactScale(double scale, int64_t from, int64_t to)
{
    if (from == 0 || scale * double(from) != double(to))
        refuse(Tr::tr("No scale gives exactly the size of the result."));
}

Values resizedBySizes(Builder &b, const Node &node)
{
    if (node.input(3) || !stretchesWholeInput(b, node))
        return {};
    const std::vector<double> scales = statedScales(b, node);
    Ints sizes;
    for (int64_t axis = 0; axis < std::ssize(scales); ++axis) {
        sizes.push_back(b.size(node.output(0), axis));
        expectExactScale(scales[axis], b.size(node.input(0), axis), sizes.back());
    }
    return resizedBy(b, node, {}, b.ints(sizes));
}

double scaleAlong(const Builder &b, const Node &resize, int64_t axis)
{
    const Dim from = b.shape(resize.input(0))[axis];
    const Dim to = b.shape(resize.output(0)).at(axis);
    for (const int64_t factor : {1, 2, 3, 4, 8, 16, 32}) {
        if (provablyEqual(from * factor, to))
            return double(factor);
    }
    const int64_t before = b.size(resize.input(0), axis);
    const int64_t after = b.size(resize.output(0), axis);
    const double scale = float(after) / float(std::max<int64_t>(before, 1));
    expectExactScale(scale, before, after);
    return scale;
}

Values resizedByScales(Builder &b, const Node &node)
{
    if (!node.input(3) || !stretchesWholeInput(b, node))
        return {};
    std::vector<double> scales(b.rank(node.input(0)));
    for (int64_t axis = 0; axis < std::ssize(scales); ++axis)
        scales[axis] = scaleAlong(b, node, axis);
    return resizedBy(b, node, b.constant(ElementType::Float, {std::ssize(scales)}, scales), {});
}

Values resizingAllAxes(Builder &b, const Node &node)
{
    if (!node.attribute("axes") || !stretchesWholeInput(b, node))
        return {};
    const ValueId x = node.input(0);
    if (!node.input(3))
        return resizedBy(b, node,
                         b.constant(ElementType::Float, {b.rank(x)}, statedScales(b, node)), {});
    if (const Shape result = b.shape(node.output(0)); isStatic(result))
        return resizedBy(b, node, {}, b.ints(numbersOf(result)));
    const Ints axes = node.attributeOr("axes", Ints());
    Ints picks = firstIntegers(b.rank(x));
    for (int64_t i = 0; i < std::ssize(axes); ++i)
        picks[b.axis(x, axes[i])] = b.rank(x) + i;
    const ValueId both = b.concat({b.op("Shape", {x}), node.input(3)}, 0);
    return resizedBy(b, node, {}, b.op("Gather", {both, b.ints(picks)}));
}

} // namespace

Rules resizeOperandRules()
{
    return {
        sameOperatorForm("resize-all-axes", Phrase::tr("State it for all axes"), {"Resize"},
                         resizingAllAxes),
        sameOperatorForm("resize-by-scales", Phrase::tr("Give scales in place of sizes"),
                         {"Resize"}, resizedByScales),
        sameOperatorForm("resize-by-sizes", Phrase::tr("Give sizes in place of scales"), {"Resize"},
                         resizedBySizes),
    };
}

} // namespace opmend
