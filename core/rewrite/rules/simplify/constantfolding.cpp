#include "constantfolding.h"

#include "core/model/queries.h"
#include "core/ops/nodeform.h"
#include "core/ops/operators.h"
#include "core/runtime/process/runner.h"

#include <ranges>

namespace opmend {
namespace {

/// A node that reads nothing but stored tensors and the results of its like.
struct Foldable
{
    int64_t nodesSaved = 1;
    int64_t bytesFreed = 0;

    /// A few kilobytes are a fair price for a node, and megabytes for a cobweb; not for one Tile.
    bool affords(int64_t bytes) const { return bytes <= bytesFreed + nodesSaved * 8192; }
};

std::optional<int64_t> bytesOf(const ValueType &type)
{
    return type.shape
               ? ceilDiv(elementCount(*type.shape) * std::max(elementBits(type.element), 8), 8)
                     .number()
               : std::nullopt;
}

class ConstantFolder
{
public:
    ConstantFolder(Rewriter &rewriter, const FoldingRequest &request)
        : m_rewriter(rewriter)
        , m_model(rewriter.model())
        , m_request(request)
    {}

    void run()
    {
        survey(m_model.mainGraph());
        for (const GraphId body : m_model.header().functions) {
            // All that is folded runs as one model, which has one opset.
            if (m_model.standardOpset(body) == m_model.standardOpset(m_model.mainGraph()))
                survey(body);
        }
        std::set<NodeId> staying;
        std::vector<NodeId> frontier;
        for (const NodeId id : std::views::reverse(m_order)) {
            const Values &outputs = m_model.node(id).outputs;
            if (std::ranges::none_of(
                    outputs, [&](ValueId output) { return output && isNeeded(output, staying); }))
                continue;
            if (isWorthFolding(id))
                frontier.push_back(id);
            else
                staying.insert(id);
        }
        if (!frontier.empty())
            fold(frontier);
    }

private:
    void survey(GraphId graph)
    {
        for (const NodeId id : runningOrder(m_model, graph).nodes) {
            for (const GraphId subgraph : m_model.node(id).subgraphs())
                survey(subgraph);
            if (const auto foldable = assessed(id)) {
                m_foldables[id] = *foldable;
                m_order.push_back(id);
            }
        }
    }

    std::optional<Foldable> assessed(NodeId id) const
    {
        const Node &node = m_model.node(id);
        Foldable result;
        for (const ValueId input : node.inputs) {
            if (!input)
                continue;
            const auto source = m_foldables.find(m_model.value(input).producer);
            const TensorPtr stored =
                source == m_foldables.end() ? storedTensor(m_model, input) : nullptr;
            if (source == m_foldables.end()
                && (!stored || stored->isSparse() || !checkTensorSize(*stored)))
                return std::nullopt;
            result.nodesSaved = std::min<int64_t>(
                result.nodesSaved + (stored ? 0 : source->second.nodesSaved), 256);
            if (m_model.value(input).uses.size() == 1)
                result.bytesFreed +=
                    stored ? stored->byteCount().value_or(0) : source->second.bytesFreed;
        }
        const int64_t opset = m_model.standardOpset(node.graph);
        const OperatorInfo *info =
            isStandardDomain(node.domain) ? operatorInfo(node.op, "", opset) : nullptr;
        // Toolchains read the quantization of weights from their QuantizeLinear and
        // DequantizeLinear.
        const bool quantizes = node.op.ends_with("uantizeLinear") && !m_request.wanted;
        const auto isTooLarge = [&](ValueId output) {
            return bytesOf(m_rewriter.fact(output).type) > (1 << 30);
        };
        if (!info || info->since > opset || node.is("Constant") || isRandom(node) || quantizes
            || !isSelfContained(m_model, node) || !node.subgraphs().empty()
            || m_rewriter.isPinned(id) || std::ranges::any_of(node.outputs, isTooLarge)
            || !fitsSchema(node, opset))
            return std::nullopt;
        return result;
    }

    bool isNeeded(ValueId id, const std::set<NodeId> &staying) const
    {
        if (m_request.wanted)
            return m_request.wanted->contains(id);
        return !m_model.value(id).outputOf.empty()
               || std::ranges::any_of(m_model.value(id).uses, [&](const Use &use) {
                      return !m_foldables.contains(use.node) || staying.contains(use.node);
                  });
    }

    bool isWorthFolding(NodeId id) const
    {
        int64_t bytes = 0;
        for (const ValueId output : m_model.node(id).outputs) {
            if (output && !m_rewriter.fact(output).type.isTensor())
                return false;
            bytes += bytesOf(m_rewriter.fact(output).type).value_or(0);
        }
        return m_request.wanted || m_foldables.at(id).affords(bytes);
    }

