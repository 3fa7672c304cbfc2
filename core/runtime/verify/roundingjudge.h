// Tells a fault from rounding, where two runs are further apart than the tolerance.
#pragma once

#include "borrowedtensors.h"
#include "comparer.h"
#include "core/runtime/process/runner.h"

namespace opmend {

/// First each piece, which is what lies between watched tensors, runs on the original's values, so
/// that rounding cannot pile up. If all agree, the outputs may differ by as much as rounding noise
/// moves the original's own. The models for that are loaded only when they are needed.
class RoundingJudge
{
public:
    struct Run
    {
        const Tensors &inputs;
        const Tensors &expected;
        const Tensors &actual;
        const Differences &differences;
        std::chrono::milliseconds patience;
    };

    /// The models are those of `pair` with their probes.
    RoundingJudge(const ModelPair &pair, const Comparer &comparer, Model original, Model edited);

    /// The failure, if it is one. Anything else goes into the evidence.
    std::optional<Verification> judge(const Run &run, Evidence &evidence);

private:
    struct Variant
    {
        BorrowedTensors borrowed;
        Runner runner;
        std::optional<Result<>> loaded; ///< It loads while others run.

        bool isRunning = false;

        Variant(BorrowedTensors model, const Cancellation &cancellation);
    };

    using VariantPtr = std::unique_ptr<Variant>;

    std::optional<Verification> judgePieces(const Run &run, const Differences &pieces,
                                            Evidence &evidence);
    std::vector<size_t> outputExcesses(const Run &run) const;
    std::optional<Verification> judgeWhole(const Run &run, Evidence &evidence);
    /// How far noise moves each tensor. Stops once that explains all of the `excesses`.
    std::vector<double> noiseOf(Variant &noisy, const Run &run, const Differences &differences,
                                const std::vector<size_t> &excesses) const;
    double allowance(size_t index, double noise) const;
    static Result<> start(Variant &variant, const Run &run);
    Result<Differences> differencesOf(Variant &variant, const Run &run) const;
    VariantPtr variant(const Model &model, const Tensors *borrowedTypes) const;
    Model noisyOriginal() const;
    bool isTieOfLevels(size_t index, const Difference &difference) const;
    bool isExcusedByAnyNoise(size_t index) const;
    /// Among the original's nodes from the watched tensors before this one up to it.
    bool pieceHolds(size_t index, const std::function<bool(const Node &)> &isSought) const;

    const ModelPair &m_pair;
    const Comparer &m_comparer;
    Model m_original;
    Model m_edited;
    VariantPtr m_pieces;
    VariantPtr m_noisyPieces;
    VariantPtr m_noisyWhole;
};

} // namespace opmend
