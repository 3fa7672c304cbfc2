// Makes up inputs to run a model on.
#pragma once

#include "core/analysis/analysis.h"
#include "core/runtime/process/runner.h"

namespace opmend {

/// What the user says of the inputs to run a model on.
struct InputOptions
{
    Tensors tensors;
    DimSizes dims;
    std::map<std::string, std::vector<int64_t>> shapes;
};

/// Fails on a name that the model lacks and on a tensor that does not fit its input.
Result<> checkInputOptions(const InputOptions &options, const std::vector<Model> &models);

/// Seeded inputs that exercise a model: both signs, the full range of indices, masks that are
/// mostly ones, and a different size for each dynamic dimension.
class InputMaker
{
public:
    /// Attempts go from small, distinct sizes to the large and equal ones that some models need.
    static constexpr int attempts = 8;

    /// Dimensions that `other` fixes, for an input of the same name, get that size.
    InputMaker(const Model &model, const Analysis &analysis, InputOptions options,
               const Model *other = nullptr);

    Result<Tensors> make(int attempt) const;
    /// The sizes that these inputs give to the model's dynamic dimensions.
    DimSizes sizesOf(const Tensors &inputs) const;

private:
    struct Input
    {
        std::string name;
        ValueId value;
        ValueType type;
    };

    DimSizes chooseSizes(int attempt) const;
    TensorPtr fill(const Input &input, const std::vector<int64_t> &dims, const DimSizes &sizes,
                   int attempt) const;

    const Model &m_model;
    const Analysis &m_analysis;
    InputOptions m_options;
    std::vector<Input> m_inputs;
};

/// The inputs that `model` requires, converted to its element types.
Result<Tensors> fitInputs(const Tensors &inputs, const Model &model);

} // namespace opmend
