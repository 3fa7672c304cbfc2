#include "resizetaps.h"

#include "core/rewrite/rules/common/tables.h"

#include <cmath>

namespace opmend {
namespace {

/// In float32 and in ONNX Runtime's order, which decides the ties of "nearest".
float sourcePosition(const std::string &mode, const ResizeAxis &axis, int64_t position)
{
    const auto x = float(position);
    const auto from = float(axis.from);
    const auto to = float(axis.to);
    const float centred = (x + 0.5F) / axis.scale - 0.5F;
    if (mode == "half_pixel")
        return centred;
    if (mode == "asymmetric")
        return x / axis.scale;
    if (mode == "pytorch_half_pixel")
        return axis.to > 1 ? centred : 0;
    if (mode == "align_corners")
        return axis.to > 1 ? x * (from - 1) / (to - 1) : 0;
    if (mode == "half_pixel_symmetric")
        return from / 2 * (1 - to / (axis.scale * from)) + (x + 0.5F) / axis.scale - 0.5F;
    if (mode == "tf_half_pixel_for_nn")
        return (x + 0.5F) / axis.scale;
    refuse(Tr::tr("The rewrite does not cover the attribute “%1”.")
               .arg("coordinate_transformation_mode"));
}

int64_t nearestPosition(const std::string &rounding, double position)
{
    if (rounding == "floor" || rounding == "ceil")
        return int64_t(rounding == "floor" ? std::floor(position) : std::ceil(position));
    return int64_t(rounding == "round_prefer_ceil" ? std::floor(position + 0.5)
                                                   : std::ceil(position - 0.5));
}

double cubicWeight(double distance, double a)
{
    if (distance <= 1)
        return ((a + 2) * distance - (a + 3)) * distance * distance + 1;
    return distance < 2 ? a * (((distance - 5) * distance + 8) * distance - 4) : 0;
}

Taps filteredTaps(const Node &resize, const ResizeAxis &axis, double position, bool isCubic)
{
    const double stretch = resize.integer("antialias", 0) != 0 ? std::min(axis.scale, 1.0F) : 1;
    const double reach = (isCubic ? 2 : 1) / stretch;
    const double sharpness = resize.attributeOr("cubic_coeff_a", -0.75F);
    const bool dropsOutside = resize.integer("exclude_outside", 0) != 0;
    Taps taps;
    double total = 0;
    for (auto i = int64_t(std::ceil(position - reach)); double(i) < position + reach; ++i) {
        const double distance = std::abs(double(i) - position) * stretch;
        const double weight = isCubic ? cubicWeight(distance, sharpness) : 1 - distance;
        const int64_t inside = std::clamp<int64_t>(i, 0, axis.from - 1);
        if (std::abs(weight) < 1e-9 || (dropsOutside && inside != i))
            continue;
        taps[inside] += weight;
        total += weight;
    }
    if (total == 0)
        refuse(Tr::tr("A window lies wholly in the padding."));
    for (auto &[index, weight] : taps)
        weight /= total;
    return taps;
}

std::vector<ResizeAxis> axesBySizes(const Builder &b, const Node &resize, const Ints &axes)
{
    const ValueId x = resize.input(0);
    const std::optional<Shape> sizes = b.fact(resize.input(3)).dims();
    const std::string policy =
        resize.attributeOr("keep_aspect_ratio_policy", std::string("stretch"));
    if (!sizes || sizes->size() != axes.size())
        refuse(Tr::tr("The shape of the result is not static."));
    std::vector<ResizeAxis> all;
    for (size_t i = 0; i < axes.size(); ++i) {
        const int64_t axis = b.axis(x, axes[i]);
        if (policy == "stretch" && provablyEqual((*sizes)[i], b.shape(x)[axis]))
            continue;
        if (!(*sizes)[i].number())
            refuse(Tr::tr("The shape of the result is not static."));
        const int64_t to = *(*sizes)[i].number();
        const int64_t from = tableSize({b.size(x, axis)});
        all.push_back({axis, from, to, float(to) / float(from)});
    }
    if (policy == "stretch" || all.empty())
        return all;
    const auto [least, most] = std::ranges::minmax(all, {}, &ResizeAxis::scale);
    for (ResizeAxis &axis : all) {
        axis.scale = policy == "not_larger" ? least.scale : most.scale;
        axis.to = int64_t(std::round(axis.scale * float(axis.from)));
    }
    return all;
}

} // namespace

std::vector<ResizeAxis> resizedAxes(const Builder &b, const Node &resize)
{
    const ValueId x = resize.input(0);
    if (b.sourceOpset < 11)
        refuse(Tr::tr("Convert the model to opset %1 first.").arg(11));
    if (resize.attributeOr("coordinate_transformation_mode", std::string()) == "tf_crop_and_resize")
        refuse(Tr::tr("The rewrite does not cover the attribute “%1”.")
                   .arg("coordinate_transformation_mode"));
    const Ints axes = resize.attributeOr("axes", firstIntegers(b.rank(x)));
    if (resize.input(3) && b.shape(resize.input(3)) != Shape{Dim(0)})
        return axesBySizes(b, resize, axes);
    const std::vector<double> scales = b.elements(resize.input(2)).reals();
    if (scales.size() != axes.size())
        refuse(Tr::tr("Its region or scales do not fit its axes."));
    std::vector<ResizeAxis> all;
    for (size_t i = 0; i < axes.size(); ++i) {
        if (scales[i] == 1)
            continue;
        const int64_t from = b.size(x, axes[i]);
        const float to = float(scales[i]) * float(from);
        all.push_back(
            {b.axis(x, axes[i]), from, to > 0 && to < 0x1p31F ? int64_t(to) : 0, float(scales[i])});
    }
    // ONNX Runtime copies a tensor that keeps its shape, whatever the scales.
    if (std::ranges::all_of(all, [](const ResizeAxis &axis) { return axis.from == axis.to; }))
        all.clear();
    return all;
}

std::vector<Taps> resizeTaps(const Node &resize, const ResizeAxis &axis)
{
    const std::string mode = resize.attributeOr("mode", std::string("nearest"));
    const std::string coordinates =
        resize.attributeOr("coordinate_transformation_mode", std::string("half_pixel"));
    const std::string rounding = resize.attributeOr("nearest_mode", std::string());
    tableSize({axis.from});
    std::vector<Taps> all(tableSize({axis.to}));
    for (int64_t i = 0; i < axis.to; ++i) {
        const double position = sourcePosition(coordinates, axis, i);
        if (mode == "nearest")
            all[i][std::clamp<int64_t>(nearestPosition(rounding, position), 0, axis.from - 1)] = 1;
        else
            all[i] = filteredTaps(resize, axis, position, mode == "cubic");
    }
    return all;
}

} // namespace opmend
