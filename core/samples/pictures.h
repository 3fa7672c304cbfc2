// Turns a picture's file into a model's input.
#pragma once

#include "core/model/tensor.h"
#include "imagespec.h"

#include <QImage>

namespace opmend {

/// Where an input has its channels, rows and columns.
struct PictureAxes
{
    std::vector<int64_t> batch; ///< The sizes of the axes in front of those.
    std::optional<int64_t> channels;
    bool isChannelsLast = false;
    std::optional<int64_t> height;
    std::optional<int64_t> width;

    int64_t channelCount() const { return channels.value_or(1); }
};

/// These two refuse what does not fit a picture.
PictureAxes pictureAxesOf(const ValueType &input, const ImageSpec &spec);
/// A SPEC's numbers under `key`, with one for each channel.
std::vector<double> perChannel(const std::vector<double> &numbers, int64_t channels,
                               const char *key);

/// By its name.
bool isPictureFile(const QString &path);

/// Upright and at the size of the input. Where that is dynamic, the picture keeps its own.
Result<QImage> fittedPicture(const QString &path, const ImageSpec &spec, const ValueType &input);
/// A batch that is fixed above 1 gets the picture in every row.
Result<TensorPtr> readPicture(const QString &path, const ImageSpec &spec, const ValueType &input);

} // namespace opmend
