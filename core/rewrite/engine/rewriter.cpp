#include "rewriter.h"

#include "builder.h"
#include "core/base/selfchecks.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "core/rewrite/opset/nodeconversion.h"

namespace opmend {

Rewriter::Rewriter(const Model &model, const Analysis &analysis)
    : m_edit(model)
    , m_unknown(m_inference.unknown())
    , m_analysis{model.valueMap(m_unknown)}
{
    // Interned again, so that equal facts are one object among old and new values alike.
    std::unordered_map<const Fact *, FactPtr> interned;
    for (const ValueId id : model.allValues()) {
        FactPtr &fact = interned[&analysis.fact(id)];
        if (!fact)
            fact = m_inference.intern(analysis.fact(id));
        setFact(id, fact);
    }
}

Rewriter::Rewriter(const Model &model)
    : Rewriter(model, inferFacts(model))
{}

const FactPtr &Rewriter::factPtr(ValueId id) const
{
    return m_analysis.facts.at(id);
}

void Rewriter::setFact(ValueId id, FactPtr fact)
{
    m_analysis.facts.set(id, std::move(fact));
}

NodeFacts Rewriter::nodeFacts(const Node &node) const
{
    NodeFacts facts{node, importedVersion(model().opsets(node.graph), node.domain).value_or(-1)};
    for (const ValueId input : node.inputs)
        facts.inputs.push_back(input ? factPtr(input) : nullptr);
    return facts;
}

Findings Rewriter::reinfer(NodeId id)
{
    const Node &node = model().node(id);
    NodeOutcome outcome;
    if (node.subgraphs().empty() && !model().calledFunction(node)) {
        outcome = m_inference.infer(nodeFacts(node), model().opsets(node.graph));
    } else {
        const Analysis whole = inferFacts(model());
        for (const ValueId output : node.outputs)
            outcome.outputs.push_back(m_inference.intern(whole.fact(output)));
    }
    for (size_t i = 0; i < node.outputs.size(); ++i) {
        if (node.outputs[i])
            setFact(node.outputs[i], outcome.outputs[i]);
    }
    return outcome.findings;
}

bool Rewriter::isTooNew(NodeId id) const
{
    return model().contains(id)
           && (!hasKnownVersion(model(), model().node(id))
               || isNewerThanRules(*this, model().node(id)));
}

bool Rewriter::isUntouchable(NodeId id) const
{
    return m_pinned.contains(id) || !hasKnownVersion(model(), model().node(id));
}

bool Rewriter::hoistConstant(NodeId id)
{
    const Node &node = model().node(id);
    const TensorPtr tensor = constantTensor(node);
    const ValueId value = node.output(0);
    if (!tensor || tensor->isSparse() || !value || isPinned(id)
        || !model().value(value).outputOf.empty() || model().header().irVersion < 4
        || model().graph(model().root(node.graph)).function)
        return false;
    m_edit.removeNode(id);
    m_edit.setInitializer(value, tensor);
    return true;
}

Attempt Rewriter::apply(NodeId id, const Replacement &rule, const ChangeKind &kind)
{
    if (m_pinned.contains(id))
        return {Attempt::Status::Failed, {Tr::tr("The node is pinned.")}};
    const Node node = model().node(id);
    Builder builder(*this, id);
    Values results;
    Attempt attempt = build(builder, node, rule, results);
    if (attempt.error.kind == Error::Kind::Bug)
        note(Tr::tr("“%1” was left out at %2. %3")
                 .arg(kind.title.text(), nodeLabel(model(), id), attempt.error.message));
    if (!attempt.hasApplied()) {
        builder.discard();
        return attempt;
    }

    const Values reads = valuesRead(model(), id);
    m_edit.removeNode(id);
    for (size_t i = 0; i < node.outputs.size(); ++i) {
        if (!node.outputs[i] || !results[i])
            continue;
        m_result.causes[node.outputs[i]] = kind;
        takeOver(builder, node.outputs[i], results[i]);
    }
    for (const ValueId added : builder.addedValues())
        m_result.causes[added] = kind;
    std::vector<RemovedNode> removed{{node.op, node.name, node.output(0)}};
    removeUnused(reads, &removed);
    removeUnused(builder.addedValues());
    if (!node.is("If"))
        passNamesOn(removed, builder.addedNodes());
    ++m_result.counts[kind];
    return attempt;
}

Attempt Rewriter::dryRun(NodeId id, const Replacement &rule,
                         const std::function<void(NodeId)> &inspect)
{
    Builder builder(*this, id);
    Values results;
    Attempt attempt = build(builder, Node(model().node(id)), rule, results);
    attempt.dependsOnSurroundings = builder.hasLookedAround();
    if (inspect && attempt.hasApplied())
        std::ranges::for_each(builder.addedNodes(), inspect);
    builder.discard();
    return attempt;
}

Attempt Rewriter::build(Builder &builder, const Node &node, const Replacement &rule,
                        Values &results)
{
    try {
        if (!hasKnownVersion(model(), node))
            refuse(Tr::tr("Its opset is newer than Opmend, so what it does is unknown."));
        if (!rule.target<ForAnyVersion>() && isNewerThanRules(*this, node))
            refuse(Tr::tr("This form of %1 is newer than the rewrite. Convert the model to opset "
                          "%2 first.")
                       .arg(display(node.op))
                       .arg(Builder::rulesOpset));
        results = rule(builder, node);
        if (results.empty())
            return {Attempt::Status::NoMatch};
        results.resize(node.outputs.size());
        std::set<ValueId> earlier;
        for (size_t i = 0; i < results.size(); ++i) {
            if (node.outputs[i] && model().value(node.outputs[i]).isUsed()) {
                if (!results[i])
                    refuse(Tr::tr("Its output %1 is in use, and the rewrite does not compute it.")
                               .arg(i));
                results[i] = asProduced(builder, node, node.outputs[i], results[i],
                                        earlier.contains(results[i]));
            }
            earlier.insert(results[i]);
        }
        return {Attempt::Status::Applied};
    } catch (const Refusal &refusal) {
        return {Attempt::Status::Failed, refusal.error};
    } catch (const std::logic_error &) {
        // A rule only adds nodes, so its bug need not cost the work of the others.
        const Error bug = Error::fromException();
        reportBug(Tr::tr("A rule has failed on a %1. %2").arg(display(node.op), bug.message));
        return {Attempt::Status::Failed, bug};
    }
}

/// A graph output keeps its name, so it needs a node of its own graph to produce it.
ValueId Rewriter::asProduced(Builder &builder, const Node &node, ValueId former, ValueId result,
                             bool isRepeated)
{
    const Value &value = model().value(result);
    const bool isFree = value.producer && value.graph == node.graph && value.outputOf.empty()
                        && !isUntouchable(value.producer);
    if (!isRepeated && (isFree || model().value(former).outputOf.empty()))
        return result;
    if (builder.isAdded(result) && value.initializer)
        return builder.place({.op = "Constant", .attributes = {{"value", value.initializer}}},
                             1)[0];
    // An Identity in place of either is no progress, and other rules would turn it back.
    if (node.is("Identity") || node.is("Constant"))
        refuse(Tr::tr("It gives a graph output its name."));
    return builder.op("Identity", {result});
}

void Rewriter::takeOver(const Builder &builder, ValueId former, ValueId result)
{
    // Not a copy of the whole value, which may have thousands of readers.
    const TensorPtr initializer = model().value(result).initializer;
    const NodeId producer = model().value(result).producer;
    // Such as the other parts of a Split that an earlier rule has made.
    const bool isSpare = producer && m_result.causes.contains(result)
                         && !model().value(result).isUsed()
                         && model().node(producer).outputs.size() > 1
                         && model().value(result).graph == model().value(former).graph;
    if (initializer && builder.isAdded(result)) {
        m_edit.setInitializer(former, initializer);
        if (model().value(result).isInput)
            m_edit.addInput(model().value(result).graph, {former, initializer->type()});
        setFact(former, factPtr(result));
    } else if (producer
               && (builder.isAdded(result) || isSpare || !model().value(former).outputOf.empty())) {
        const Values &outputs = model().node(producer).outputs;
        m_edit.setOutput(producer, std::ranges::find(outputs, result) - outputs.begin(), former);
        m_edit.replaceUses(result, former);
        if (!fact(former).type.shape)
            setFact(former, factPtr(result));
    } else {
        m_edit.replaceUses(former, result);
    }
}

/// The same operator on other inputs is, to the user and to a log or config, the same node.
void Rewriter::passNamesOn(const std::vector<RemovedNode> &removed, std::vector<NodeId> added)
{
    std::erase_if(added, [&](NodeId id) { return !model().contains(id); });
    for (const RemovedNode &former : removed) {
        const auto isAlike = [&](NodeId id) { return model().node(id).op == former.op; };
        auto heir = std::ranges::find_if(added, [&](NodeId id) {
            return isAlike(id) && model().node(id).output(0) == former.result;
        });
        if (heir == added.end() && former.op != "Constant"
            && std::ranges::count_if(added, isAlike) == 1)
            heir = std::ranges::find_if(added, isAlike);
        if (heir == added.end())
            continue;
        m_edit.renameNode(*heir, former.name);
        added.erase(heir);
    }
}

void Rewriter::removeUnused(Values values, std::vector<RemovedNode> *removed)
{
    const auto isNeeded = [&](ValueId id) { return id && model().value(id).isUsed(); };
    while (!values.empty()) {
        const ValueId id = values.back();
        values.pop_back();
        if (!model().contains(id) || isNeeded(id))
            continue;
        const Value &value = model().value(id);
        const NodeId producer = value.producer;
        if (value.initializer && storedTensor(model(), id)) {
            if (value.isInput)
                m_edit.removeInput(id);
            m_edit.setInitializer(id, nullptr);
        } else if (producer && !isUntouchable(producer)
                   && std::ranges::none_of(model().node(producer).outputs, isNeeded)) {
            std::ranges::copy(valuesRead(model(), producer), std::back_inserter(values));
            if (removed)
                removed->push_back({model().node(producer).op, model().node(producer).name, id});
            m_edit.removeNode(producer);
        }
    }
}

int Rewriter::changeCount() const
{
    int total = 0;
    for (const auto &[kind, times] : m_result.counts)
        total += times;
    return total;
}

Edit Rewriter::commit(const QString &label) &&
{
    std::erase_if(m_result.counts, [](const auto &entry) { return entry.second == 0; });
    m_result.notes.removeDuplicates();
    m_result.patch = std::move(m_edit).commit(label);
    return std::move(m_result);
}

} // namespace opmend
