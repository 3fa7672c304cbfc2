#include "pixelproof.h"

#include "core/adapting/reference.h"
#include "core/base/text.h"
#include "core/samples/pictures.h"

namespace opmend {

namespace {

using PixelOrder = ImageSpec::Channels;

/// One pixel of the caller's, as the model wants its channel `c`.
double wantedLevel(std::span<const double> pixel, int64_t c, int64_t wantedCount,
                   const Preprocessing &preprocessing)
{
    if (pixel.size() == 1 || c == 3)
        return pixel[c];
    const bool isBgr = preprocessing.source == PixelOrder::Bgr;
    const double red = pixel[isBgr ? 2 : 0];
    const double green = pixel[1];
    const double blue = pixel[isBgr ? 0 : 2];
    if (wantedCount == 1)
        return 0.299 * red + 0.587 * green + 0.114 * blue;
    return (preprocessing.wanted.channels == PixelOrder::Bgr ? std::array{blue, green, red}
                                                             : std::array{red, green, blue})[c];
}

Numbers normalisedPixels(const Numbers &pixels, const Preprocessing &preprocessing,
                         const PictureAxes &axes)
{
    const ImageSpec &spec = preprocessing.wanted;
    const int64_t given = pixels.dims.back();
    const int64_t count = axes.channelCount();
    const int64_t area = pixels.dims.end()[-3] * pixels.dims.end()[-2];
    const std::vector<double> scale = perChannel(spec.scale, count, "scale");
    const std::vector<double> mean = perChannel(spec.mean, count, "mean");
    const std::vector<double> deviation = perChannel(spec.deviation, count, "std");
    Numbers result{pixels.dims, std::vector<double>(pixels.values.size() / given * count)};
    result.dims.pop_back();
    result.dims.insert(result.dims.end() - (axes.isChannelsLast ? 0 : 2), count);
    for (int64_t i = 0; i < std::ssize(pixels.values) / given; ++i) {
        const auto pixel = std::span(pixels.values).subspan(i * given, given);
        for (int64_t c = 0; c < count; ++c) {
            const int64_t place =
                axes.isChannelsLast ? i * count + c : (i / area * count + c) * area + i % area;
            result.values[place] =
                (wantedLevel(pixel, c, count, preprocessing) * scale[c] - mean[c]) / deviation[c];
        }
    }
    return result;
}

/// Every level, and no two channels alike.
TensorPtr everyLevel(const std::vector<int64_t> &dims)
{
    std::vector<uint8_t> bytes(Tensor{.dims = dims}.count().value_or(0));
    for (size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = uint8_t(i * 101 + i / 251);
    return makeTensor(ElementType::UInt8, dims, bytes);
}

} // namespace

Verification PixelProof::operator()(const Model &result, const VerificationOptions &options) const
{
    Comparisons comparisons(options);
    const Verification steps = comparisons.conclude([&] {
        const std::string &input = preprocessing.input;
        const Model prefix = cutDownTo(unfolded, {normalised});
        const PictureAxes axes = pictureAxesOf(formerType, preprocessing.wanted);
        Runner runner(options.cancellation);
        comparisons.load(runner, prefix, true);
        const auto compare = [&](const Tensors &inputs, const Tensors &outputs) {
            comparisons.expect(display(input),
                               normalisedPixels(Numbers::of(inputs.at(input)), preprocessing, axes)
                                   .toTensor(formerType.element),
                               outputs.at(prefix.value(normalised).name));
        };
        runOnTestInputs(runner, prefix, options.inputs,
                        [&](const Tensors &inputs, const Tensors &outputs) {
                            compare(inputs, outputs);
                            const Tensors levels{{input, everyLevel(inputs.at(input)->dims)}};
                            compare(levels, comparisons.runResult(runner, levels));
                        });
        return Tr::tr("the new nodes give what a separate computation of the settings gives.");
    });
    return result.revision() == unfolded.revision() || steps.status == Verification::Status::Failed
               ? steps
               : bothOf(steps, verify(unfolded, result, options));
}

} // namespace opmend
