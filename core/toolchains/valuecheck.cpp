#include "valuecheck.h"

#include "core/io/elements.h"

#include <cmath>
#include <random>

namespace opmend {
namespace {

/// Both as shares: of each input element, and of an output's norm.
struct Precision
{
    double step = 0;
    double tolerance = 0;
};

constexpr Precision fine{1e-6, 2e-3};
constexpr Precision coarse{1e-3, 5e-2};

std::vector<double> realsOf(const Tensor &tensor)
{
    const Result<Elements> elements = readElements(tensor);
    return elements && tensor.element != ElementType::String ? elements->reals()
                                                             : std::vector<double>();
}

/// Flat, since OpenCV 4 and the NPUs keep the order of the elements but not the rank.
double relativeError(const std::vector<double> &expected, const std::vector<double> &actual,
                     double largest)
{
    if (expected.size() != actual.size())
        return INFINITY;
    double error = 0;
    double scale = 0;
    for (size_t i = 0; i < expected.size(); ++i) {
        // The huge numbers of a mask would hide all others, and only their sign matters.
        if (std::abs(expected[i]) >= largest) {
            if (!(actual[i] * std::copysign(1, expected[i]) >= largest / 10))
                return INFINITY;
        } else if (!std::isnan(expected[i])) {
            error += std::pow(actual[i] - expected[i], 2);
            scale += std::pow(expected[i], 2);
        }
    }
    constexpr double leastNorm = 1e-4;
    return std::isnan(error) ? INFINITY : std::sqrt(error) / std::max(std::sqrt(scale), leastNorm);
}

Tensors nudged(Tensors inputs, double step, unsigned seed)
{
    std::mt19937 random(seed);
    for (auto &[name, tensor] : inputs) {
        if (!isFloatingPoint(tensor->element))
            continue;
        std::vector<double> values = realsOf(*tensor);
        for (double &value : values)
            value *= std::normal_distribution(1.0, step)(random);
        if (TensorPtr moved = numericTensor(tensor->element, tensor->dims, values))
            tensor = std::move(moved);
    }
    return inputs;
}

bool roundsCoarsely(const Model &model, const Tensors &inputs)
{
    const auto isNarrow = [](const TensorPtr &tensor) {
        return tensor && isFloatingPoint(tensor->element) && elementBits(tensor->element) <= 16;
    };
    return std::ranges::any_of(inputs, isNarrow, &Tensors::value_type::second)
           || std::ranges::any_of(model.allValues(),
                                  [&](ValueId id) { return isNarrow(model.value(id).initializer); })
           || std::ranges::any_of(model.allNodes(), [&](NodeId id) {
                  const std::string &op = model.node(id).op;
                  return op.find("Quantize") != std::string::npos || op.starts_with("QLinear");
              });
}

} // namespace

void checkValues(Answer &answer, const Model &model, const Tensors &inputs, const Tensors &values,
                 bool isFloat16, Runner &runner)
{
    const Result<Tensors> reference = runner.load(model).and_then([&] { return runner.run(inputs); });
    if (!reference)
        return;
    const Precision precision = isFloat16 || roundsCoarsely(model, inputs) ? coarse : fine;
    const double largest = isFloat16 ? 6e4 : 1e30;
    for (const auto &[name, actual] : values) {
        if (!reference->contains(name))
            continue;
        const Tensor &wanted = *reference->at(name);
        const std::vector<double> expected = realsOf(wanted);
        const double error = relativeError(expected, realsOf(*actual), largest);
        const auto isUnsteady = [&, &output = name](unsigned seed) {
            const Result<Tensors> moved = runner.run(nudged(inputs, precision.step, seed));
            return !moved
                   || relativeError(expected, realsOf(*moved->at(output)), largest)
                          > std::min(error, 1.0) / 8;
        };
        if (error > precision.tolerance && std::ranges::any_of(std::array{1U, 2U, 3U}, isUnsteady))
            continue;
        answer.hasComparedValues = true;
        if (error <= precision.tolerance)
            continue;
        answer.status = Answer::Status::WrongResult;
        answer.wrongOutput = name;
        if (wanted.count() != actual->count())
            answer.complaint = Tr::tr("“%1” is %2 in place of %3.")
                                   .arg(display(name), display(actual->type().text()),
                                        display(wanted.type().text()));
        else
            answer.complaint = Tr::tr("“%1” differs from ONNX Runtime's by %2 of its norm.")
                                   .arg(display(name), QString::number(error, 'g', 2));
        return;
    }
}

} // namespace opmend
