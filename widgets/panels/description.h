// The inspector's HTML for one place, or for the model when the place is empty.
#pragma once

#include "core/diagnosis/diagnosis.h"

namespace opmend {

/// Links are `node:ID`, `value:ID`, `graph:ID`, `cause:ID` and `tensor:ID`.
class Description
{
    Q_DECLARE_TR_FUNCTIONS(opmend::Description)

public:
    Description(const Diagnosis &diagnosis, Place place);

    /// In place of all the rest, where several nodes are selected.
    QString selection(const std::vector<NodeId> &nodes) const;
    QString heading() const;
    QString finding(const Finding &finding) const;
    QString tensor() const { return valueDetails() + causeDetails(); }
    /// Of the node or the model. With `hasForm`, only what the fields of a form do not show.
    QString details(bool hasForm) const;
    /// Markdown; empty unless the place is a node of ONNX's.
    QString documentation() const;

private:
    QString nodeLink(NodeId id) const;
    QString valueLink(ValueId id) const;
    QString valueSummary(ValueId id) const;
    QString attributeRows(bool hasForm) const;
    QString nodeDetails(bool hasForm) const;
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
