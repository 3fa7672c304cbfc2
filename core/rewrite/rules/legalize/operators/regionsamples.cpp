#include "regionsamples.h"

#include <array>

namespace opmend {
namespace {

/// Along one axis of the image, for each region and sample: the pixel on either side, and its
/// weight.
struct RegionTaps
{
    std::array<ValueId, 2> pixels;
    std::array<ValueId, 2> weights;
};

/// Where the samples lie along an axis, as [regions, bins * samples].
ValueId regionSamplePlaces(Builder &b, const Node &node, int64_t column, int64_t bins,
                           int64_t samples)
{
    const bool isCentred = node.attributeOr<std::string>("coordinate_transformation_mode",
                                                         b.sourceOpset >= 16 ? "half_pixel" : "")
                           == "half_pixel";
    const auto edge = [&](int64_t at) {
        const ValueId scaled =
            b.times(b.slice(node.input(1), 1, at, at + 1), node.attributeOr("spatial_scale", 1.0F));
        return b.plus(scaled, isCentred ? -0.5 : 0);
    };
    const ValueId start = edge(column);
    ValueId length = b.sub(edge(column + 2), start);
    if (!isCentred)
        length = b.op("Max", {length, b.number(1, length)});

    std::vector<double> steps;
    steps.reserve(size_t(bins * samples));
    for (int64_t i = 0; i < bins * samples; ++i)
        steps.push_back((double(i) + 0.5) / double(samples));
    const ValueId bin = b.div(length, b.number(double(bins), length));
    return b.add(start, b.mul(bin, b.constant(b.element(start), {bins * samples}, steps)));
}

/// A sample more than a pixel outside the image counts as 0; a nearer one takes the edge.
RegionTaps regionTapsAt(Builder &b, ValueId places, ValueId size)
{
    const ValueId limit = b.cast(size, b.element(places));
    const ValueId last = b.plus(limit, -1);
    const ValueId isOutside = b.op(
        "Or", {b.op("Less", {places, b.number(-1, places)}), b.op("Greater", {places, limit})});
    const ValueId counts = b.cast(b.op("Not", {isOutside}), b.element(places));
    const ValueId within = b.op("Min", {b.op("Max", {places, b.number(0, places)}), last});
    const ValueId low = b.op("Floor", {within});
    const ValueId high = b.op("Min", {b.plus(low, 1), last});
    const ValueId share = b.mul(b.sub(within, low), counts);
    return {{b.cast(low, ElementType::Int64), b.cast(high, ElementType::Int64)},
            {b.sub(counts, share), share}};
}

Values gatheredRegions(Builder &b, const Node &node)
{
    const int64_t samples = node.integer("sampling_ratio", 0);
    if (samples <= 0 || node.attributeOr<std::string>("mode", "avg") != "avg")
        refuse(Tr::tr("It needs the mode “avg” and a fixed sampling_ratio."));
    const ValueId x = node.input(0);
    const int64_t channels = b.size(x, 1);
    const int64_t height = node.integer("output_height", 1);
    const int64_t width = node.integer("output_width", 1);
    const ValueId imageHeight = b.dims(x, {2});
    const ValueId imageWidth = b.dims(x, {3});
    const RegionTaps rows =
        regionTapsAt(b, regionSamplePlaces(b, node, 1, height, samples), imageHeight);
    const RegionTaps columns =
        regionTapsAt(b, regionSamplePlaces(b, node, 0, width, samples), imageWidth);

    const ValueId pixels = b.reshape(b.transpose(x, {0, 2, 3, 1}), {-1, channels});
    const ValueId firstRow = b.unsqueeze(b.mul(node.input(2), imageHeight), {1});
    ValueId sum;
    for (const int row : {0, 1}) {
        const ValueId rowStart =
            b.unsqueeze(b.mul(b.add(firstRow, rows.pixels[row]), imageWidth), {2});
        const ValueId rowWeight = b.unsqueeze(rows.weights[row], {2, 3});
        for (const int column : {0, 1}) {
            const ValueId index = b.add(rowStart, b.unsqueeze(columns.pixels[column], {1}));
            const ValueId weight = b.mul(rowWeight, b.unsqueeze(columns.weights[column], {1, 3}));
            sum = b.add(b.mul(b.op("Gather", {pixels, index}), weight), sum);
        }
    }
    // Not an AveragePool, which some toolchains cannot run on no regions at all.
    const ValueId target = b.concat(
        {b.dims(node.input(1), {0}), b.ints({height, samples, width, samples, channels})}, 0);
    const ValueId means = b.reduce("ReduceMean", b.op("Reshape", {sum, target}), {2, 4}, false);
    return {b.transpose(means, {0, 3, 1, 2})};
}

} // namespace

Rules regionSamplingRules()
{
    return {{.id = "roi-align-to-gather",
             .title = Phrase::tr("Sample the regions with Gather"),
             .ops = {"RoiAlign"},
             .replace = gatheredRegions,
             .repairs = operatorFaults()}};
}

} // namespace opmend
