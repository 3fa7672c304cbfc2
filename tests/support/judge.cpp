#include "judge.h"

#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/runtime/inputs/testinputs.h"
#include "core/runtime/process/runner.h"
#include "support.h"

#include <random>

namespace opmend {
namespace {

Tensors judgesInputs(const Model &model, std::mt19937 &random)
{
    Tensors inputs;
    DimSizes sizes;
    for (const Declaration &input : requiredInputs(model)) {
        std::vector<int64_t> dims;
        size_t count = 1;
        for (const Dim &dim : input.type.shape.value_or(Shape())) {
            dims.push_back(dim.number()
                               ? *dim.number()
                               : sizes.try_emplace(dim.name(), random() % 4).first->second);
            count *= dims.back();
        }
        std::vector<double> values(count);
        std::ranges::generate(values, [&] {
            return isFloatingPoint(input.type.element) ? double(random() % 33) / 4 - 4
                                                       : double(random() % 2);
        });
        if (const TensorPtr tensor = numericTensor(input.type.element, dims, values))
            inputs[model.value(input.value).name] = tensor;
    }
    return inputs;
}

bool areClose(const Tensor &expected, const Tensor &actual)
{
    const std::vector<double> wanted = must(readElements(expected)).reals();
    double scale = 1;
    for (const double value : wanted)
        scale = std::isfinite(value) ? std::max(scale, std::abs(value)) : scale;
    const double limit = scale * (elementBits(expected.element) > 16 ? 1e-3 : 5e-2);
    return expected.dims == actual.dims
           && std::ranges::equal(
               wanted, must(readElements(actual)).reals(), [&](double a, double b) {
                   return a == b || (std::isnan(a) && std::isnan(b)) || std::abs(a - b) <= limit;
               });
}

} // namespace

QString judgedDifference(const Model &original, const Model &edited, uint32_t seed)
{
    Runner before;
    Runner after;
    if (!before.load(original))
        return {};
    if (const Result<> loaded = after.load(edited); !loaded)
        return loaded.error().kind == Error::Kind::Refused ? loaded.error().message : QString();
    std::mt19937 random(seed);
    for (int round = 0; round < 12; ++round) {
        const Tensors inputs = judgesInputs(original, random);
        const Result<Tensors> expected = before.run(inputs);
        const Result<Tensors> fitted = fitInputs(inputs, edited);
        if (!expected || !fitted)
            continue;
        const QDeadlineTimer deadline(std::chrono::seconds(10));
        const Result<Tensors> actual = after.run(*fitted, deadline);
        if (!actual)
            return deadline.hasExpired() ? judgedEndless : actual.error().message;
        for (const auto &[name, tensor] : *expected) {
            if (!actual->contains(name) || !areClose(*tensor, *actual->at(name)))
                return display(name + " differs, as " + tensor->type().text());
        }
    }
    return {};
}

} // namespace opmend
