// Tells how closely a tensor of the original can be reproduced.
#pragma once

#include "verification.h"

namespace opmend {

class Yardstick
{
public:
    /// The results of `sharedDraws` are the same in every model that is run.
    Yardstick(const Model &model, const Analysis &analysis, const VerificationOptions &options,
              const std::vector<ValueId> &sharedDraws = {});

    /// Whether two runs of the original on the same inputs can differ in it.
    bool isRandom(ValueId id) const;
    double toleranceOf(ValueId id) const;
    /// Above 0 after an activation that saturates.
    double leastScaleOf(ValueId id) const;

private:
    void findRandomNodes(const std::vector<ValueId> &sharedDraws);
    void findHalves();

    const Model &m_model;
    const Analysis &m_analysis;
    const VerificationOptions &m_options;
    std::set<NodeId> m_random;
    std::set<NodeId> m_afterHalves;
    bool m_hasHalves = false;
    bool m_hasInnerHalves = false;
};

} // namespace opmend
