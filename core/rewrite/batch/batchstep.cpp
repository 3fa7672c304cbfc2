#include "batchstep.h"

#include "batchsizes.h"
#include "core/analysis/inference/elementwise.h"
#include "core/analysis/inference/shaperules.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "lanes.h"
#include "mixing.h"
#include "samplebysample.h"
#include "sampleindices.h"
#include "stacking.h"
#include "wholebatches.h"

namespace opmend {
namespace {

class BatchStep
{
public:
    BatchStep(BatchLayout &layout, NodeId id)
        : m_layout(layout)
        , m_rewriter(layout.rewriter())
        , m_id(id)
        , m_node(m_rewriter.model().node(id))
        , m_facts(m_rewriter.nodeFacts(m_node))
    {
        for (size_t i = 0; i < m_node.inputs.size(); ++i) {
            const auto place = layout.placeOf(m_node.input(i));
            if (place)
                m_facts.inputs[i] = std::make_shared<Fact>(layout.oldType(m_node.input(i)));
            if (place && readsElementsOf(m_node, i))
                m_carriers[i] = *place;
        }
        for (const ValueId output : m_node.outputs)
            m_results.push_back(m_rewriter.fact(output).type);
    }

    void run()
    {
        if ((m_node.is("Shape") || m_node.is("Size")) && m_layout.placeOf(m_node.input(0)))
            return replace(
                [&](Builder &b, const Node &node) { return Values{oldSizes(b, m_layout, node)}; });
        if (m_carriers.empty())
            return;
        if (m_node.is("Reshape") && !m_carriers.contains(1) && m_results[0].shape)
            return reshape();
        refuseIfPooling(m_node);
        if (!knowsOperands())
            return passOnTrust();
        const std::optional<Lanes> lanes = lanesOf(m_facts, m_results);
        const auto lane = lanes ? bestLane(*lanes) : std::nullopt;
        if (lane && settledCount(*lane) > 0) {
            refuseMixing(*lanes);
            return passAlong(*lane);
        }
        if (onlyReshapes())
            return reshape();
        if (!m_layout.canMove() && (passByIndices() || passInWholeBatches()))
            return;
        if (lanes)
            refuseMixing(*lanes);
        passElsewhere(lane);
    }

    bool runForEachSample()
    {
        NodeFacts reads{m_node, m_facts.opset};
        for (const ValueId read : valuesRead(m_rewriter.model(), m_id))
            reads.inputs.push_back(read ? std::make_shared<Fact>(m_layout.oldType(read)) : nullptr);
        if (!m_layout.canMove() || !canRunSampleBySample(m_layout, reads, m_results))
            return false;
        passStacked(runSampleBySample);
        return true;
    }

private:
    bool onlyReshapes() const
    {
        return (m_node.is("Flatten") || m_node.is("Squeeze") || m_node.is("Unsqueeze"))
               && !m_carriers.contains(1);
    }

    /// For samples that cannot stay where they are, the cheapest way first.
    void passElsewhere(const std::optional<Lane> &lane)
    {
        if (!m_layout.canMove())
            refuseToFollow(m_node);
        const bool canStack = canRunStacked(m_facts) && !hasSamplesInSettings();
        if (lane && (sizeOf(*lane) == 1 || !canStack))
            passAlong(*lane);
        else if (canStack)
            passStacked(runStacked);
        else if (!runForEachSample())
            refuseToFollow(m_node);
    }

    bool knowsOperands() const
    {
        const auto hasRank = [&](const auto &carrier) {
            return elementShape(m_facts.inputs[carrier.first]->type).has_value();
        };
        return isStandardDomain(m_node.domain) && operatorInfo(m_node.op, "", INT32_MAX)
               && std::ranges::all_of(m_carriers, hasRank);
    }

    /// Such as a size or an index that differs from sample to sample.
    bool hasSamplesInSettings() const
    {
        const bool takesSeveral = isBroadcasting(m_node) || m_node.is("MatMul")
                                  || m_node.is("PRelu") || m_node.is("Concat")
                                  || m_node.op.starts_with("Gather")
                                  || m_node.op.starts_with("Scatter");
        return !takesSeveral && m_carriers.rbegin()->first > 0;
    }

    Dim oldDim(size_t input, size_t axis) const
    {
        const auto &shape = elementShape(m_facts.inputs[input]->type);
        return shape && axis < shape->size() ? (*shape)[axis] : Dim();
    }

    Dim sizeOf(const Lane &lane) const
    {
        const size_t first = m_carriers.begin()->first;
        return oldDim(first, lane.inputs.at(first));
    }

    int settledCount(const Lane &lane) const
    {
        return int(std::ranges::count_if(m_carriers, [&](const auto &carrier) {
            return lane.inputs.at(carrier.first) == carrier.second.axis;
        }));
    }

