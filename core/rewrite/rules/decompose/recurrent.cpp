#include "recurrent.h"

#include "core/model/nodeediting.h"
#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"

namespace opmend {
namespace {

/// One direction of a layer. Each state is [1, batch, hidden], and is left out while it is 0.
class RecurrentCell
{
public:
    RecurrentCell(Builder &builder, const Node &node, int64_t direction, OperandStep prepare)
        : m_builder(builder)
        , m_node(node)
        , m_direction(direction)
        , m_prepare(prepare)
        , m_width(builder.size(node.input(2), 2))
        , m_gates(builder.size(node.input(2), 1) / tableSize({m_width}))
        , m_hidden(initialState(5))
        , m_cell(initialState(6))
    {
        const bool isGru = node.is("GRU");
        m_recurrence = matrix(2, 0, isGru ? 2 : m_gates);
        if (isGru) {
            m_candidateRecurrence = matrix(2, 2, 1);
            m_candidateBias = vector(3, m_gates + 2, 1);
        }
    }

    ValueId hidden() const { return m_hidden; }
    ValueId cell() const { return m_cell; }

    /// What the inputs give to the gates, for all steps at once.
    ValueId projectedInputs()
    {
        Builder &b = m_builder;
        ValueId sum = b.add(product(m_node.input(0), matrix(1, 0, m_gates)), vector(3, 0, m_gates));
        if (!m_node.input(3) || !m_node.is("GRU"))
            return b.add(sum, vector(3, m_gates, m_gates));
        const ValueId gates = vector(3, m_gates, 2);
        return b.add(sum, b.concat({gates, filledLike(b, gates, 2, m_width, 0)}, 2));
    }

    void step(ValueId projected)
    {
        if (m_node.is("LSTM"))
            stepLstm(projected);
        else if (m_node.is("GRU"))
            stepGru(projected);
        else
            m_hidden = activated(0, m_builder.add(projected, product(m_hidden, m_recurrence)));
    }

private:
    ValueId initialState(size_t input)
    {
        const ValueId given = m_node.input(input);
        return !given || m_builder.uniformValue(given) == 0
                   ? ValueId()
                   : slicedAt(m_builder, given, 0, {m_direction});
    }

    /// The weights of some gates, transposed.
    ValueId matrix(size_t input, int64_t gate, int64_t gates)
    {
        Builder &b = m_builder;
        const ValueId all = m_node.input(input);
        const int64_t first = gate * m_width;
        const int64_t columns = gates * m_width;
        if (!b.isStored(all)) {
            const ValueId own = b.squeeze(slicedAt(b, all, 0, {m_direction}), {0});
            return b.transpose(b.slice(own, 0, first, first + columns), {1, 0});
        }
        const int64_t rows = b.size(all, 2);
        const int64_t start =
            (checkedIndex(m_direction, b.size(all, 0)) * b.size(all, 1) + first) * rows;
        checkedIndex(first + columns - 1, b.size(all, 1));
        const Elements weights = b.weights(all);
        std::vector<double> transposed(rows * columns);
        for (int64_t i = 0; i < rows * columns; ++i)
            transposed[i] = weights.real(start + i % columns * rows + i / columns);
        return b.constant(weights.type, {rows, columns}, transposed);
    }

    /// The biases or peepholes of some gates as [1, 1, size], if there are any.
    ValueId vector(size_t input, int64_t gate, int64_t gates)
    {
        Builder &b = m_builder;
        const ValueId all = m_node.input(input);
        const int64_t first = gate * m_width;
        const int64_t count = gates * m_width;
        if (!all)
            return {};
        if (!b.isStored(all))
            return b.unsqueeze(b.slice(slicedAt(b, all, 0, {m_direction}), 1, first, first + count),
                               {0});
        checkedIndex(first + count - 1, b.size(all, 1));
        const std::vector<double> values = b.weights(all).reals();
        const auto start =
            values.begin() + checkedIndex(m_direction, b.size(all, 0)) * b.size(all, 1) + first;
        return b.constant(b.element(all), {1, 1, count}, {start, start + count});
    }

    ValueId product(ValueId state, ValueId weights)
    {
        return state ? m_builder.op("MatMul", {m_prepare(m_builder, state), weights}) : ValueId();
    }

    ValueId gate(ValueId all, int64_t first, int64_t count = 1)
    {
        return m_builder.slice(all, 2, first * m_width, (first + count) * m_width);
    }

    ValueId activated(size_t role, ValueId x)
    {
        const size_t roles = std::max<int64_t>(m_gates - 1, 1);
        const auto names = m_node.attributeOr("activations", Attribute::Strings());
        const size_t index = m_direction * roles + role;
        const std::string fallback = role == 0 && roles > 1 ? "Sigmoid" : "Tanh";
        const std::string name = index < names.size() ? names[index] : fallback;
        if (name != "Sigmoid" && name != "Tanh" && name != "Relu")
            refuse(Tr::tr("The activation “%1” or its parameters are not covered.")
                       .arg(display(name)));
        return m_builder.op(name, {x});
    }

