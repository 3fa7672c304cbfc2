#include "quantizationsigns.h"

#include "core/model/nodeediting.h"
#include "core/model/queries.h"
#include "core/rewrite/rules/legalize/equivalentform.h"
#include "quantizedtensors.h"

namespace opmend {
namespace {

ElementType withOtherSign(ElementType type)
{
    return type == ElementType::Int8 ? ElementType::UInt8 : ElementType::Int8;
}

/// Flipping the top bit takes 128 from a uint8, and adds it to an int8.
ValueId shiftedConstant(Builder &b, ValueId id)
{
    Elements levels = b.weights(id);
    for (char &byte : levels.bytes)
        byte = char(uint8_t(byte) ^ 0x80U);
    levels.type = withOtherSign(levels.type);
    return b.constant(std::move(levels).toTensor(numbersOf(b.shape(id))));
}

ValueId shiftedZeroPoint(Builder &b, ValueId zero, ElementType to, const Shape &shapeIfAbsent)
{
    if (zero)
        return shiftedConstant(b, zero);
    const auto count = size_t(elementCount(shapeIfAbsent).number().value_or(0));
    return b.constant(to, numbersOf(shapeIfAbsent),
                      std::vector<double>(count, to == ElementType::Int8 ? -128 : 128));
}

/// The tensors that hold the same levels, which must all change together.
class LevelGroup
{
public:
    LevelGroup(Rewriter &rewriter, ValueId start)
        : m_rewriter(rewriter)
        , m_open{start}
    {
        while (!m_open.empty()) {
            const ValueId id = m_open.back();
            m_open.pop_back();
            if (id && m_tensors.insert(id).second)
                visit(id);
        }
    }

    const std::set<ValueId> &tensors() const { return m_tensors; }
    /// Whether nothing but Q, DQ and nodes that pass levels on touch them.
    bool isClosed() const { return m_isClosed; }

    /// The tensors mean something else afterwards, so they are new ones.
    void shiftTo(ElementType to)
    {
        for (const NodeId id : m_ends) {
            Builder b(m_rewriter, id);
            const Node node = model().node(id);
            Node shifted = node;
            setInput(shifted, 2, shiftedZeroPoint(b, node.input(2), to, b.shape(node.input(1))));
            if (isQuantizeNode(node))
                removeAttribute(shifted, "output_dtype");
            m_rewriter.edit().updateNode(id, shifted);
            m_rewriter.removeUnused({node.input(2)});
        }
        for (const ValueId id : m_tensors)
            replace(id, to);
    }

private:
    const Model &model() const { return m_rewriter.model(); }

    void visit(ValueId id)
    {
        const Value &value = model().value(id);
        m_isClosed = m_isClosed && value.outputOf.empty();
        if (storedTensor(model(), id))
            m_isClosed = m_isClosed && !value.uses.empty();
        else if (value.producer)
            join(value.producer, isQuantizeNode(model().node(value.producer)));
        else
            m_isClosed = false;
        for (const Use &use : value.uses) {
            const Node &reader = model().node(use.node);
            if (use.input == 0 && reader.is("Shape"))
                continue;
            m_isClosed = m_isClosed && (use.input == 0 || reader.is("Concat"));
            join(use.node, isDequantizeNode(reader));
        }
    }

    void join(NodeId id, bool isEnd)
    {
        const Node &node = model().node(id);
        if (isEnd) {
            const auto &scale = m_rewriter.fact(node.input(1)).type.shape;
            m_ends.insert(id);
            m_isClosed = m_isClosed && scale && isStatic(*scale) && !m_rewriter.isPinned(id)
                         && (!node.input(2) || storedTensor(model(), node.input(2)));
        } else if (passesLevelsOn(node) || node.is("Concat")) {
            const Values read = node.is("Concat") ? node.inputs : Values{node.input(0)};
            m_open.insert(m_open.end(), read.begin(), read.end());
            m_open.insert(m_open.end(), node.outputs.begin(), node.outputs.end());
        } else {
            m_isClosed = false;
        }
    }

