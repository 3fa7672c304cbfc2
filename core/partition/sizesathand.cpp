#include "sizesathand.h"

#include "core/base/refusal.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/builder.h"

#include <algorithm>

namespace opmend {

namespace {

class SupplyFinder
{
public:
    SupplyFinder(const Diagnosis &diagnosis, const std::set<NodeId> &nodes,
                 const std::set<NodeId> &others)
        : m_model(diagnosis.model)
        , m_analysis(*diagnosis.analysis)
        , m_nodes(nodes)
        , m_others(others)
    {}

    PartSupply find() &&
    {
        for (const NodeId id : m_nodes)
            follow(id);
        if (m_measurings.empty())
            return {m_model, m_inputs};
        Rewriter rewriter(m_model, m_analysis);
        while (!m_measurings.empty()) {
            const NodeId id = m_measurings.back();
            m_measurings.pop_back();
            const auto rule = std::bind_front(&SupplyFinder::measuredAtHand, this);
            if (!rewriter.apply(id, rule, {}).hasApplied())
                follow(id);
        }
        return {std::move(rewriter).commit({}).patch.after, m_inputs};
    }

private:
    /// Its result is a known size, but it reads data that the part would not have otherwise.
    bool measuresForeignData(NodeId id) const
    {
        const Node &node = m_model.node(id);
        const auto isForeign = [&](ValueId read) {
            return m_analysis.constness(read) == Constness::Data && m_model.value(read).producer
                   && !m_nodes.contains(m_model.value(read).producer);
        };
        return node.outputs.size() == 1 && m_analysis.constness(node.output(0)) != Constness::Data
               && std::ranges::any_of(valuesRead(m_model, id), isForeign);
    }

    void follow(NodeId start)
    {
        for (Values open = valuesRead(m_model, start); !open.empty();) {
            const ValueId id = open.back();
            open.pop_back();
            const NodeId producer = m_model.value(id).producer;
            if (!producer || m_nodes.contains(producer))
                continue;
            if (m_others.contains(producer))
                m_inputs.insert(id);
            else if (!m_seen.insert(producer).second)
                continue;
            else if (measuresForeignData(producer))
                m_measurings.push_back(producer);
            else
                std::ranges::copy(valuesRead(m_model, producer), std::back_inserter(open));
        }
    }

    ValueId sizeAtHand(Builder &b, const Dim &size) const
    {
        if (size.number())
            return b.ints({*size.number()});
        Values sources(m_inputs.begin(), m_inputs.end());
        std::ranges::transform(requiredInputs(m_model), std::back_inserter(sources),
                               &Declaration::value);
        for (const ValueId source : sources) {
            const Shape shape = m_analysis.type(source).shape.value_or(Shape());
            for (size_t axis = 0; axis < shape.size(); ++axis) {
                if (provablyEqual(shape[axis], size))
                    return b.dims(source, {int64_t(axis)});
            }
        }
        refuse(Error());
    }

    Values measuredAtHand(Builder &b, const Node &node) const
    {
        const ValueId result = node.output(0);
        if (const TensorPtr known = b.fact(result).tensor())
            return {b.constant(known)};
        const std::optional<Shape> sizes = b.fact(result).dims();
        if (!sizes || b.rank(result) > 1)
            return {};
        Values parts;
        for (const Dim &size : *sizes)
            parts.push_back(sizeAtHand(b, size));
        const ValueId list = b.cast(b.concat(parts, 0), b.element(result));
        return {b.rank(result) == 0 ? b.squeeze(list, {0}) : list};
    }

    const Model &m_model;
    const Analysis &m_analysis;
    const std::set<NodeId> &m_nodes;
    const std::set<NodeId> &m_others;
    std::set<ValueId> m_inputs;
    std::set<NodeId> m_seen;
    std::vector<NodeId> m_measurings;
};

} // namespace

PartSupply supplyOf(const Diagnosis &diagnosis, const std::set<NodeId> &nodes,
                    const std::set<NodeId> &others)
{
    return SupplyFinder(diagnosis, nodes, others).find();
}

} // namespace opmend
