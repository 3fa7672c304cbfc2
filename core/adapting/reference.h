// Holds what a model computes against numbers that were worked out without it.
#pragma once

#include "core/runtime/process/runner.h"
#include "core/runtime/verify/verification.h"

#include <functional>
#include <optional>

namespace opmend {

/// A tensor's elements as doubles. It refuses what cannot be read.
struct Numbers
{
    std::vector<int64_t> dims;
    std::vector<double> values;

    static Numbers of(const TensorPtr &tensor);
    TensorPtr toTensor(ElementType element) const;
};

/// The comparisons of one proof. The first that fails ends it.
class Comparisons
{
public:
    explicit Comparisons(const VerificationOptions &options);

    /// Refuses if the runtime cannot load it, and fails the proof if `isResult`.
    void load(Runner &runner, const Model &model, bool isResult);
    /// Fails the proof if it does not run.
    Tensors runResult(Runner &runner, const Tensors &inputs);
    void expect(const QString &what, const TensorPtr &expected, const TensorPtr &actual);
    [[noreturn]] void fail(const QString &reason);
    void setTolerance(double tolerance);
    /// For the message of a failure.
    void setOccasion(const QString &text) { m_occasion = text; }

    /// `work` makes the comparisons and says what they were. Its refusal skips the proof.
    Verification conclude(const std::function<QString()> &work);

private:
    std::optional<double> m_givenTolerance;
    std::optional<double> m_tolerance;
    QString m_occasion;
    Verification m_result;
};

/// Runs a model on the user's samples, or on made-up inputs at a few sizes. Refuses if it takes
/// none.
void runOnTestInputs(Runner &runner, const Model &model, const InputOptions &options,
                     const std::function<void(const Tensors &inputs, const Tensors &outputs)> &use);
/// The model with these values of its main graph as its only outputs.
Model cutDownTo(const Model &model, const std::vector<ValueId> &outputs,
                const std::vector<ValueId> &inputs = {});
/// With no MatMulNBits rounding its input, which would amplify every other rounding.
Model atFullAccuracy(const Model &model);
/// The worse of two, with both reasons if they have passed.
Verification bothOf(const Verification &first, const Verification &second);

} // namespace opmend
