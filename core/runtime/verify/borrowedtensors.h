// Feeds an edited model some tensors of the original's run, so that the two can be compared.
#pragma once

#include "core/analysis/analysis.h"
#include "core/runtime/process/runner.h"

namespace opmend {

/// Tensors that the edited model takes from the original's run, because two runs could not agree
/// on what follows them: random draws, and what is about to be rounded to a coarse step.
class BorrowedTensors
{
public:
    BorrowedTensors(const Model &original, const Model &edited, const Analysis &analysis,
                    bool includesRounding);

    static bool rounds(const Node &node);

    /// The edited model, with an input for each.
    const Model &model() const { return m_model; }
    /// They must be watched in both models.
    const std::vector<ValueId> &values() const { return m_values; }
    const std::set<NodeId> &sharedDraws() const { return m_draws; }
    /// `inputs` and, from the original's results, the new ones.
    Tensors completed(Tensors inputs, const Tensors &expected) const;

private:
    Model m_model;
    std::vector<ValueId> m_values;
    std::map<std::string, std::string> m_inputNames;
    std::set<NodeId> m_draws;
};

} // namespace opmend
