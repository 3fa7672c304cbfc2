// Describes a node by conditions of the profiles' language, to compare nodes and to write rules.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

struct Trait
{
    enum class Level {
        Broad,  ///< Such as "has a dilation". The best for a rule.
        Exact,  ///< Such as its value.
        Detail, ///< Sizes and factors, in which layers that are alike still differ.
    };

    QString condition; ///< It holds for the node.
    QString aspect;    ///< Equal for traits that tend to change together, such as all types.
    Code code = Code::FormUnsupported; ///< Of a refusal for this trait.
    Level level = Level::Broad;
};

struct Form
{
    std::string op; ///< With its domain.
    std::vector<Trait> traits;
    QString kind;           ///< Equal for nodes that differ only in details.
    QString identity;       ///< With the details.
    bool isDynamic = false; ///< A size of an input, or a value, follows from dynamic dimensions.
    std::vector<int64_t> longestAxes; ///< Of each input; 0 where that is not known.
    int64_t bulk = 0;                 ///< The elements of its tensors, as far as they are known.

    bool has(const Trait &trait) const;
    /// Of all traits but the details.
    QString condition() const;
};

Form formOf(const Model &model, const Analysis &analysis, NodeId id);

} // namespace opmend
