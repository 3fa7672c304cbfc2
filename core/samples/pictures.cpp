#include "pictures.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/elements.h"
#include "picturefile.h"

#include <QFileInfo>

namespace opmend {
namespace {

QImage scaledTo(const QImage &image, QSize size)
{
    return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(image.format());
}

QImage letterboxed(const QImage &image, QSize size)
{
    constexpr int padding = ImageSpec::letterboxGrey;
    const QImage inner = scaledTo(image, image.size().scaled(size, Qt::KeepAspectRatio));
    QImage boxed(size, image.format());
    boxed.fill(QColor(padding, padding, padding));
    const qsizetype pixelBytes = inner.depth() / 8;
    const QSize margin = size - inner.size();
    for (int y = 0; y < inner.height(); ++y)
        std::copy_n(inner.constScanLine(y), inner.width() * pixelBytes,
                    boxed.scanLine(y + margin.height() / 2) + margin.width() / 2 * pixelBytes);
    return boxed;
}

QImage fitted(const QImage &image, const PictureAxes &axes, ImageSpec::Fit fit)
{
    constexpr int64_t mostPixels = 1 << 26;
    if ((axes.height == 1 && !axes.width) || (axes.width == 1 && !axes.height))
        refuse(Tr::tr("A picture needs an input with rows and columns, and at most 4 axes."));
    // Where only one side is fixed, as in a line of text, the other follows it.
    const double aspect = double(image.width()) / image.height();
    const int64_t height = axes.height.value_or(
        axes.width ? std::llround(double(*axes.width) / aspect) : image.height());
    const int64_t width =
        axes.width.value_or(axes.height ? std::llround(double(height) * aspect) : image.width());
    if (height < 1 || width < 1 || double(height) * double(width) > mostPixels)
        refuse(Tr::tr("It cannot be brought to %1 × %2 pixels.").arg(width).arg(height));
    const QSize size{int(width), int(height)};
    if (size == image.size())
        return image;
    if (fit == ImageSpec::Fit::Letterbox)
        return letterboxed(image, size);
    if (fit == ImageSpec::Fit::Stretch)
        return scaledTo(image, size);
    const QSize kept = size.scaled(image.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QSize margin = image.size() - kept;
    return scaledTo(image.copy({QPoint(margin.width() / 2, margin.height() / 2), kept}), size);
}

/// Red, green, blue and alpha from 0 to 255, in the model's order.
std::array<double, 4> channelsAt(const QImage &image, int x, int y, ImageSpec::Channels order)
{
    constexpr double stepsOfByte = 257;
    const uchar *row = image.constScanLine(y);
    const QRgba64 pixel = image.depth() == 64
                              ? reinterpret_cast<const QRgba64 *>(row)[x]
                              : QRgba64::fromArgb32(reinterpret_cast<const QRgb *>(row)[x]);
    std::array values{pixel.red() / stepsOfByte, pixel.green() / stepsOfByte,
                      pixel.blue() / stepsOfByte, pixel.alpha() / stepsOfByte};
    if (order == ImageSpec::Channels::Bgr)
        std::swap(values[0], values[2]);
    else if (order == ImageSpec::Channels::Gray)
        std::fill_n(values.begin(), 3, 0.299 * values[0] + 0.587 * values[1] + 0.114 * values[2]);
    return values;
}

std::vector<double> normalised(const QImage &image, const PictureAxes &axes, const ImageSpec &spec)
{
    const int64_t count = axes.channelCount();
    const std::vector<double> scale = perChannel(spec.scale, count, "scale");
    const std::vector<double> mean = perChannel(spec.mean, count, "mean");
    const std::vector<double> deviation = perChannel(spec.deviation, count, "std");
    const auto order = count == 1 ? ImageSpec::Channels::Gray : spec.channels;
    const int64_t pixels = int64_t(image.width()) * image.height();
    std::vector<double> values(pixels * count);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int64_t pixel = int64_t(y) * image.width() + x;
            const std::array<double, 4> channels = channelsAt(image, x, y, order);
            for (int64_t c = 0; c < count; ++c)
                values[axes.isChannelsLast ? pixel * count + c : c * pixels + pixel] =
                    (channels[c] * scale[c] - mean[c]) / deviation[c];
        }
    }
    return values;
}

void roundToIntegers(std::vector<double> &values, ElementType element)
{
    const auto [lowest, end] = halfOpenRange(element);
    for (double &value : values) {
        value = std::nearbyint(value);
        if (value < lowest || value >= end)
            refuse(Tr::tr("With these settings a pixel becomes %1, which %2 cannot hold.")
                       .arg(value)
                       .arg(display(elementName(element))));
    }
}

TensorPtr pictureTensor(const QString &path, const ImageSpec &spec, const ValueType &input)
{
    const PictureAxes axes = pictureAxesOf(input, spec);
    const QImage image = orRefuse(fittedPicture(path, spec, input));
    std::vector<double> values = normalised(image, axes, spec);
    if (isInteger(input.element))
        roundToIntegers(values, input.element);
    std::vector<int64_t> dims = axes.batch;
    dims.insert(dims.end(), {image.height(), image.width()});
    if (axes.channels)
        dims.insert(dims.end() - (axes.isChannelsLast ? 0 : 2), *axes.channels);
    const size_t rowSize = values.size();
    values.resize(rowSize * (axes.batch.empty() ? 1 : axes.batch[0]));
    for (size_t i = rowSize; i < values.size(); ++i)
        values[i] = values[i - rowSize];
    TensorPtr tensor = numericTensor(input.element, dims, values);
    if (!tensor)
        refuse(Tr::tr("A picture cannot become %1.").arg(display(elementName(input.element))));
    return tensor;
}

} // namespace

