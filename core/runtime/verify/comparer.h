// Collects the comparisons of one verification and draws the conclusion.
#pragma once

#include "verification.h"

namespace opmend {

class Comparer
{
public:
    Comparer(const Model &original, const Model &edited, const Analysis &analysis, double tolerance,
             const std::set<NodeId> &sharedDraws = {});

    /// In running order, so that the first difference is the cause of the others.
    void compare(const Tensors &expected, const Tensors &actual);
    void countAsOutput(const std::string &name) { m_outputs.insert(name); }
    void fail(const QString &reason);
    bool hasFailed() const { return m_result.status == Verification::Status::Failed; }
    int runs() const { return m_runs; }

    Verification conclusion() const;

private:
    void compareOne(const std::string &name, ValueId value, const Tensor &expected,
                    const Tensors &actual);

    const Model &m_edited;
    double m_tolerance;
    std::map<std::string, std::pair<size_t, ValueId>> m_order;
    std::set<std::string> m_random;
    std::set<std::string> m_drawn; ///< Random, but read by nothing in the edited model.
    std::set<std::string> m_compared;
    std::set<std::string> m_outputs;
    bool m_hasInformativeOutput = false;
    int m_runs = 0;
    Verification m_result;
};

} // namespace opmend
