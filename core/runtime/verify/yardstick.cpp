#include "yardstick.h"

#include "core/analysis/metrics/costs.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "noise.h"

namespace opmend {
namespace {

bool isHalf(ElementType element)
{
    return isFloatingPoint(element) && elementBits(element) <= 16;
}

} // namespace

Yardstick::Yardstick(const Model &model, const Analysis &analysis,
                     const VerificationOptions &options, const std::vector<ValueId> &sharedDraws)
    : m_model(model)
    , m_analysis(analysis)
    , m_options(options)
{
    findRandomNodes(sharedDraws);
    findHalves();
}

void Yardstick::findRandomNodes(const std::vector<ValueId> &sharedDraws)
{
    const std::vector<NodeId> nodes = m_model.allNodes();
    std::set<GraphId> drawing;
    const auto draws = [&](const Node &node) {
        if (opmend::isRandom(node))
            return std::ranges::count(sharedDraws, node.output(0)) == 0
                   && !(node.is("Dropout")
                        && m_analysis.fact(node.input(2)).integers() == std::vector<int64_t>{0});
        return !drawing.empty()
               && (drawing.contains(m_model.calledFunction(node))
                   || std::ranges::any_of(node.subgraphs(),
                                          [&](GraphId graph) { return drawing.contains(graph); }));
    };
    std::vector<ValueId> drawn;
    for (size_t known = SIZE_MAX; std::exchange(known, drawing.size()) != drawing.size();) {
        for (const NodeId id : nodes) {
            const Node &node = m_model.node(id);
            if (draws(node) && m_random.insert(id).second) {
                drawing.insert(node.graph);
                std::ranges::copy(node.outputs, std::back_inserter(drawn));
            }
        }
    }
    m_random.merge(descendantsOf(m_model, drawn));
}

void Yardstick::findHalves()
{
    std::vector<ValueId> halves = m_model.allValues();
    std::erase_if(halves, [&](ValueId id) {
        return !isHalf(m_analysis.type(id).element) || m_analysis.constness(id) != Constness::Data;
    });
    m_hasHalves = !halves.empty();
    m_hasInnerHalves = std::ranges::any_of(
        halves, [&](ValueId id) { return m_model.value(id).graph != m_model.mainGraph(); });
    m_afterHalves = descendantsOf(m_model, std::move(halves));
}

bool Yardstick::isRandom(ValueId id) const
{
    const Value &value = m_model.value(id);
    // What goes into a loop or function is not followed.
    return value.graph == m_model.mainGraph() ? m_random.contains(value.producer)
                                              : !m_random.empty();
}

double Yardstick::toleranceOf(ValueId id) const
{
    if (m_options.tolerance)
        return *m_options.tolerance;
    if (m_options.isApproximate)
        return 2e-2;
    const Value &value = m_model.value(id);
    const bool followsHalves = m_hasInnerHalves || isHalf(m_analysis.type(id).element)
                               || m_afterHalves.contains(value.producer)
                               || (m_hasHalves && value.graph != m_model.mainGraph());
    return followsHalves ? 1e-2 : 1e-4;
}

double Yardstick::leastScaleOf(ValueId id) const
{
    // At the usual tolerance, that allows eight rounding steps of a number near 1.
    constexpr double shareOfRange = 1e-2;
    constexpr int mostMoves = 8;
    NodeId producer = m_model.value(id).producer;
    for (int moves = 0; producer && moves < mostMoves; ++moves) {
        const Node &node = m_model.node(producer);
        if (saturates(node))
            return shareOfRange;
        if (kindOf(node) != OperatorKind::Movement || !node.input(0))
            break;
        producer = m_model.value(node.input(0)).producer;
    }
    return 0;
}

} // namespace opmend
