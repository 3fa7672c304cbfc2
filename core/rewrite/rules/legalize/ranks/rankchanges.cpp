#include "rankchanges.h"

#include "core/model/nodeediting.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/legalize/equivalentform.h"
#include "loweredforms.h"
#include "regrouping.h"

namespace opmend {
namespace {

constexpr size_t imageRank = 4;

Values operandsAndResults(const Node &node)
{
    Values all = node.inputs;
    all.insert(all.end(), node.outputs.begin(), node.outputs.end());
    std::erase(all, ValueId());
    return all;
}

size_t knownRankOf(const Fact &fact)
{
    return fact.type.shape ? fact.type.shape->size() : 0;
}

size_t highestRankAt(const Builder &b, const Node &node)
{
    size_t highest = 0;
    for (const ValueId id : operandsAndResults(node))
        highest = std::max(highest, knownRankOf(b.fact(id)));
    return highest;
}

Values shapeWithoutTensor(Builder &b, const Node &node)
{
    const std::optional<Shape> sizes = b.fact(node.output(0)).dims();
    if (!sizes || sizes->empty())
        return {};
    return {Regrouper(b, node).sizes(singleFactors(*sizes))};
}

/// Its result may keep a high rank, but is then a Reshape that the next node looks through.
Values atImageRank(Builder &b, const Node &node)
{
    if (highestRankAt(b, node) <= imageRank)
        return {};
    if (!changesOnlyShape(node) && !node.is("Shape"))
        return withAtMostRank(b, node, imageRank);
    Regrouper regrouper(b, node);
    const ValueId source = regrouper.elementsOf(node.input(0)).data;
    if (source == node.input(0))
        return {};
    if (node.is("Shape"))
        return shapeWithoutTensor(b, node);
    // A computed shape serves for any source, unless a 0 in it copies a size.
    if (node.is("Reshape") && node.integer("allowzero", 0) != 0 && !b.isStored(node.input(1))
        && !isStatic(b.shape(node.output(0))))
        return rewired(b, node, {source, node.input(1)});
    return {regrouper.restored({source, b.shape(node.output(0))})};
}

/// The nodes that tensors of a high rank connect with these.
std::set<NodeId> highRankRegion(const Diagnosis &diagnosis, std::vector<NodeId> open)
{
    const Model &model = diagnosis.model;
    std::set<NodeId> region;
    std::set<ValueId> seen;
    while (!open.empty()) {
        const NodeId id = open.back();
        open.pop_back();
        if (!id || !region.insert(id).second)
            continue;
        for (const ValueId value : operandsAndResults(model.node(id))) {
            if (knownRankOf(diagnosis.analysis->fact(value)) <= imageRank
                || !seen.insert(value).second)
                continue;
            open.push_back(model.value(value).producer);
            for (const Use &use : model.value(value).uses)
                open.push_back(use.node);
        }
    }
    return region;
}

ChangeKind rankLimiting()
{
    return {Phrase::tr("Keep the tensors at rank 4 or less"), "limit-rank"};
}

Result<Edit> withRankLimited(const Diagnosis &diagnosis, const std::vector<NodeId> &nodes)
{
    const Model &model = diagnosis.model;
    const std::set<NodeId> region =
        highRankRegion(diagnosis, nodes.empty() ? model.allNodes() : nodes);
    const ChangeKind kind = rankLimiting();
    const Replacement replace = alternativeForm(kind.id, kind.title, {}, atImageRank).replace;
    Rewriter rewriter(model, *diagnosis.analysis);
    std::optional<Error> obstacle;
    for (const GraphId graph : model.allGraphs()) {
        for (const NodeId id : runningOrder(model, graph).nodes) {
            if (!region.contains(id) || !rewriter.model().contains(id))
                continue;
            if (const Attempt attempt = rewriter.apply(id, replace, kind); attempt.hasFailed())
                obstacle = attempt.error;
        }
    }
    if (obstacle && rewriter.changeCount() == 0)
        return failure(*obstacle);
    return std::move(rewriter).commit({});
}

bool concernsHighRank(const Diagnosis &diagnosis, const Finding &finding)
{
    return finding.node
           && std::ranges::any_of(
               operandsAndResults(diagnosis.model.node(finding.node)),
               [&](ValueId id) { return knownRankOf(diagnosis.analysis->fact(id)) > imageRank; });
}

Values withOneAxisLess(Builder &b, const Node &node)
{
    const size_t rank = highestRankAt(b, node);
    return rank < 2 ? Values() : withAtMostRank(b, node, rank - 1);
}

/// Moves what a node says of its axes past `added` new ones at the front.
void shiftAxes(Builder &b, Node &node, int64_t added)
{
    const ValueId x = node.input(0);
    const auto shifted = [&](Ints axes) {
        for (int64_t &axis : axes)
            axis = b.axis(x, axis) + added;
        return axes;
    };
    if (node.is("Transpose")) {
        Ints order = firstIntegers(added);
        std::ranges::copy(shifted(node.attributeOr("perm", Ints())), std::back_inserter(order));
        setAttribute(node, {"perm", order});
    } else if (node.is("Slice")) {
        const Ints axes = listOperand(b, node, "axes", 3);
        setListOperand(
            b, node, "axes", 3,
            shifted(axes.empty() ? firstIntegers(listOperand(b, node, "starts", 1).size()) : axes));
    } else if (node.op.starts_with("Reduce")) {
        setListOperand(b, node, "axes", 1, shifted(axesOfReduction(b, node)));
    } else if (node.is("Pad")) {
        Ints pads = listOperand(b, node, "pads", 1);
        pads.insert(pads.begin() + std::ssize(pads) / 2, added, 0);
        pads.insert(pads.begin(), added, 0);
        setListOperand(b, node, "pads", 1, pads);
    } else {
        const int64_t ofSoftmax = b.opset() < 13 ? 1 : -1;
        const int64_t ofOthers = node.is("TopK") || node.is("LayerNormalization") ? -1 : 0;
        const int64_t axis =
            node.integer("axis", node.op.ends_with("oftmax") ? ofSoftmax : ofOthers);
        setAttribute(node, {"axis", shifted({axis})[0]});
    }
}

/// With axes of size 1 in front.
Values raisedToImageRank(Builder &b, const Node &node)
{
    const bool broadcasts = worksByElement(node) || node.is("MatMul");
    const int64_t added = int64_t(imageRank) - b.rank(broadcasts ? node.output(0) : node.input(0));
    if (added <= 0 || (broadcasts && node.attribute("axis")) || (node.is("Pad") && node.input(3))
        || (node.op.ends_with("uantizeLinear") && b.rank(node.input(1)) > 0)
        || (node.is("Transpose") && !node.attribute("perm")))
        return {};
    Node raised = node;
    if (!broadcasts)
        shiftAxes(b, raised, added);
    const size_t operands = broadcasts || node.is("Concat") ? broadcastInputCount(node) : 1;
    for (ValueId &input : std::span(raised.inputs).first(operands)) {
        if (node.is("MatMul") && b.rank(input) < 2)
            refuse(Tr::tr("An operand is a vector."));
        input = withUnitAxes(b, input,
                             firstIntegers(imageRank - std::min<size_t>(b.rank(input), imageRank)));
    }
    Values results = b.place(raised);
    for (ValueId &result : results)
        result = result ? b.squeeze(result, firstIntegers(added)) : result;
    return results;
}

Values productOfMatrices(Builder &b, const Node &node)
{
    const bool isRow = b.rank(node.input(0)) == 1;
    const bool isColumn = b.rank(node.input(1)) == 1;
    if (!isRow && !isColumn)
        return {};
    const ValueId product =
        b.op("MatMul", {withUnitAxes(b, node.input(0), isRow ? Ints{0} : Ints()),
                        withUnitAxes(b, node.input(1), isColumn ? Ints{1} : Ints())});
    Ints axes;
    if (isRow)
        axes.push_back(b.rank(product) - 2);
    if (isColumn)
        axes.push_back(b.rank(product) - 1);
    return {b.squeeze(product, axes)};
}

/// Before opset 13, these work on all axes from their own on.
Values overOneJoinedAxis(Builder &b, const Node &node)
{
    const int64_t axis = b.axis(node.input(0), node.integer("axis", 1));
    if (b.opset() >= 13 || axis == b.rank(node.input(0)) - 1)
        return {};
    return withAtMostRank(b, node, size_t(axis) + 1);
}

std::vector<std::string> operatorsWithHigherForms()
{
    std::vector<std::string> ops = operatorsWithLowerForms();
    std::erase_if(ops, [](const std::string &op) { return !worksByElement({.op = op}); });
    ops.insert(ops.end(),
               {"ArgMax", "ArgMin", "Concat", "Gather", "LayerNormalization", "LogSoftmax",
                "MatMul", "Pad", "Slice", "Softmax", "Split", "TopK", "Transpose"});
    return reductionOperators(ops);
}

} // namespace

Rewrites rankChangeRewrites()
{
    return {
        Pass{.id = rankLimiting().id,
             .title = rankLimiting().title,
             .run = withRankLimited,
             .repairs = operatorFaults(),
             .helps = concernsHighRank,
             .isLocal = true},
        sameOperatorForm("lower-rank", Phrase::tr("Join two axes"), operatorsWithLowerForms(),
                         withOneAxisLess),
        sameOperatorForm("to-rank-4", Phrase::tr("Add axes up to rank 4"),
                         operatorsWithHigherForms(), raisedToImageRank),
        sameOperatorForm("join-softmax-axes", Phrase::tr("Work on the last axis"),
                         {"Hardmax", "LogSoftmax", "Softmax"}, overOneJoinedAxis),
        sameOperatorForm("vectors-as-matrices", Phrase::tr("Write a vector as a matrix"),
                         {"MatMul"}, productOfMatrices),
    };
}

} // namespace opmend
