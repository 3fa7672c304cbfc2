// The inspector's HTML for one place, or for the model when the place is empty.
#pragma once

#include "core/diagnosis/diagnosis.h"

namespace opmend {

/// Links are `node:ID`, `value:ID`, `graph:ID`, `cause:ID`, `shape:ID`, `tensor:ID` and `edit:ID`.
class Description
{
    Q_DECLARE_TR_FUNCTIONS(opmend::Description)

public:
    Description(const Diagnosis &diagnosis, Place place);

    /// In place of all the rest, where several nodes are selected.
    QString selection(const std::vector<NodeId> &nodes) const;
    QString heading() const;
    QString finding(const Finding &finding) const;
    QString details() const;
    /// Markdown; empty unless the place is a node of ONNX's.
    QString documentation() const;

private:
    QString nodeLink(NodeId id) const;
    QString valueLink(ValueId id) const;
    QString valueSummary(ValueId id) const;
    QString nodeDetails() const;
    QString valueDetails() const;
    QString causeDetails() const;
    QString modelDetails() const;
    QString targetDetails() const;

    const Diagnosis &m_diagnosis;
    const Model &m_model;
    const Analysis &m_analysis;
    Place m_place;
};

} // namespace opmend