    /// The nodes that lead to `frontier`, as a model without inputs.
    Model isolated(std::span<const NodeId> frontier) const
    {
        std::set<NodeId> needed(frontier.begin(), frontier.end());
        for (const NodeId id : std::views::reverse(m_order)) {
            if (!needed.contains(id))
                continue;
            for (const ValueId read : valuesRead(m_model, id))
                needed.insert(m_model.value(read).producer);
        }
        Transaction edit;
        const GraphId graph = edit.header().mainGraph = edit.addGraph({.name = "constants"});
        edit.header().irVersion = 10;
        edit.header().opsets = {{"", m_model.standardOpset(m_model.mainGraph())}};
        std::unordered_map<ValueId, ValueId> copies{{{}, {}}};
        const auto copyOf = [&](ValueId id) {
            const auto [entry, isNew] = copies.try_emplace(id);
            if (isNew) {
                entry->second = edit.addValue(graph, std::to_string(id.index));
                if (const TensorPtr stored = storedTensor(m_model, id))
                    edit.setInitializer(entry->second, stored);
            }
            return entry->second;
        };
        for (const NodeId id : m_order) {
            if (!needed.contains(id))
                continue;
            Node node = m_model.node(id);
            node.name.clear();
            std::ranges::transform(node.inputs, node.inputs.begin(), copyOf);
            std::ranges::transform(node.outputs, node.outputs.begin(), copyOf);
            edit.insertNode(graph, std::move(node));
        }
        for (const NodeId id : frontier) {
            for (const ValueId output : m_model.node(id).outputs) {
                if (output)
                    edit.addOutput(graph, {copyOf(output)});
            }
        }
        return edit.model();
    }

    /// One node without a kernel must not keep the others from folding.
    void fold(std::span<const NodeId> frontier)
    {
        Runner runner(m_request.cancellation);
        const Result<Tensors> results =
            runner.load(isolated(frontier)).and_then([&] { return runner.run({}); });
        if (!results && frontier.size() > 1 && --m_retriesLeft > 0) {
            fold(frontier.first(frontier.size() / 2));
            return fold(frontier.subspan(frontier.size() / 2));
        }
        if (!results)
            return m_rewriter.note(
                Tr::tr("Some constants were not folded: %1").arg(results.error().message));
        for (const NodeId id : frontier) {
            const auto stored = [&](Builder &b, const Node &node) {
                Values constants;
                for (const ValueId output : node.outputs) {
                    const TensorPtr tensor =
                        b.isUsed(output) ? results->at(std::to_string(output.index)) : nullptr;
                    if (tensor && !m_request.wanted
                        && !m_foldables.at(id).affords(tensor->byteCount().value_or(0)))
                        return Values();
                    constants.push_back(tensor ? b.constant(tensor) : ValueId());
                }
                return constants;
            };
            if (m_rewriter.model().contains(id))
                m_rewriter.apply(id, stored, constantFolding());
        }
    }

    Rewriter &m_rewriter;
    const Model m_model;
    const FoldingRequest &m_request;
    std::unordered_map<NodeId, Foldable> m_foldables;
    std::vector<NodeId> m_order;
    int m_retriesLeft = 24;
};

Values knownNumbers(Builder &b, const Node &node)
{
    const auto isKnown = [&](ValueId output) {
        return !b.isUsed(output) || b.fact(output).isNumeric();
    };
    if (node.is("Constant") || !std::ranges::all_of(node.outputs, isKnown))
        return {};
    Values constants;
    for (const ValueId output : node.outputs) {
        const TensorPtr tensor = b.isUsed(output) ? b.fact(output).tensor() : nullptr;
        constants.push_back(tensor ? b.constant(tensor) : ValueId());
    }
    return constants;
}

} // namespace

void foldByRunning(Rewriter &rewriter, const FoldingRequest &request)
{
    ConstantFolder(rewriter, request).run();
}

ChangeKind constantFolding()
{
    return {Phrase::tr("Fold constants"), "fold-constants"};
}

const Rule &shapeArithmeticRule()
{
    static const Rule rule{
        .id = "fold-shape-arithmetic",
        .title = Phrase::tr("Fold shape arithmetic"),
        .replace = knownNumbers,
        .group = SimplifyGroup::Shapes,
        .isCandidate = [](const Model &, const Node &node) { return bool(node.output(0)); }};
    return rule;
}

} // namespace opmend
