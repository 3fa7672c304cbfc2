// A model, or a piece of one, with all that it takes to ask a toolchain about it.
#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/runtime/process/tensors.h"
#include "traits.h"

namespace opmend {

/// Copies share the forms that have been worked out, so one thread must use them all.
class Specimen
{
public:
    Specimen(const Model &model, const ProfilePtr &target, Tensors inputs = {});

    const Model &model() const { return m_diagnosis->model; }
    const Diagnosis &diagnosis() const { return *m_diagnosis; }
    const Tensors &inputs() const { return m_inputs; }
    void setInputs(Tensors inputs) { m_inputs = std::move(inputs); }

    /// The nodes of the main graph that are left when constants are folded, in running order.
    const std::vector<NodeId> &steps() const { return m_steps; }
    /// The step that holds a node or, for one that can be folded, the first that depends on it.
    NodeId stepFor(NodeId id) const;
    /// Whether a node of any graph is left when constants are folded.
    bool isComputedAtRunTime(NodeId id) const;
    const Form &form(NodeId id) const;

private:
    DiagnosisPtr m_diagnosis;
    Tensors m_inputs;
    std::vector<NodeId> m_steps;
    std::shared_ptr<std::map<NodeId, Form>> m_forms;
};

} // namespace opmend
