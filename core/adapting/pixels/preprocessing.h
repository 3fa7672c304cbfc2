// Makes a model's input take the bytes of a picture.
#pragma once

#include "core/model/edit.h"
#include "core/samples/imagespec.h"

namespace opmend {

struct Preprocessing
{
    std::string input;
    ImageSpec wanted; ///< By the model.
    /// What the caller will feed. Without it: RGB, or gray for a model of one channel.
    std::optional<ImageSpec::Channels> source;

    /// "images=bgr,scale=1/255,from=bgr". The name may itself hold “=” if `model` has that input.
    static Result<Preprocessing> parse(const QString &text, const Model *model = nullptr);
};

/// The input keeps its name, and becomes uint8 with the channels last.
Result<Edit> bakePreprocessing(const Model &model, const Preprocessing &preprocessing);

} // namespace opmend