    void replace(ValueId id, ElementType to)
    {
        Transaction &edit = m_rewriter.edit();
        const Value value = model().value(id);
        if (storedTensor(model(), id)) {
            for (const Use &use : value.uses) {
                Builder b(m_rewriter, use.node);
                edit.setInput(use.node, use.input, shiftedConstant(b, id));
            }
            m_rewriter.removeUnused({id});
            return;
        }
        const ValueId shifted =
            edit.addValue(value.graph, edit.uniqueName(value.name + "_" + elementName(to)));
        const Values &outputs = model().node(value.producer).outputs;
        edit.setOutput(value.producer, std::ranges::find(outputs, id) - outputs.begin(), shifted);
        edit.replaceUses(id, shifted);
    }

    Rewriter &m_rewriter;
    Values m_open;
    std::set<ValueId> m_tensors;
    std::set<NodeId> m_ends;
    bool m_isClosed = true;
};

Result<Edit> withLevelsAs(ElementType to, const Diagnosis &diagnosis,
                          const std::vector<NodeId> &nodes)
{
    const Model &model = diagnosis.model;
    Rewriter rewriter(model, *diagnosis.analysis);
    std::set<ValueId> seen;
    try {
        for (const NodeId id : nodes.empty() ? model.allNodes() : nodes) {
            for (const ValueId levels : quantizedOperands(diagnosis, model.node(id))) {
                if (seen.contains(levels)
                    || rewriter.fact(levels).type.element != withOtherSign(to))
                    continue;
                LevelGroup group(rewriter, levels);
                seen.insert(group.tensors().begin(), group.tensors().end());
                if (!group.isClosed())
                    continue;
                group.shiftTo(to);
                rewriter.count(Phrase::tr("Shift a quantized tensor and its zero point"));
            }
        }
    } catch (const Refusal &refusal) {
        return failure(refusal.error);
    }
    return std::move(rewriter).commit({});
}

Pass levelShifting(const QString &id, const Phrase &title, ElementType to)
{
    const auto helps = [to](const Diagnosis &diagnosis, const Finding &finding) {
        return concernsQuantization(diagnosis, finding)
               && diagnosis.analysis
                          ->type(
                              quantizedOperands(diagnosis, diagnosis.model.node(finding.node))[0])
                          .element
                      == withOtherSign(to);
    };
    return {.id = id,
            .title = title,
            .run = std::bind_front(withLevelsAs, to),
            .repairs = operatorFaults(),
            .helps = helps,
            .isLocal = true};
}

Values withWeightsOfOtherSign(Builder &b, const Node &node)
{
    const size_t weights = node.op.ends_with("Integer") ? 1 : 3;
    const size_t zero = weights + 2;
    const ElementType from = b.element(node.input(weights));
    // Runtimes have no kernels for signed data with unsigned weights.
    if (!isInteger(from) || b.element(node.input(0)) != ElementType::UInt8)
        return {};
    Node shifted = node;
    setInput(shifted, weights, shiftedConstant(b, node.input(weights)));
    setInput(shifted, zero, shiftedZeroPoint(b, node.input(zero), withOtherSign(from), {}));
    return b.place(shifted);
}

} // namespace

Rewrites quantizationSignRewrites()
{
    return {
        levelShifting("quantize-as-int8", Phrase::tr("Quantize to int8 in place of uint8"),
                      ElementType::Int8),
        levelShifting("quantize-as-uint8", Phrase::tr("Quantize to uint8 in place of int8"),
                      ElementType::UInt8),
        sameOperatorForm("shift-weights", Phrase::tr("Move the weights between int8 and uint8"),
                         {"ConvInteger", "MatMulInteger", "QLinearConv", "QLinearMatMul"},
                         withWeightsOfOtherSign),
    };
}

} // namespace opmend
