#include "recurrentforms.h"

#include "core/model/nodeediting.h"
#include "core/rewrite/rules/common/tables.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "core/rewrite/rules/decompose/recurrent.h"

namespace opmend {
namespace {

Values layerWithTimeFirst(Builder &b, const Node &node)
{
    return node.integer("layout", 0) != 0 ? timeMajorLayer(b, node) : Values();
}

ValueId halfOfDirection(Builder &b, ValueId both, int64_t direction)
{
    if (!b.isStored(both) || b.size(both, 0) != 2)
        return b.slice(both, 0, direction, direction + 1);
    Ints dims = staticShape(b, both);
    dims[0] = 1;
    const std::vector<double> values = b.weights(both).reals();
    const auto first = values.begin() + direction * std::ssize(values) / 2;
    return b.constant(b.element(both), dims, {first, first + std::ssize(values) / 2});
}

Node layerOfDirection(Builder &b, Node layer, int64_t direction)
{
    if (layer.attribute("activation_alpha") || layer.attribute("activation_beta"))
        refuse(Tr::tr("The rewrite does not cover the attribute “%1”.").arg("activation_alpha"));
    for (const size_t input : {1, 2, 3, 5, 6, 7}) {
        if (layer.input(input))
            layer.inputs[input] = halfOfDirection(b, layer.input(input), direction);
    }
    if (const auto names = layer.attributeOr("activations", Attribute::Strings()); !names.empty()) {
        const auto first = names.begin() + direction * std::ssize(names) / 2;
        setAttribute(layer,
                     {"activations", Attribute::Strings(first, first + std::ssize(names) / 2)});
    }
    setAttribute(layer, {"direction", direction == 0 ? "forward" : "reverse"});
    return layer;
}

Values layerByDirections(Builder &b, const Node &node)
{
    if (node.attributeOr("direction", std::string()) != "bidirectional")
        return {};
    return inTimeMajorLayout(b, node, [](Builder &inner, const Node &layer) {
        Values results = inner.place(layerOfDirection(inner, layer, 0));
        const Values backward = inner.place(layerOfDirection(inner, layer, 1));
        for (size_t i = 0; i < results.size(); ++i) {
            if (results[i])
                results[i] = inner.concat({results[i], backward[i]}, i == 0 ? 1 : 0);
        }
        return results;
    });
}

ValueId reversedInTime(Builder &b, ValueId x)
{
    const auto steps = b.shape(x)[0].number();
    if (!steps)
        return b.slice(x, 0, -1, INT32_MIN, -1);
    Ints positions = firstIntegers(tableSize({*steps}));
    std::ranges::reverse(positions);
    return gatheredAt(b, x, 0, positions);
}

Values layerRunningForward(Builder &b, const Node &node)
{
    if (node.attributeOr("direction", std::string()) != "reverse")
        return {};
    if (!hasFullSequences(b, node))
        refuse(Tr::tr("Its sequences may differ in length."));
    return inTimeMajorLayout(b, node, [](Builder &inner, const Node &layer) {
        Node forward = layer;
        setAttribute(forward, {"direction", "forward"});
        setInput(forward, 0, reversedInTime(inner, layer.input(0)));
        Values results = inner.place(forward);
        if (results[0])
            results[0] = reversedInTime(inner, results[0]);
        return results;
    });
}

Values layerWithAllStates(Builder &b, const Node &node)
{
    const bool isLstm = node.is("LSTM");
    if (node.integer("layout", 0) != 0
        || (node.input(3) && node.input(5) && (node.input(6) || !isLstm)))
        return {};
    const ValueId recurrence = node.input(2);
    const int64_t directions = b.size(recurrence, 0);
    const auto zeros = [&](const Ints &dims) {
        return b.constant(b.element(recurrence), dims, std::vector<double>(tableSize(dims)));
    };
    Node layer = node;
    if (!node.input(3))
        setInput(layer, 3, zeros({directions, 2 * b.size(recurrence, 1)}));
    for (size_t input = 5; input < (isLstm ? 7 : 6); ++input) {
        if (!node.input(input))
            setInput(layer, input,
                     zeros({directions, b.size(node.input(0), 1), b.size(recurrence, 2)}));
    }
    return b.place(layer);
}

Values layerWithoutIdleInputs(Builder &b, const Node &node)
{
    Node layer = node;
    if (node.input(4) && hasFullSequences(b, node))
        setInput(layer, 4, {});
    for (const size_t input : {7, 6, 5}) {
        if (node.input(input) && b.uniformValue(node.input(input)) == 0)
            setInput(layer, input, {});
    }
    return layer.inputs == node.inputs ? Values() : b.place(layer);
}

} // namespace

Rules recurrentFormRules()
{
    const std::vector<std::string> layers{"GRU", "LSTM", "RNN"};
    return {
        equivalentForm("rnn-time-first", Phrase::tr("Put the time axis first"), layers,
                       layerWithTimeFirst),
        equivalentForm("rnn-write-states", Phrase::tr("Write out the initial states and the bias"),
                       layers, layerWithAllStates),
        equivalentForm("rnn-omit-states", Phrase::tr("Leave out zero states and full lengths"),
                       layers, layerWithoutIdleInputs),
        equivalentForm("rnn-by-direction", Phrase::tr("Make a layer of each direction"), layers,
                       layerByDirections),
        equivalentForm("rnn-forward", Phrase::tr("Run forward over the reversed sequence"), layers,
                       layerRunningForward),
    };
}

} // namespace opmend