    /// Whether each operand that holds samples spans the lane, and is not stretched along it.
    bool suits(const Lane &lane) const
    {
        const auto isIn = [&](const auto &carrier) { return lane.inputs.contains(carrier.first); };
        if (!std::ranges::all_of(m_carriers, isIn))
            return false;
        const auto &result = m_results[0].shape;
        const Dim size = sizeOf(lane);
        const auto spans = [&](const auto &input) {
            const Dim own = oldDim(input.first, input.second);
            return own == size || (own == 1 && !m_carriers.contains(input.first));
        };
        const bool isStretched = result && lane.outputs.at(0) < result->size()
                                 && (*result)[lane.outputs.at(0)].isKnown()
                                 && (*result)[lane.outputs.at(0)] != size;
        return !isStretched && std::ranges::all_of(lane.inputs, spans)
               && (m_layout.canMove() || settledCount(lane) == std::ssize(m_carriers));
    }

    /// The one that needs the fewest moves.
    std::optional<Lane> bestLane(Lanes lanes) const
    {
        std::erase_if(lanes, [&](const Lane &lane) { return !suits(lane); });
        const auto best = std::ranges::min_element(lanes, {}, [&](const Lane &lane) {
            return std::pair(-settledCount(lane), sizeOf(lane) != 1);
        });
        return best == lanes.end() ? std::nullopt : std::optional(*best);
    }

    void refuseMixing(const Lanes &lanes) const
    {
        std::set<size_t> taken;
        for (const auto &[input, place] : m_carriers) {
            if (m_layout.canMove() && (!place.isCertain || onlyMovesElements(m_node)))
                continue;
            const auto own =
                std::ranges::find_if(lanes, [i = input, at = place.axis](const Lane &lane) {
                    return lane.inputs.contains(i) && lane.inputs.at(i) == at;
                });
            if (own != lanes.end())
                taken.insert(size_t(own - lanes.begin()));
            else if (!hasSamplesInSettings() && mixesSamplesAt(m_layout, m_facts, m_results, place))
                refuseAsMixing(m_node);
        }
        if (taken.size() > 1 && !hasSamplesInSettings()
            && (!m_layout.canMove() || !worksElementwise(m_node)))
            refuse(Tr::tr("The result of this %1 would have the batch twice, so samples would be "
                          "mixed.")
                       .arg(display(m_node.op)));
    }

    void passAlong(const Lane &lane)
    {
        BatchPlace place{.size = sizeOf(lane)};
        for (const auto &[input, own] : m_carriers) {
            if (own.axis == lane.inputs.at(input) && !place.isCertain)
                place = own;
        }
        Builder b(m_rewriter, m_id);
        Node node = m_node;
        for (const auto &[input, axis] : lane.inputs) {
            place.axis = axis;
            const bool isStretched =
                oldDim(input, axis) == 1
                && (lane.broadcasts || place.size != 1 || (node.is("Gemm") && input == 2));
            if (m_carriers.contains(input) || !isStretched)
                node.inputs[input] = m_layout.arranged(b, node.input(input), place);
        }
        if (lane.inputs.contains(0))
            node = keepingAxis(b, node, lane.inputs.at(0));
        update(node);
        for (const auto &[output, axis] : lane.outputs) {
            place.axis = axis;
            if (m_node.output(output))
                m_layout.settle(m_node.output(output), m_results[output], place);
        }
    }

    bool passByIndices()
    {
        const bool scatters = m_node.is("ScatterND");
        if ((!scatters && !m_node.is("Gather") && !m_node.is("GatherND")) || m_carriers.contains(1))
            return false;
        Builder b(m_rewriter, m_id);
        const BatchPlace leading{0, m_layout.oldSize(), 1, true};
        const BatchPlace place = m_layout.placeOf(m_node.input(0)).value_or(leading);
        if (oldDim(0, place.axis) != place.size)
            return false;
        Node node = m_node;
        node.inputs[1] = indicesForEachSample(b, m_layout, node, place);
        if (!node.input(1))
            return false;
        BatchPlace result = leading;
        if (scatters) {
            node.inputs[0] = m_layout.arranged(b, node.input(0), place);
            node.inputs[2] = m_layout.arranged(b, node.input(2), leading);
            result = place;
        } else if (node.is("Gather")) {
            result.axis = place.axis;
        }
        update(node);
        m_layout.settle(node.output(0), m_results[0], result);
        return true;
    }

    bool passInWholeBatches()
    {
        if (hasSamplesInSettings())
            return false;
        Builder b(m_rewriter, m_id);
        const BatchPlace place = m_carriers.begin()->second;
        const auto node = keepingBatchesWhole(b, m_layout, m_facts, m_results, place);
        if (!node)
            return false;
        update(*node);
        for (size_t i = 0; i < m_results.size(); ++i)
            m_layout.settle(m_node.output(i), m_results[i],
                            *placeInWholeBatches(place, m_results[i].shape->at(place.axis)));
        return true;
    }

