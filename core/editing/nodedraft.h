// A node while it is edited in a form, and the choices that the form offers.
#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/model/command.h"
#include "core/ops/operators.h"

namespace opmend {

/// A node as a form shows it.
struct NodeDraft
{
    QString op; ///< With its domain, unless that is the standard one.
    QString name;
    QStringList inputs; ///< A tensor's name, "=" and a literal, or nothing.
    QMap<QString, QString> attributes;
    int outputs = 1;

    static NodeDraft of(const Model &model, NodeId id);
    /// Carries inputs and attributes across by their names, from one to the other if need be.
    NodeDraft withOperator(const QString &other, const Model &model, GraphId graph) const;
    /// With the values of the node's short constants in place of their names.
    NodeDraft withConstantsSpelled(const Model &model, NodeId id) const;

    /// The options of a command that turn `base` into this draft.
    QMap<QString, QString> changesFrom(const NodeDraft &base) const;
    void adopt(const QMap<QString, QString> &changes);
};

/// A node without anything but the operator and domain of "com.microsoft.Gelu".
Node nodeOfOperator(const QString &op);
/// As a graph's imports have it; null for a custom operator.
const OperatorInfo *operatorIn(const Model &model, GraphId graph, const QString &op);

struct Candidate
{
    QString op;
    std::optional<Verdict> verdict; ///< Of the operator as such; nothing where nobody is asked.
    QString reason;
};

/// ONNX's operators, and those that the model or the target knows.
std::vector<Candidate> candidateOperators(const Diagnosis &diagnosis, GraphId graph);
/// The names of the tensors that a node of this graph can read.
QStringList readableNames(const Model &model, GraphId graph);
/// The names of these tensors, of those a few steps before them, and of what else their readers
/// read.
QStringList nearbyNames(const Model &model, std::vector<ValueId> values);
/// The words that an attribute's description offers as its values.
QStringList choicesFor(const OperatorInfo::Parameter &attribute);

} // namespace opmend
