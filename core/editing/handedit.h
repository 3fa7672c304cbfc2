// What every edit by hand works through, and the tidying that follows it.
#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/names.h"
#include "core/base/refusal.h"
#include "core/model/command.h"
#include "core/model/edit.h"

namespace opmend {

/// One edit that the user has spelled out. It may leave the model invalid, but not with a stale
/// shape or out of order. What cannot be done throws a Refusal.
class HandEdit
{
public:
    HandEdit(const Model &model, const Command &command);

    const Command &command() const { return m_command; }
    const Model &before() const { return m_before; }
    const Model &model() const { return m_edit.model(); }
    Transaction *operator->() { return &m_edit; }
    /// Of the model before the edit.
    const Analysis &analysis();

    NodeId node() const;
    ValueId value(size_t index = 0) const;
    QString nameOf(ValueId id) const { return display(model().value(id).name); }
    /// One node's label, or how many there are.
    Phrase nodesLabel() const;
    /// The tensor that a name means inside a graph; empty if there is none.
    ValueId visible(GraphId graph, const QString &name);
    void expectVisible(ValueId id, GraphId graph) const;
    void expectFreeName(const QString &name);

    ValueId addValue(GraphId graph, const std::string &wanted);
    /// An initializer or, where its graph cannot have one, a Constant node.
    void defineConstant(ValueId id, const TensorPtr &tensor);
    /// Leaves a tensor without its producer, initializer or input.
    void undefine(ValueId id);
    void importDomainOf(const Node &node, GraphId graph);
    /// Makes what read `former` read `heir`, apart from what `heir` is computed from.
    void substitute(ValueId former, ValueId heir);
    /// For a change of type or contents that touches no node.
    void markChanged(ValueId id) { m_changed.push_back(id); }
    void note(const QString &text) { m_notes += text; }

    Edit finish(const Phrase &label) &&;

private:
    const NameIndex &names();

    const Command &m_command;
    Model m_before;
    Transaction m_edit;
    std::optional<Analysis> m_analysis;
    std::optional<NameIndex> m_names;
    Values m_changed;
    QStringList m_notes;
};

/// `change` returns the label of its step.
Result<Edit> applyHandEdit(const Model &model, const Command &command,
                           Phrase (*change)(HandEdit &));

} // namespace opmend