    void passStacked(Values (*stacksOf)(Builder &, BatchLayout &, const Node &))
    {
        std::map<size_t, BatchPlace> places;
        replace([&](Builder &b, const Node &node) {
            Values results = stacksOf(b, m_layout, node);
            for (size_t i = 0; i < results.size(); ++i) {
                if (!b.isUsed(node.output(i)))
                    continue;
                const Shape old = b.shape(node.output(i));
                places[i] = placeIn(old, 1);
                results[i] = m_layout.unstacked(b, results[i], old, places[i]);
                places[i].isCertain = false;
            }
            return results;
        });
        for (const auto &[output, place] : places)
            m_layout.settle(m_node.output(output), m_results[output], place);
    }

    BatchPlace placeIn(const Shape &result, const Dim &depth) const
    {
        const auto place = placeAfterReshape(m_layout, depth, result, writtenFreeAxis());
        if (!place)
            refuse(Tr::tr("No axis of [%1] can hold the batch.").arg(display(shapeText(result))));
        return *place;
    }

    std::optional<size_t> writtenFreeAxis() const
    {
        return m_node.is("Reshape") && m_facts.has(1)
                   ? freeAxis(m_facts.inputs[1]->dims().value_or(Shape()))
                   : std::nullopt;
    }

    void reshape()
    {
        Builder b(m_rewriter, m_id);
        Node node = m_node;
        const BatchPlace from = m_carriers.at(0);
        const Shape result = b.shape(node.output(0));
        Dim depth = m_facts.shape(0) ? from.depthIn(*m_facts.shape(0)) : Dim(1);
        if (m_layout.canMove() && depth != 1
            && !placeAfterReshape(m_layout, depth, result, std::nullopt)) {
            node.inputs[0] = m_layout.arranged(b, node.input(0), {0, oldDim(0, 0)});
            depth = 1;
        }
        BatchPlace place = placeIn(result, depth);
        place.isCertain = place.isCertain && from.isCertain;
        if (!gives(node, m_layout.grown(result, place))) {
            node.inputs = {node.input(0), reshapeTargetFor(b, m_layout, node, result, place)};
            node.op = "Reshape";
            node.attributes.clear();
        }
        update(node);
        m_layout.settle(node.output(0), m_results[0], place);
    }

    bool gives(const Node &node, const Shape &wanted) const
    {
        const NodeOutcome outcome = NodeInference().infer(m_rewriter.nodeFacts(node),
                                                          m_rewriter.model().opsets(node.graph));
        return !node.is("Squeeze") && isFullyKnown(wanted)
               && outcome.outputs.at(0)->type.shape == wanted;
    }

    /// Operators outside ONNX have their samples along the first axis, as a rule.
    void passOnTrust()
    {
        if (std::ranges::any_of(m_carriers, [](const auto &each) { return each.second.wasScalar; }))
            refuseToFollow(m_node);
        Builder b(m_rewriter, m_id);
        Node node = m_node;
        BatchPlace place = m_carriers.begin()->second;
        if (place.axis > 0 && !place.isCertain && m_layout.canMove() && m_carriers.size() == 1) {
            const size_t input = m_carriers.begin()->first;
            place = {0, oldDim(input, 0)};
            node.inputs[input] = m_layout.arranged(b, node.input(input), place);
        }
        update(node);
        if (!isStandardDomain(node.domain))
            m_rewriter.note(Tr::tr("%1 is taken to treat each sample on its own.")
                                .arg(display(node.qualifiedOp())));
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            const Shape shape = m_results[i].shape.value_or(Shape());
            const auto found = std::ranges::find(shape, place.size);
            const bool isLater = found != shape.end() && shape[0].isKnown();
            BatchPlace own = place;
            own.axis = isLater && !(place.axis < shape.size() && shape[place.axis] == place.size)
                           ? size_t(found - shape.begin())
                           : place.axis;
            if (node.output(i) && (!m_results[i].shape || own.axis < shape.size()))
                m_layout.settle(node.output(i), m_results[i], own);
        }
    }

    void update(const Node &node)
    {
        if (isSameComputation(node, m_node))
            return;
        m_rewriter.edit().updateNode(m_id, node);
        m_rewriter.removeUnused(m_node.inputs);
        m_rewriter.count(followingTheBatch().title);
    }

    void replace(const Replacement &rule)
    {
        const Attempt attempt = m_rewriter.apply(m_id, ForAnyVersion{rule}, followingTheBatch());
        if (attempt.hasFailed())
            refuse(attempt.error);
    }

    BatchLayout &m_layout;
    Rewriter &m_rewriter;
    NodeId m_id;
    const Node m_node;
    NodeFacts m_facts;                ///< As they were in the original.
    std::vector<ValueType> m_results; ///< The same.
    std::map<size_t, BatchPlace> m_carriers;
};

} // namespace

void passBatchThrough(BatchLayout &layout, NodeId id)
{
    BatchStep(layout, id).run();
}

bool passSampleBySample(BatchLayout &layout, NodeId id)
{
    return BatchStep(layout, id).runForEachSample();
}

bool readsElementsOf(const Node &node, size_t input)
{
    return !node.is("Shape") && !node.is("Size") && !node.is("SequenceLength")
           && !(node.is("CastLike") && input == 1);
}

ChangeKind followingTheBatch()
{
    return {Phrase::tr("Follow the batch")};
}

} // namespace opmend