    void stepLstm(ValueId projected)
    {
        Builder &b = m_builder;
        const ValueId sums = b.add(projected, product(m_hidden, m_recurrence));
        const auto opening = [&](int64_t index) {
            const bool peeps = m_node.input(7) && m_cell;
            return activated(0, b.add(gate(sums, index),
                                      peeps ? b.mul(m_cell, vector(7, index, 1)) : ValueId()));
        };
        const ValueId admitted = opening(0);
        const ValueId added = b.mul(admitted, activated(1, gate(sums, 3)));
        m_cell = b.add(added, m_cell ? b.mul(opening(2), m_cell) : ValueId());
        const ValueId shown = opening(1);
        m_hidden = b.mul(shown, activated(2, m_cell));
    }

    void stepGru(ValueId projected)
    {
        Builder &b = m_builder;
        const ValueId sums = gate(projected, 0, 2);
        const ValueId gates = activated(0, b.add(sums, product(m_hidden, m_recurrence)));
        const ValueId kept = gate(gates, 0);
        const ValueId reset = gate(gates, 1);
        const bool resetsLast = m_node.integer("linear_before_reset", 0) != 0;
        ValueId recalled = product(resetsLast || !m_hidden ? m_hidden : b.mul(m_hidden, reset),
                                   m_candidateRecurrence);
        recalled = recalled ? b.add(recalled, m_candidateBias) : m_candidateBias;
        if (resetsLast && recalled)
            recalled = b.mul(reset, recalled);
        const ValueId candidate = activated(1, b.add(gate(projected, 2), recalled));
        const ValueId renewed = b.mul(candidate, b.plus(b.times(kept, -1), 1));
        m_hidden = b.add(renewed, m_hidden ? b.mul(kept, m_hidden) : ValueId());
    }

    Builder &m_builder;
    const Node &m_node;
    int64_t m_direction;
    OperandStep m_prepare;
    int64_t m_width;
    int64_t m_gates;
    ValueId m_hidden;
    ValueId m_cell;
    ValueId m_recurrence;
    ValueId m_candidateRecurrence;
    ValueId m_candidateBias;
};

Values recurrenceByUnrolling(Builder &b, const Node &node)
{
    return inTimeMajorLayout(b, node, [](Builder &inner, const Node &layer) {
        return unrolledLayer(inner, layer, [](Builder &, ValueId x) { return x; });
    });
}

} // namespace

Values unrolledLayer(Builder &b, const Node &layer, OperandStep prepare)
{
    constexpr int64_t mostSteps = 512;
    for (const char *name : {"clip", "input_forget"}) {
        if (layer.attributeOr(name, 0.0F) != 0 || layer.integer(name, 0) != 0)
            refuse(Tr::tr("The rewrite does not cover the attribute “%1”.").arg(name));
    }
    if (!hasFullSequences(b, layer))
        refuse(Tr::tr("Its sequences may differ in length."));
    const int64_t steps = tableSize({b.size(layer.input(0), 0)});
    if (steps > mostSteps)
        refuse(Tr::tr("It would take more than %1 pieces.").arg(mostSteps));
    const std::string direction = layer.attributeOr("direction", std::string("forward"));
    std::array<Values, 3> results;
    for (int64_t i = 0; i < (direction == "bidirectional" ? 2 : 1); ++i) {
        RecurrentCell cell(b, layer, i, prepare);
        const ValueId projected = cell.projectedInputs();
        Values states(steps);
        for (int64_t step = 0; step < steps; ++step) {
            const int64_t time = i == 1 || direction == "reverse" ? steps - 1 - step : step;
            cell.step(slicedAt(b, projected, 0, {time}));
            states[time] = cell.hidden();
        }
        results[0].push_back(b.unsqueeze(b.concat(states, 0), {1}));
        results[1].push_back(cell.hidden());
        results[2].push_back(cell.cell());
    }
    return {b.concat(results[0], 1), b.concat(results[1], 0),
            layer.is("LSTM") ? b.concat(results[2], 0) : ValueId()};
}

bool hasFullSequences(const Builder &b, const Node &layer)
{
    if (!layer.input(4))
        return true;
    const Dim steps = b.shape(layer.input(0))[b.axis(layer.input(0), layer.integer("layout", 0))];
    const std::optional<Shape> lengths = b.fact(layer.input(4)).dims();
    return lengths && std::ranges::all_of(*lengths, [&](const Dim &length) {
               return provablyEqual(length, steps);
           });
}

Values inTimeMajorLayout(Builder &b, Node layer, Values (*build)(Builder &, const Node &))
{
    const bool isBatchMajor = layer.integer("layout", 0) != 0;
    removeAttribute(layer, "layout");
    if (!isBatchMajor)
        return build(b, layer);
    for (const size_t input : {0, 5, 6}) {
        if (layer.input(input))
            layer.inputs[input] = b.transpose(layer.input(input), {1, 0, 2});
    }
    Values results = build(b, layer);
    for (size_t i = 0; i < results.size(); ++i) {
        if (results[i])
            results[i] = b.transpose(results[i], i == 0 ? Ints{2, 0, 1, 3} : Ints{1, 0, 2});
    }
    return results;
}

Values timeMajorLayer(Builder &b, const Node &layer)
{
    return inTimeMajorLayout(b, layer,
                             [](Builder &inner, const Node &node) { return inner.place(node); });
}

Rules recurrentDecompositions()
{
    return {decomposition("decompose-recurrent", {"GRU", "LSTM", "RNN"}, recurrenceByUnrolling)};
}

} // namespace opmend
