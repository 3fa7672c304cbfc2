#include "signals.h"

#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"

#include <cmath>
#include <numbers>

namespace opmend {
namespace {

/// What the real (0) or imaginary (1) part of an input gives to that of an output, when it is
/// turned by `turns / length` of a circle.
double rotationWeight(int64_t turns, int64_t length, int64_t from, int64_t to)
{
    const double angle = 2 * std::numbers::pi * double(turns % length) / double(length);
    if (from == to)
        return std::cos(angle);
    // Rounding would give a phase to what is real.
    if (2 * turns % length == 0)
        return 0;
    return from == 0 ? std::sin(angle) : -std::sin(angle);
}

struct FourierForm
{
    int64_t length = 0;
    bool isInverse = false;
    bool isOneSided = false;

    bool givesReals() const { return isInverse && isOneSided; }
    int64_t outputs() const { return isOneSided && !isInverse ? length / 2 + 1 : length; }

    /// An input beyond the length is cut off, and one of half a spectrum stands for its mirror too.
    double scaleOf(int64_t input) const
    {
        if (input >= (givesReals() ? length / 2 + 1 : length))
            return 0;
        const bool hasMirror = givesReals() && input > 0 && 2 * input < length;
        return isInverse ? (hasMirror ? 2 : 1) / double(length) : 1;
    }
};

Values fourierByMatMul(Builder &b, const Node &node)
{
    const int64_t last = b.rank(node.input(0)) - 1;
    const int64_t given = node.input(2) ? b.firstInteger(node.input(2)) : -2;
    const int64_t axis =
        b.axis(node.input(0), b.sourceOpset < 20 ? node.integer("axis", 1) : given);
    if (axis == last)
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    FourierForm form{b.size(node.input(0), axis), node.integer("inverse", 0) != 0,
                     node.integer("onesided", 0) != 0};
    if (node.input(1) || form.givesReals())
        form.length = node.input(1) ? b.firstInteger(node.input(1)) : 2 * (form.length - 1);
    Ints swap = firstIntegers(last + 1);
    std::swap(swap[axis], swap[last - 1]);
    ValueId x = b.transpose(node.input(0), swap);
    const int64_t read = form.givesReals() ? form.length / 2 + 1 : form.length;
    if (b.size(x, last - 1) > read)
        x = b.slice(x, last - 1, 0, read);

    const Ints sizes{b.size(x, last - 1), b.size(x, last), form.outputs(),
                     form.givesReals() ? 1 : 2};
    std::vector<double> matrix(tableSize(sizes));
    const int64_t columns = sizes[2] * sizes[3];
    for (int64_t i = 0; i < std::ssize(matrix); ++i) {
        const int64_t input = i / columns / sizes[1];
        const int64_t turns = input * (i % columns / sizes[3]) * (form.isInverse ? 1 : -1);
        matrix[i] = form.scaleOf(input)
                    * rotationWeight(turns, form.length, i / columns % sizes[1], i % sizes[3]);
    }
    const auto endingIn = [&](Ints tail) {
        tail.insert(tail.begin(), last - 1, 0);
        return tail;
    };
    const int64_t rows = sizes[0] * sizes[1];
    const ValueId product = b.op("MatMul", {b.reshape(x, endingIn({rows})),
                                            b.constant(b.element(x), {rows, columns}, matrix)});
    return {b.transpose(b.reshape(product, endingIn({sizes[2], sizes[3]})), swap)};
}

Values shortTimeFourierByConv(Builder &b, const Node &node)
{
    const ValueId window = node.input(2);
    const ValueId signal = b.rank(node.input(0)) == 2 ? b.unsqueeze(node.input(0), {1})
                                                      : b.transpose(node.input(0), {0, 2, 1});
    const int64_t length = window ? b.size(window, 0) : b.firstInteger(node.input(3));
    const int64_t bins = node.integer("onesided", 1) != 0 ? length / 2 + 1 : length;
    const int64_t parts = b.size(signal, 1);
    const Ints dims{2 * bins, parts, length};
    std::vector<double> kernels(tableSize(dims));
    const bool isFixed = isKnownConstant(b, window);
    const std::vector<double> taper =
        isFixed ? b.weights(window).reals() : std::vector(length, 1.0);
    for (int64_t i = 0; i < std::ssize(kernels); ++i) {
        const int64_t output = i / length / parts;
        kernels[i] =
            taper[i % length]
            * rotationWeight(-(output / 2) * (i % length), length, i / length % parts, output % 2);
    }
    const ValueId weights =
        b.mul(b.constant(b.element(signal), dims, kernels), isFixed ? ValueId() : window);
    const ValueId spectra =
        b.op("Conv", {signal, weights},
             {{"kernel_shape", Ints{length}}, {"strides", Ints{b.firstInteger(node.input(1))}}});
    return {b.reshape(b.transpose(spectra, {0, 2, 1}), {0, 0, bins, 2})};
}

} // namespace

Rules signalDecompositions()
{
    return {
        decomposition("decompose-dft", {"DFT"}, fourierByMatMul),
        decomposition("decompose-stft", {"STFT"}, shortTimeFourierByConv),
    };
}

} // namespace opmend
