#include "noise.h"

#include "core/io/elements.h"
#include "core/model/transaction.h"
#include "integerkernels.h"

namespace opmend {
namespace {

class NoiseWiring
{
public:
    explicit NoiseWiring(const Model &model)
        : m_edit(model)
    {}

    const Model &model() const { return m_edit.model(); }

    void disturb(ValueId id, ElementType element, float step)
    {
        const NodeId producer = model().value(id).producer;
        m_graph = model().value(id).graph;
        m_successor = producer ? model().node(producer).next : model().graph(m_graph).first;
        const ValueId moved = newValue();
        m_edit.replaceUses(id, moved);
        if (m_graph != model().mainGraph()
            && std::ranges::count(model().value(id).outputOf, m_graph) > 0) {
            std::vector<Declaration> outputs = model().graph(m_graph).outputs;
            for (Declaration &output : outputs)
                output.value = output.value == id ? moved : output.value;
            m_edit.setOutputs(m_graph, outputs);
        }
        ValueId shifted = id;
        if (producer && saturates(model().node(producer)))
            shifted = add("Add", {id, drawn(id, element, 0, step / 2)}, newValue());
        add("Mul", {shifted, drawn(id, element, 1, step)}, moved);
    }

private:
    ValueId drawn(ValueId like, ElementType element, float centre, float reach)
    {
        const int64_t seed = int64_t(m_count) * 7919 % 1000003;
        const ValueId floats = model().standardOpset(m_graph) >= 22
                                   ? eitherEnd(like, centre, reach, seed)
                                   : add("RandomUniformLike", {like}, newValue(),
                                         {{"dtype", int64_t(ElementType::Float)},
                                          {"low", centre - reach},
                                          {"high", centre + reach},
                                          {"seed", float(seed)}});
        return element == ElementType::Float
                   ? floats
                   : add("Cast", {floats}, newValue(), {{"to", int64_t(element)}});
    }

    /// ONNX Runtime has no kernel for RandomUniformLike from opset 22 on.
    ValueId eitherEnd(ValueId like, float centre, float reach, int64_t seed)
    {
        const auto constant = [&](ElementType element, double value) {
            return add("Constant", {}, newValue(),
                       {{"value", numericTensor(element, {}, {value})}});
        };
        const ValueId shape = add("Shape", {like}, newValue());
        const ValueId steps = add("ConstantOfShape", {shape}, newValue(),
                                  {{"value", numericTensor(ElementType::Float, {1}, {reach})}});
        const ValueId twoOrNone = add(
            "Dropout", {steps, constant(ElementType::Float, 0.5), constant(ElementType::Bool, 1)},
            newValue(), {{"seed", seed}});
        return add("Add", {twoOrNone, constant(ElementType::Float, centre - reach)}, newValue());
    }

    ValueId add(const char *op, Values inputs, ValueId output,
                std::vector<Attribute> attributes = {})
    {
        m_edit.insertNode(m_graph,
                          {.op = op,
                           .inputs = std::move(inputs),
                           .outputs = {output},
                           .attributes = std::move(attributes)},
                          m_successor);
        return output;
    }

    ValueId newValue()
    {
        return m_edit.addValue(m_graph, "opmend noise " + std::to_string(++m_count));
    }

    Transaction m_edit;
    GraphId m_graph;
    NodeId m_successor;
    int m_count = 0;
};

} // namespace

Model withRoundingNoise(const Model &model, const Analysis &analysis,
                        const std::set<ValueId> &values)
{
    constexpr int64_t oldestOpset = 7;
    // As far as a long float sum strays from the integer one.
    constexpr float stepOfScales = 0x1p-16F;
    const auto isByIntegerKernel = [&](const Use &use) {
        return roundsInside(model.node(use.node));
    };
    NoiseWiring wiring(model);
    for (const ValueId id : values) {
        const ElementType element = analysis.type(id).element;
        const bool isFloat = element == ElementType::Float || element == ElementType::Double
                             || element == ElementType::Float16;
        if (!model.contains(id) || !isFloat
            || model.standardOpset(model.value(id).graph) < oldestOpset)
            continue;
        if (analysis.constness(id) == Constness::Data)
            wiring.disturb(id, element, element == ElementType::Float16 ? 0x1p-9F : 0x1p-21F);
        else if (std::ranges::any_of(model.value(id).uses, isByIntegerKernel))
            wiring.disturb(id, element, stepOfScales);
    }
    return wiring.model();
}

bool saturates(const Node &node)
{
    static const std::set<std::string> saturating{
        "BiasGelu",   "Celu", "Elu",       "FastGelu", "Gelu",    "HardSigmoid", "HardSwish",
        "LogSoftmax", "Mish", "QuickGelu", "Selu",     "Sigmoid", "Softplus",    "Swish"};
    return saturating.contains(node.op);
}

bool hasSteps(const Node &node, const Analysis &analysis)
{
    static const std::set<std::string> stepped{"Ceil", "Floor",  "GridSample", "Hardmax",
                                               "If",   "Loop",   "Mod",        "Round",
                                               "Scan", "Shrink", "Sign",       "ThresholdedRelu"};
    return stepped.contains(node.op) || std::ranges::any_of(node.outputs, [&](ValueId output) {
               return output && analysis.constness(output) == Constness::Data
                      && !isFloatingPoint(analysis.type(output).element);
           });
}

} // namespace opmend
