#include "difference.h"

#include "core/io/elements.h"

#include <cmath>

namespace opmend {
namespace {

/// The largest magnitude, without the huge values that mask attention scores: beside those,
/// any error in the scores would vanish.
double scaleOf(const std::vector<double> &values)
{
    constexpr double maskLike = 5e3;
    double ordinary = 0;
    double largest = 0;
    bool hasHugePositive = false;
    for (const double value : values) {
        if (!std::isfinite(value))
            continue;
        largest = std::max(largest, std::abs(value));
        if (std::abs(value) < maskLike)
            ordinary = std::max(ordinary, std::abs(value));
        hasHugePositive = hasHugePositive || value >= maskLike;
    }
    return hasHugePositive ? largest : ordinary;
}

double elementError(double expected, double actual, double scale)
{
    if (expected == actual || (std::isnan(expected) && std::isnan(actual)))
        return 0;
    const double error = std::abs(expected - actual) / std::max({scale, std::abs(expected), 1e-30});
    return std::isfinite(error) ? error : INFINITY;
}

} // namespace

Difference differenceOf(const Tensor &expected, const Tensor &actual)
{
    const Elements want = readElements(expected).value_or(Elements());
    const Elements got = readElements(actual).value_or(Elements());
    const bool isText = want.type == ElementType::String;
    if (expected.dims != actual.dims || want.count != got.count
        || isText != (got.type == ElementType::String))
        return {INFINITY, Tr::tr("it is %1 instead of %2")
                              .arg(display(actual.type().text()), display(expected.type().text()))};
    if (isText)
        return {want.strings == got.strings ? 0 : INFINITY, Tr::tr("its strings differ"), true};

    const std::vector<double> values = want.reals();
    const double scale = scaleOf(values);
    const bool isExact = !isFloatingPoint(want.type) && !isFloatingPoint(got.type);
    Difference difference;
    size_t worst = 0;
    for (size_t i = 0; i < values.size(); ++i) {
        double error = 0;
        if (!isExact)
            error = elementError(values[i], got.real(i), scale);
        else if (want.integer(i) != got.integer(i))
            error = INFINITY;
        if (error > difference.error) {
            difference.error = error;
            worst = i;
        }
        difference.isInformative |=
            std::isfinite(values[i]) && (values.size() == 1 || values[i] != values[0]);
    }
    if (difference.error > 0)
        difference.description = Tr::tr("element %1 is %2 instead of %3")
                                     .arg(worst)
                                     .arg(got.text(worst), want.text(worst));
    return difference;
}

} // namespace opmend
