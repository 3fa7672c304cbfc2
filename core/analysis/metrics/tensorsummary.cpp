#include "tensorsummary.h"

#include "core/io/elements.h"

namespace opmend {
namespace {

template<typename Visit>
Result<> forEachPiece(const TensorReader &reader, const Cancellation &cancellation,
                      const Visit &visit)
{
    constexpr size_t pieceSize = 1 << 16;
    for (size_t first = 0; first < size_t(*reader.tensor().count()) && !cancellation.isRequested();
         first += pieceSize) {
        const Result<Elements> piece = reader.read(first, pieceSize);
        if (!piece)
            return failure(piece.error());
        visit(piece->reals());
    }
    return {};
}

} // namespace

Result<TensorSummary> summarise(const TensorPtr &tensor, int bins, const Cancellation &cancellation)
{
    if (const Result<> sound = checkTensorSize(*tensor); !sound)
        return failure(sound.error());
    const TensorReader reader(tensor);
    TensorSummary summary{*tensor->count()};
    // Sums are taken around the first value, so that a large mean does not drown the deviation.
    double origin = NAN;
    double sum = 0;
    double squares = 0;
    Result<> read = forEachPiece(reader, cancellation, [&](const std::vector<double> &values) {
        for (const double value : values) {
            if (!std::isfinite(value)) {
                if (std::isnan(value))
                    ++summary.nans;
                else
                    ++summary.infinities;
                continue;
            }
            if (std::isnan(origin))
                origin = summary.minimum = summary.maximum = value;
            summary.zeros += value == 0;
            summary.minimum = std::min(summary.minimum, value);
            summary.maximum = std::max(summary.maximum, value);
            sum += value - origin;
            squares += (value - origin) * (value - origin);
        }
    });
    if (!read || std::isnan(origin))
        return read.map([&] { return summary; });

    const double shift = sum / double(summary.finiteCount());
    summary.mean = origin + shift;
    summary.deviation =
        std::sqrt(std::max(squares / double(summary.finiteCount()) - shift * shift, 0.0));
    const double halfSpan = summary.maximum / 2 - summary.minimum / 2;
    if (bins > 0 && halfSpan > 0) {
        summary.histogram.resize(bins);
        read = forEachPiece(reader, cancellation, [&](const std::vector<double> &values) {
            for (const double value : values) {
                if (!std::isfinite(value))
                    continue;
                const double share = (value / 2 - summary.minimum / 2) / halfSpan;
                ++summary.histogram[std::min(int(share * bins), bins - 1)];
            }
        });
    }
    return read.map([&] { return summary; });
}

} // namespace opmend
