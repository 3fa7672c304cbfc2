// How a picture becomes a model's input.
#pragma once

#include "core/base/result.h"

namespace opmend {

/// Each element is (pixel × scale − mean) / deviation, with pixels from 0 to 255.
struct ImageSpec
{
    enum class Channels { Rgb, Bgr, Gray };
    enum class Fit { Stretch, Letterbox, Crop };
    enum class Layout { ByShape, Nchw, Nhwc };

    static constexpr int letterboxGrey = 114;

    Channels channels = Channels::Rgb;
    Fit fit = Fit::Stretch;
    Layout layout = Layout::ByShape;
    /// One number, or one for each channel in the model's order.
    std::vector<double> scale{1};
    std::vector<double> mean{0};
    std::vector<double> deviation{1};

    /// "bgr,scale=1/255,mean=0.5,std=0.5/0.5/0.5,letterbox".
    static Result<ImageSpec> parse(const QString &text);
    /// From `input_parameters`, for the first input that is a picture. Nothing if none is.
    static Result<std::optional<ImageSpec>> ofHorizonConfig(const QString &config);

    bool normalises() const;
    /// What `parse` reads.
    QString text() const;
    static QString numbersText(const std::vector<double> &numbers);
    static QStringList channelWords() { return {"rgb", "bgr", "gray"}; }
    static QStringList fitWords() { return {"stretch", "letterbox", "crop"}; }
    static QStringList layoutWords() { return {"", "nchw", "nhwc"}; }
};

} // namespace opmend
