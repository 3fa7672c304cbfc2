#include "comparer.h"

#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "difference.h"

namespace opmend {
namespace {

double toleranceFor(const Model &model, const Analysis &analysis)
{
    const bool hasHalves = std::ranges::any_of(model.allValues(), [&](ValueId id) {
        const ElementType element = analysis.type(id).element;
        return isFloatingPoint(element) && elementBits(element) <= 16
               && analysis.constness(id) == Constness::Data;
    });
    return hasHalves ? 1e-2 : 1e-4;
}

bool drawsRandomly(const Model &model, const Analysis &analysis, const Node &node)
{
    const auto training =
        node.is("Dropout") ? analysis.fact(node.input(2)).integers() : std::nullopt;
    if (isRandom(node))
        return training != std::vector<int64_t>{0};
    return std::ranges::any_of(node.subgraphs(), [&](GraphId graph) {
        return std::ranges::any_of(model.nodes(graph), [&](NodeId id) {
            return drawsRandomly(model, analysis, model.node(id));
        });
    });
}

} // namespace

Comparer::Comparer(const Model &original, const Model &edited, const Analysis &analysis,
                   double tolerance, const std::set<NodeId> &sharedDraws)
    : m_edited(edited)
    , m_tolerance(tolerance > 0 ? tolerance : toleranceFor(original, analysis))
{
    for (const NodeId id : runningOrder(edited, edited.mainGraph()).nodes) {
        for (const ValueId output : edited.node(id).outputs) {
            if (output)
                m_order[edited.value(output).name] = {m_order.size(), output};
        }
    }
    for (const NodeId id : runningOrder(original, original.mainGraph()).nodes) {
        const auto isTainted = [&](ValueId read) {
            return m_random.contains(original.value(read).name);
        };
        if (sharedDraws.contains(id)) {
            m_drawn.insert(original.value(original.node(id).output(0)).name);
            continue;
        }
        if (!drawsRandomly(original, analysis, original.node(id))
            && (m_random.empty() || std::ranges::none_of(valuesRead(original, id), isTainted)))
            continue;
        for (const ValueId output : original.node(id).outputs) {
            if (output)
                m_random.insert(original.value(output).name);
        }
    }
    for (const Declaration &output : original.graph(original.mainGraph()).outputs)
        m_outputs.insert(original.value(output.value).name);
}

void Comparer::compare(const Tensors &expected, const Tensors &actual)
{
    ++m_runs;
    std::multimap<std::pair<size_t, ValueId>, std::string> ordered;
    for (const auto &[name, tensor] : expected) {
        const auto place = m_order.find(name);
        ordered.emplace(place == m_order.end() ? std::pair(SIZE_MAX, ValueId()) : place->second,
                        name);
    }
    for (const auto &[place, name] : ordered) {
        if (!hasFailed() && !m_random.contains(name) && !m_drawn.contains(name))
            compareOne(name, place.second, *expected.at(name), actual);
    }
}

void Comparer::compareOne(const std::string &name, ValueId value, const Tensor &expected,
                          const Tensors &actual)
{
    const auto found = actual.find(name);
    if (found == actual.end())
        return fail(Tr::tr("The output “%1” is gone.").arg(display(name)));
    const Difference difference = differenceOf(expected, *found->second);
    m_compared.insert(name);
    m_result.largestError = std::max(m_result.largestError, difference.error);
    // An element of a sequence is listed under a name of its own.
    const bool isOutput = m_outputs.contains(name) || !value;
    m_hasInformativeOutput = m_hasInformativeOutput || (isOutput && difference.isInformative);
    if (difference.error <= m_tolerance)
        return;
    const NodeId producer = value ? m_edited.value(value).producer : NodeId();
    fail(producer ? Tr::tr("The first tensor that differs is “%1”, from %2: %3.")
                        .arg(display(name), nodeLabel(m_edited, producer), difference.description)
                  : Tr::tr("The first tensor that differs is “%1”: %2.")
                        .arg(display(name), difference.description));
    m_result.value = value;
}

void Comparer::fail(const QString &reason)
{
    m_result.status = Verification::Status::Failed;
    m_result.reason = reason;
}

Verification Comparer::conclusion() const
{
    Verification result = m_result;
    if (hasFailed())
        return result;
    if (std::ranges::any_of(m_outputs,
                            [&](const std::string &name) { return m_random.contains(name); })) {
        result.reason = Tr::tr("An output depends on a random operator. No difference was found in "
                               "the %n other tensor(s).",
                               nullptr, int(m_compared.size()));
    } else if (!m_hasInformativeOutput) {
        result.reason = Tr::tr("On the test inputs every output is NaN, empty or one constant, "
                               "which proves nothing. Give real inputs as .npy files.");
    } else {
        result.status = Verification::Status::Passed;
        result.reason =
            Tr::tr("%1 compared in %2, and the largest difference is %3 of a tensor's scale.")
                .arg(Tr::tr("%n tensor(s)", nullptr, int(m_compared.size())),
                     Tr::tr("%n run(s)", nullptr, m_runs))
                .arg(result.largestError, 0, 'g', 2);
    }
    return result;
}

} // namespace opmend
