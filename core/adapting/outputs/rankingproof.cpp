#include "rankingproof.h"

#include "core/adapting/reference.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/runtime/probes/probes.h"
#include "core/runtime/verify/difference.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace opmend {

namespace {

/// Applies `change` to each run of numbers along an axis, which becomes `length` long.
Numbers alongAxis(const Numbers &x, int64_t axis, int64_t length,
                  const std::function<std::vector<double>(const std::vector<double> &)> &change)
{
    const auto product = [](auto begin, auto end) {
        return std::accumulate(begin, end, int64_t(1), std::multiplies());
    };
    const int64_t outer = product(x.dims.begin(), x.dims.begin() + axis);
    const int64_t inner = product(x.dims.begin() + axis + 1, x.dims.end());
    Numbers result{x.dims, std::vector<double>(outer * length * inner)};
    result.dims[axis] = length;
    std::vector<double> lane(x.dims[axis]);
    for (int64_t n = 0; n < outer * inner && !lane.empty(); ++n) {
        for (int64_t i = 0; i < std::ssize(lane); ++i)
            lane[i] = x.values[(n / inner * std::ssize(lane) + i) * inner + n % inner];
        const std::vector<double> changed = change(lane);
        for (int64_t i = 0; i < length; ++i)
            result.values[(n / inner * length + i) * inner + n % inner] = changed[i];
    }
    return result;
}

std::vector<double> softmaxOf(std::vector<double> lane)
{
    const double highest = std::ranges::max(lane);
    double sum = 0;
    for (double &each : lane)
        sum += each = std::exp(each - highest);
    for (double &each : lane)
        each /= sum;
    return lane;
}

/// Of equal numbers the first wins, as ONNX has it.
std::vector<double> placesByRank(const std::vector<double> &lane)
{
    std::vector<double> places(lane.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater(), [&](double i) { return lane[size_t(i)]; });
    return places;
}

std::vector<double> descending(std::vector<double> lane)
{
    std::ranges::stable_sort(lane, std::greater());
    return lane;
}

std::vector<TensorPtr> expectedRanking(const TensorPtr &source, int64_t axis,
                                       const Appendix &appendix)
{
    const Numbers x = Numbers::of(source);
    if (appendix.kind == Appendix::Kind::Softmax)
        return {alongAxis(x, axis, x.dims[axis], softmaxOf).toTensor(source->element)};
    if (appendix.kind == Appendix::Kind::TopK)
        return {alongAxis(x, axis, appendix.k, descending).toTensor(source->element),
                alongAxis(x, axis, appendix.k, placesByRank).toTensor(ElementType::Int64)};
    Numbers best = alongAxis(x, axis, 1, placesByRank);
    best.dims.erase(best.dims.begin() + axis);
    return {best.toTensor(ElementType::Int64)};
}

} // namespace

Verification RankingProof::operator()(const Model &result, const VerificationOptions &options) const
{
    Comparisons comparisons(options);
    return comparisons.conclude([&] {
        Runner runner(options.cancellation);
        comparisons.load(runner, Probes{.values = {{source}}}.attachedTo(result), false);
        int runs = 0;
        runOnTestInputs(
            runner, result, options.inputs, [&](const Tensors &, const Tensors &outputs) {
                const TensorPtr &scores = outputs.at(result.value(source).name);
                if (holdsNaN(*scores))
                    return;
                const std::vector<TensorPtr> expected = expectedRanking(scores, axis, appendix);
                for (size_t i = 0; i < results.size(); ++i) {
                    const std::string &name = result.value(results[i]).name;
                    comparisons.expect(display(name), expected[i], outputs.at(name));
                }
                ++runs;
            });
        if (runs == 0)
            refuse(Tr::tr("The output holds NaN on the test inputs."));
        return Tr::tr(
            "in %n run(s), the new outputs equal a separate computation from the old one.", nullptr,
            runs);
    });
}

} // namespace opmend
