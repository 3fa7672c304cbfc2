// Puts the graph of a parsed text into the model.
#pragma once

#include "handedit.h"
#include "matching.h"
#include "textprinter.h"

namespace opmend {

/// A node or tensor that the text shows as it was stays the very one, with all that the text leaves
/// out.
class Graft
{
public:
    Graft(HandEdit &edit, const Model &text, GraphId graph);

    /// The text was written for `pattern`, and replaces this occurrence of it.
    void replace(const std::vector<NodeId> &pattern, const Match &match);
    /// Inputs, outputs and initializers too.
    void replaceGraph();
    /// Beside what is there. A name that the graph lacks is connected to `fallback`, or left open.
    void paste(ValueId fallback);

private:
    void bindOuterValues(bool mayDangle, ValueId fallback = {});
    void addInitializers(GraphId from, GraphId to);
    void placeNodes(const Match &match, NodeId successor);
    std::string wantedName(const Node &written) const;
    Node converted(NodeId id, GraphId graph, const Node *former);
    GraphId copiedGraph(GraphId from);
    std::vector<Declaration> declarations(const std::vector<Declaration> &written,
                                          const std::vector<Declaration> &former, GraphId graph);
    ValueId valueFor(ValueId written, GraphId graph);
    TensorPtr tensorFor(const TensorPtr &written);

    HandEdit &m_edit;
    const Model &m_text;
    GraphId m_graph;
    TextPrinter m_modelPrinter;
    TextPrinter m_textPrinter;
    std::map<QString, ValueId> m_reusable; ///< The names that stand for tensors of the model.
    std::map<ValueId, ValueId> m_values;
    std::map<QString, std::map<std::string, TensorPtr>> m_sources; ///< By path; none is this model.
    std::string m_scope; ///< New nodes without a name go under it.
    bool m_keepsNames = true;
};

} // namespace opmend
