#include "operandtypes.h"

#include "core/model/queries.h"
#include "core/ops/operators.h"

namespace opmend {
namespace {

/// Goes through the nodes in order, since the types after a faulty one are not known before.
class OperandMender
{
public:
    OperandMender(Rewriter &rewriter, const Analysis &analysis)
        : m_rewriter(rewriter)
        , m_analysis(analysis)
    {}

    void mend(NodeId id)
    {
        const Findings faults = m_rewriter.reinfer(id);
        if (std::ranges::none_of(faults,
                                 [](const Finding &f) { return f.code == Code::InputType; }))
            return;
        for (const auto &[name, positions] : operandsByType(model().node(id))) {
            const ElementType wanted = intendedType(model().node(id), positions);
            for (const size_t position : positions)
                convert(id, position, wanted);
        }
        m_rewriter.reinfer(id);
    }

private:
    using Positions = std::vector<size_t>;

    const Model &model() const { return m_rewriter.model(); }
    ElementType element(ValueId id) const { return m_rewriter.fact(id).type.element; }
    ElementType declared(ValueId id) const { return m_analysis.declared.at(id).element; }

    std::map<std::string, Positions> operandsByType(const Node &node) const
    {
        std::map<std::string, Positions> groups;
        const OperatorInfo *info =
            operatorInfo(node.op, node.domain, model().standardOpset(node.graph));
        for (size_t i = 0; info && i < node.inputs.size(); ++i) {
            if (node.inputs[i] && !info->inputName(i).empty() && info->input(i).isHomogeneous)
                groups[info->input(i).typeName].push_back(i);
        }
        return groups;
    }

    /// The node that names the value's type, if only nodes that move elements lie between.
    NodeId typeSource(ValueId id) const
    {
        static const std::set<std::string> movers{"Expand",    "Flatten",  "Gather",  "Identity",
                                                  "Reshape",   "Slice",    "Squeeze", "Tile",
                                                  "Transpose", "Unsqueeze"};
        NodeId source = model().value(id).producer;
        for (int steps = 0; steps < 16 && source && movers.contains(model().node(source).op)
                            && model().node(source).input(0);
             ++steps)
            source = model().value(model().node(source).input(0)).producer;
        return source
                       && (model().node(source).is("Cast")
                           || model().node(source).is("ConstantOfShape"))
                   ? source
                   : NodeId();
    }

    bool isNegotiable(ValueId id) const { return storedTensor(model(), id) || typeSource(id); }

    /// That of the computed operands, or else what the file states, or else the narrowest float:
    /// converters overlook float32, and do not add it.
    ElementType intendedType(const Node &node, const Positions &positions) const
    {
        ElementType fallback = element(node.input(positions[0]));
        for (const size_t position : positions) {
            if (!isNegotiable(node.input(position)))
                return element(node.input(position));
        }
        for (const size_t position : positions) {
            const ValueId input = node.input(position);
            if (isDefined(declared(input)) && declared(input) != element(input))
                return declared(input);
            if ((elementBits(element(input)) < elementBits(fallback)) == isFloatingPoint(fallback))
                fallback = element(input);
        }
        return fallback;
    }

    void convert(NodeId reader, size_t position, ElementType to)
    {
        const ValueId input = model().node(reader).input(position);
        const ElementType from = element(input);
        const bool isHarmless = (isFloatingPoint(from) && isFloatingPoint(to))
                                || (from == ElementType::Int32 && to == ElementType::Int64);
        if (from == to || !isHarmless || !isNegotiable(input))
            return;
        const NodeId source = model().value(input).producer;
        const bool isOnlyForReader =
            model().value(input).uses.size() == 1 && model().value(input).outputOf.empty();
        if (source && model().node(source).is("Cast")
            && (isOnlyForReader || declared(input) == to)) {
            m_rewriter.edit().setAttribute(source, {"to", int64_t(to)});
            m_rewriter.reinfer(source);
        } else {
            Builder b(m_rewriter, reader);
            const ValueId converted = b.isStored(input) ? b.constant(to, numbersOf(b.shape(input)),
                                                                     b.weights(input).reals())
                                                        : b.cast(input, to);
            m_rewriter.edit().setInput(reader, position, converted);
            m_rewriter.removeUnused({input});
        }
        m_rewriter.count(Phrase::tr("Give an operand the type of the others"));
    }

    Rewriter &m_rewriter;
    const Analysis &m_analysis;
};

void matchOperandTypes(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    OperandMender mender(rewriter, *diagnosis.analysis);
    const Model &model = diagnosis.model;
    for (const GraphId graph : model.allGraphs()) {
        for (const NodeId id : runningOrder(model, graph).nodes) {
            if (rewriter.model().contains(id) && model.node(id).subgraphs().empty()
                && !model.calledFunction(model.node(id)))
                mender.mend(id);
        }
    }
}

/// On the node whose operands differ, or on the Cast before it.
bool operandTypesDiffer(const Diagnosis &diagnosis, const Finding &finding)
{
    if (!finding.node)
        return false;
    const Node &node = diagnosis.model.node(finding.node);
    if (finding.code == Code::InputType)
        return node.inputs.size() > 1;
    return node.is("Cast")
           && std::ranges::any_of(diagnosis.analysis->findings,
                                  [](const Finding &each) { return each.code == Code::InputType; });
}

} // namespace

Rewrites operandTypePasses()
{
    return {
        Pass{.id = "match-operand-types",
             .title = Phrase::tr("Give Casts and constants the type that their readers need"),
             .run = Pass::editing(matchOperandTypes),
             .repairs = {Code::InputType, Code::AttributeValue, Code::TypeStale, Code::LogError},
             .helps = operandTypesDiffer}};
}

} // namespace opmend
