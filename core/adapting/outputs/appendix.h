// What `--append` is asked to add behind a model's output.
#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace opmend {

struct Appendix
{
    enum class Kind { Softmax, ArgMax, TopK, Nms };
    enum class Boxes {
        Centres,
        Corners,
        FirstCorners
    }; ///< The first and the last come with sizes.

    Kind kind = Kind::Softmax;
    QString output; ///< Empty if the model is to tell.
    bool keepsOutput = false;

    std::optional<int64_t> axis;
    int64_t k = 5;

    double overlap = 0.45;
    double leastScore = 0.25;
    int64_t mostBoxes = 100;
    bool ignoresClasses = false;
    /// What is left open here is recognised.
    std::optional<Boxes> boxes;
    std::optional<int64_t> classes;
    std::optional<bool> hasObjectness;
    std::optional<bool> hasBackground;
    std::optional<bool> usesPlugin;

    /// "topk:logits,k=5".
    static Result<Appendix> parse(const QString &text);
    static QStringList kindWords() { return {"softmax", "argmax", "topk", "nms"}; }
    static QStringList boxWords() { return {"xywh", "xyxy", "tlwh"}; }
};

} // namespace opmend