PictureAxes pictureAxesOf(const ValueType &input, const ImageSpec &spec)
{
    const Shape shape = input.shape.value_or(Shape{1, Dim(), Dim(), Dim()});
    const size_t rank = shape.size();
    const auto isSide = [](const Dim &dim) { return dim.number() > 1; };
    if (rank < 2 || rank > 4 || (rank == 2 && !std::ranges::all_of(shape, isSide)))
        refuse(Tr::tr("A picture needs an input with rows and columns, and at most 4 axes."));
    if (rank == 2)
        return {.height = shape[0].number(), .width = shape[1].number()};
    const auto mayBeChannels = [](const Dim &dim) { return dim == 1 || dim == 3 || dim == 4; };
    const Dim &first = shape[rank - 3];
    const Dim &last = shape[rank - 1];
    const bool isLast =
        spec.layout == ImageSpec::Layout::ByShape
            ? mayBeChannels(last) && (!mayBeChannels(first) || (rank == 3 && first == 1))
            : spec.layout == ImageSpec::Layout::Nhwc;
    const Dim &channels = isLast ? last : first;
    if (channels.number() && !mayBeChannels(channels))
        refuse(Tr::tr("A picture has 1, 3 or 4 channels, and the input takes %1.")
                   .arg(*channels.number()));
    const bool isGray = spec.channels == ImageSpec::Channels::Gray;
    return {std::vector<int64_t>(rank - 3, shape[0].number().value_or(1)),
            channels.number().value_or(isGray ? 1 : 3), isLast,
            shape[rank - (isLast ? 3 : 2)].number(), shape[rank - (isLast ? 2 : 1)].number()};
}

std::vector<double> perChannel(const std::vector<double> &numbers, int64_t channels,
                               const char *key)
{
    if (numbers.size() != 1 && std::ssize(numbers) != channels)
        refuse(Tr::tr("The input has %n channel(s), and %1 has %2 numbers.", nullptr, int(channels))
                   .arg(key)
                   .arg(numbers.size()));
    return numbers.size() == 1 ? std::vector(channels, numbers[0]) : numbers;
}

bool isPictureFile(const QString &path)
{
    static const QStringList suffixes{"bmp", "gif", "jpeg", "jpg",  "pbm", "pgm",
                                      "png", "ppm", "tif",  "tiff", "webp"};
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

Result<QImage> fittedPicture(const QString &path, const ImageSpec &spec, const ValueType &input)
{
    return unlessRefused([&] {
        const PictureAxes axes = pictureAxesOf(input, spec);
        return fitted(orRefuse(decodePicture(path, axes.channels == 4)), axes, spec.fit);
    });
}

Result<TensorPtr> readPicture(const QString &path, const ImageSpec &spec, const ValueType &input)
{
    return unlessRefused([&] { return pictureTensor(path, spec, input); });
}

} // namespace opmend
