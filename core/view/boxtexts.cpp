#include "boxtexts.h"

#include "core/model/queries.h"
#include "core/ops/portnames.h"
#include "texts.h"

namespace opmend {
namespace {

QString elided(const QString &text, qsizetype length)
{
    return text.size() <= length ? text : text.left(length - 1) + "…";
}

/// The end of a name tells more than its start.
QString tail(const std::string &name, qsizetype length)
{
    const QString text = display(name);
    return text.size() <= length ? text : "…" + text.right(length - 1);
}

/// Inputs and outputs are often told apart by a number near the start.
QString bothEnds(const std::string &name, qsizetype length)
{
    const QString text = display(name);
    const qsizetype start = length * 3 / 5;
    return text.size() <= length ? text : text.left(start) + "…" + text.right(length - start - 1);
}

/// Leaves out what a reader would assume or can see from the weights.
bool isTelling(const Attribute &attribute, const OperatorInfo *info)
{
    const auto isAll = [&](int64_t value) {
        return std::ranges::all_of(attribute.items<int64_t>(),
                                   [&](int64_t item) { return item == value; });
    };
    const Attribute *fallback = info ? info->defaultOf(attribute.name) : nullptr;
    const std::string &name = attribute.name;
    if (!attribute.items<GraphId>().empty())
        return false;
    if (fallback && fallback->content == attribute.content)
        return false;
    if (name == "strides" || name == "dilations")
        return !isAll(1);
    if (name == "pads")
        return !isAll(0);
    if (name == "kernel_shape") {
        const bool hasWeights = info && info->inputs.size() > 1;
        return !hasWeights;
    }
    return name != "momentum";
}

QString sizeText(const Scopes &scopes, const Piece &piece)
{
    const int count = int(piece.nodes.size()) / piece.copies;
    if (piece.copies > 1)
        return Tr::tr("%n node(s) each", nullptr, count);
    return count < scopes[piece.scope].operators
               ? Tr::tr("%L1 of %L2 nodes").arg(count).arg(scopes[piece.scope].operators)
               : Tr::tr("%n node(s)", nullptr, count);
}

} // namespace

BoxTexts::BoxTexts(const Model &model, const Analysis &analysis)
    : m_model(model)
    , m_analysis(analysis)
{}

Scene::Box BoxTexts::node(NodeId id) const
{
    const Node &node = m_model.node(id);
    return {.place = {id},
            .title = elided(display(node.op), 36),
            .rows = rowsOf(node),
            .footer = tail(node.name, 60),
            .caption = captionOf(node.outputs),
            .operatorKind = kindOf(node)};
}

Scene::Box BoxTexts::terminal(Scene::Box::Kind kind, ValueId id) const
{
    const ValueType &type = m_analysis.shownType(id);
    Scene::Box box{kind, {{}, id}, bothEnds(m_model.value(id).name, 36)};
    if (type.isTensor())
        box.rows.push_back({display(elementName(type.element)), elided(shapeLabel(type), 40)});
    else if (type.isComplete())
        box.rows.push_back({elided(shapeLabel(type), 40)});
    return box;
}

Scene::Box BoxTexts::terminals(Scene::Box::Kind kind, const Values &ids) const
{
    Scene::Box box = terminal(kind, ids.front());
    box.copies = int(ids.size());
    box.rows.push_back({Tr::tr("and %1 more, up to").arg(ids.size() - 1), tag(ids.back(), 26)});
    return box;
}

Scene::Box BoxTexts::group(const Scopes &scopes, const Piece &piece, const Values &results) const
{
    const Scopes::Scope &own = scopes[piece.scope];
    QString title = tail(own.name, 32);
    QString likeness;
    if (piece.copies > 1) {
        title = tail(own.name, 20) + " … " + tail(scopes[piece.lastScope].name, 20);
        likeness = QString("×%1").arg(piece.copies);
    } else if (own.copies > 1 && own.original != piece.scope) {
        likeness = Tr::tr("like %1").arg(tail(scopes[own.original].name, 20));
    }
    // A picture may replace the second row with counts of its own.
    return {.kind = Scene::Box::Kind::Group,
            .place = {piece.nodes.front()},
            .title = title,
            .rows = {{sizeText(scopes, piece), likeness}, {commonestOperators(piece.nodes)}},
            .caption = captionOf(results),
            .scope = piece.scope,
            .members = piece.nodes,
            .copies = piece.copies};
}

Scene::Frame BoxTexts::frame(const Scopes &scopes, const Piece &piece) const
{
    return {piece.scope, tail(scopes[piece.scope].name, 32), sizeText(scopes, piece)};
}

Scene::Row BoxTexts::computedInput(const Node &node, size_t index) const
{
    const ValueId id = node.inputs[index];
    const Fact &fact = m_analysis.fact(id);
    QString text = "⟨" + elided(shapeLabel(m_analysis.shownType(id)), 28) + "⟩";
    if (fact.values && fact.values->size() <= 8) {
        QStringList values;
        for (const Scalar &value : *fact.values)
            values += display(value.text());
        text = elided('[' + values.join(", ") + ']', 32);
    }
    return {inputLabel(node, infoOf(node), index), "= " + text, id};
}

const OperatorInfo *BoxTexts::infoOf(const Node &node) const
{
    return operatorInfo(node.op, node.domain,
                        importedVersion(m_model.opsets(node.graph), node.domain).value_or(1));
}

/// Those that do the work, before those that only move data.
QString BoxTexts::commonestOperators(const std::vector<NodeId> &nodes) const
{
    std::set<std::pair<OperatorKind, std::string_view>> operators;
    for (const NodeId id : nodes)
        operators.emplace(kindOf(m_model.node(id)), m_model.node(id).op);
    QString text;
    for (const auto &[kind, op] : operators) {
        const QString longer = text + (text.isEmpty() ? "" : ", ") + display(op);
        if (longer.size() > 30 && !text.isEmpty())
            return text + ", …";
        text = longer;
    }
    return elided(text, 36);
}

QString BoxTexts::tag(ValueId id, int length) const
{
    return tail(m_model.value(id).name, length);
}

std::vector<Scene::Row> BoxTexts::rowsOf(const Node &node) const
{
    constexpr size_t mostConstants = 6;
    const OperatorInfo *info = infoOf(node);
    std::vector<Scene::Row> rows;
    for (size_t i = 0; i < node.inputs.size() && rows.size() <= mostConstants; ++i) {
        const TensorPtr tensor = node.inputs[i] ? heldTensor(m_model, node.inputs[i]) : nullptr;
        if (!tensor)
            continue;
        if (rows.size() == mostConstants)
            rows.push_back({"…"});
        else
            rows.push_back(
                {inputLabel(node, info, i), constantText(node.inputs[i], *tensor), node.inputs[i]});
    }
    int attributesLeft = 3;
    for (const Attribute &attribute : node.attributes) {
        for (const GraphId subgraph : attribute.items<GraphId>())
            rows.push_back(
                {display(attribute.name),
                 Tr::tr("%n node(s)", nullptr, int(m_model.graph(subgraph).nodeCount)) + " ›",
                 {},
                 subgraph});
        if (isTelling(attribute, info) && attributesLeft-- > 0)
            rows.push_back({elided(display(attribute.name), 16),
                            elided(attributeText(node, attribute, 8), 22)});
    }
    if (const GraphId body = m_model.calledFunction(node))
        rows.push_back({Tr::tr("function"),
                        Tr::tr("%n node(s)", nullptr, int(m_model.graph(body).nodeCount)) + " ›",
                        {},
                        body});
    return rows;
}

QString BoxTexts::constantText(ValueId id, const Tensor &tensor) const
{
    const bool isShort =
        m_analysis.fact(id).values && tensor.count() <= (isFloatingPoint(tensor.element) ? 4 : 8);
    const QString values =
        isShort ? tensorText(tensor, 8).replace("9223372036854775807", "max").replace("-max", "min")
                : QString();
    return isShort && values.size() <= 28 ? values
                                          : "⟨" + elided(shapeLabel(tensor.type()), 28) + "⟩";
}

QString BoxTexts::captionOf(const std::vector<ValueId> &outputs) const
{
    QStringList shapes;
    for (const ValueId output : outputs) {
        if (output && !m_model.value(output).uses.empty() && shapes.size() < 4)
            shapes += shapeLabel(m_analysis.shownType(output));
    }
    shapes.removeDuplicates();
    return elided(shapes.join(" | "), 44);
}

} // namespace opmend
