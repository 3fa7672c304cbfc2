#include "spellings.h"

#include "core/model/queries.h"

namespace opmend {
namespace {

void traceSpelling(const FormulaReader &reader, ValueId id, Spelling &spelling)
{
    const Node *node = reader.producer(id);
    std::string word;
    if (id == spelling.x) {
        word = "x";
    } else if (!node || reader.fact(id).isNumeric() || storedTensor(reader.model(), id)) {
        word = "#";
    } else if (!spelling.nodes.insert(reader.model().value(id).producer).second) {
        word = "^";
    } else {
        // The other inputs of these are axes, bounds and shapes.
        const bool hasOneOperand = node->op.starts_with("Reduce") || node->is("Clip")
                                   || node->is("Expand") || node->is("Reshape");
        for (size_t i = 0; i < (hasOneOperand ? 1 : node->inputs.size()); ++i)
            traceSpelling(reader, node->input(i), spelling);
        word = node->op;
    }
    spelling.postfix += (spelling.postfix.empty() ? "" : " ") + word;
}

/// A constant of one element can still add axes by broadcasting.
bool keepsRank(const FormulaReader &reader, const Spelling &spelling, ValueId y)
{
    const auto &shape = reader.fact(spelling.x).type.shape;
    const auto &result = reader.fact(y).type.shape;
    if (shape && result)
        return shape->size() == result->size();
    return std::ranges::all_of(spelling.nodes, [&](NodeId id) {
        return std::ranges::all_of(reader.model().node(id).inputs, [&](ValueId input) {
            return !reader.number(input) || reader.fact(input).type.shape == Shape();
        });
    });
}

} // namespace

std::optional<Spelling> spellingEndingAt(const Subject &subject, NodeId end)
{
    static const std::set<std::string> lastOperators{"Add", "Clip", "Div",     "Max",
                                                     "Min", "Mul",  "Reshape", "Sub"};
    const Node &node = subject.model.node(end);
    const ValueId y = node.output(0);
    if (!y || !lastOperators.contains(node.op)
        || !isFloatingPoint(subject.analysis.fact(y).type.element))
        return std::nullopt;
    const FormulaReader reader(subject, end);
    std::optional<Spelling> found = activationGiving(reader, y);
    if (!found)
        found = normalizationGiving(reader, y);
    if (!found)
        return std::nullopt;
    traceSpelling(reader, y, *found);
    return keepsRank(reader, *found, y) ? found : std::nullopt;
}

} // namespace opmend
