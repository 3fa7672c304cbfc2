#include "textprinter.h"

#include "core/io/elements.h"
#include "core/model/queries.h"

#include <QRegularExpression>

namespace opmend {
namespace {

QString elementKeyword(ElementType type)
{
    if (type == ElementType::Float)
        return "float";
    if (type == ElementType::Double)
        return "double";
    return display(elementName(type));
}

/// The parser tells floats by their looks, and cannot read subnormal ones.
QString floatLiteral(float value)
{
    const QString text =
        readElements(*makeTensor(ElementType::Float, {},
                                 std::vector{std::fpclassify(value) == FP_SUBNORMAL ? 0 : value}))
            ->text(0);
    return text.contains('.') || text.contains('e') || !std::isfinite(value) ? text : text + ".0";
}

QString dimLiteral(const Dim &dim)
{
    if (dim.number())
        return QString::number(*dim.number());
    return dim.isKnown() ? TextPrinter::name(dim.name()) : "?";
}

QString listOf(const QStringList &items, const QString &indent)
{
    constexpr qsizetype longestLine = 90;
    const QString line = items.join(", ");
    return line.size() <= longestLine
               ? line
               : '\n' + indent + "    " + items.join(",\n" + indent + "    ") + '\n' + indent;
}

TextPrinter::Referrer ownReferrer(const Model &model)
{
    constexpr int64_t mostWritten = 64;
    auto keys = std::make_shared<std::map<const Tensor *, std::string>>();
    return [&model, keys](const TensorPtr &tensor) {
        if (tensor->count().value_or(INT64_MAX) <= mostWritten && TextPrinter::isWritable(*tensor))
            return QString();
        if (keys->empty()) {
            for (const auto &[key, each] : referableTensors(model))
                keys->emplace(each.get(), key);
        }
        return "\"tensor\": " + TextPrinter::quoted((*keys)[tensor.get()]);
    };
}

} // namespace

std::map<std::string, TensorPtr> referableTensors(const Model &model)
{
    std::map<std::string, TensorPtr> tensors;
    for (const TensorSite &site : allTensors(model)) {
        const ValueId id = site.value ? site.value : model.node(site.node).output(0);
        std::string key = id ? display(model.value(id).name).toStdString() : "";
        while (!tensors.try_emplace(key, site.tensor).second)
            key += "#" + std::to_string(tensors.size());
    }
    return tensors;
}

std::vector<NodeId> inFileOrder(const Model &model, const std::vector<NodeId> &nodes)
{
    const std::set<NodeId> wanted(nodes.begin(), nodes.end());
    std::vector<NodeId> ordered =
        nodes.empty() ? nodes : model.nodes(model.node(nodes.front()).graph);
    std::erase_if(ordered, [&](NodeId id) { return !wanted.contains(id); });
    return ordered;
}

TextPrinter::TextPrinter(const Model &model, Referrer referrer)
    : m_model(model)
    , m_referrer(referrer ? std::move(referrer) : ownReferrer(model))
{}

QString TextPrinter::quoted(std::string_view text)
{
    return '"' + display(text).replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

QString TextPrinter::name(const std::string &name)
{
    static const std::set<std::string> keywords{"seq",    "map", "optional", "sparse_tensor",
                                                "opaque", "inf", "infinity", "nan"};
    const auto isLetter = [](char c) {
        return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    };
    const bool isPlain =
        !name.empty() && isLetter(name[0]) && !keywords.contains(name) && !elementFromName(name)
        && std::ranges::all_of(name, [&](char c) { return isLetter(c) || (c >= '0' && c <= '9'); });
    return isPlain ? display(name) : quoted(name);
}

QString TextPrinter::type(const ValueType &type)
{
    if (!type.isComplete())
        return {};
    QStringList dims;
    if (type.shape) {
        for (const Dim &dim : *type.shape)
            dims += dimLiteral(dim);
    }
    QString tensor = elementKeyword(type.element)
                     + (type.shape && dims.isEmpty() ? QString() : '[' + dims.join(',') + ']');
    switch (type.kind) {
    case ValueType::Kind::SparseTensor:
        return "sparse_tensor(" + tensor + ')';
    case ValueType::Kind::Sequence:
        return "seq(" + TextPrinter::type(*type.content) + ')';
    case ValueType::Kind::Optional:
        return "optional(" + TextPrinter::type(*type.content) + ')';
    case ValueType::Kind::Map:
        return "map(" + elementKeyword(type.element) + ", " + TextPrinter::type(*type.content)
               + ')';
    default:
        return tensor;
    }
}

bool TextPrinter::isWritable(const Tensor &tensor)
{
    const ElementType element = tensor.element;
    const bool hasSyntax = element == ElementType::String || element == ElementType::Bool
                           || (isInteger(element) && elementBits(element) >= 8)
                           || (isFloatingPoint(element) && elementBits(element) >= 16);
    if (!hasSyntax || tensor.isSparse())
        return false;
    const Result<Elements> elements = readElements(tensor);
    const auto isSubnormal = [&](double value) {
        if (element == ElementType::Float)
            return std::fpclassify(float(value)) == FP_SUBNORMAL;
        return std::fpclassify(value) == FP_SUBNORMAL;
    };
    return elements && std::ranges::none_of(elements->reals(), isSubnormal);
}

QString TextPrinter::tensor(const TensorPtr &tensor, const std::string &name) const
{
    const QString head =
        type(tensor->type()) + (name.empty() ? "" : ' ' + TextPrinter::name(name) + " =");
    if (const QString reference = m_referrer(tensor); !reference.isEmpty())
        return head + (name.empty() ? " data = [" : " [") + reference + ']';

    Elements elements = readElements(*tensor).value_or(Elements());
    // The syntax has 16-bit floats as their bits, and bool as numbers.
    if (isFloatingPoint(elements.type) && elementBits(elements.type) == 16)
        elements.type = ElementType::UInt16;
    else if (elements.type == ElementType::Bool)
        elements.type = ElementType::UInt8;
    QStringList items;
    for (size_t i = 0; i < elements.count; ++i)
        items += elements.type == ElementType::String ? quoted(elements.strings[i])
                                                      : elements.text(i).replace("-nan", "nan");
    return head + " {" + items.join(", ") + '}';
}

QString TextPrinter::attribute(const Attribute &attribute, int depth) const
{
    constexpr std::array typeNames{"",       "float", "int",     "string",  "tensor", "graph",
                                   "floats", "ints",  "strings", "tensors", "graphs"};
    const QString key = display(attribute.name);
    const bool isKnown =
        attribute.type > AttributeType::Undefined && size_t(attribute.type) < typeNames.size();
    if (isKnown && !attribute.reference.empty())
        return key + ": " + typeNames[size_t(attribute.type)] + " = @"
               + display(attribute.reference);
    if (!isKnown || attribute.type > AttributeType::Strings
        || attribute.content.index() != size_t(attribute.type))
        return key + " = " + quoted(keptAttribute);

    QStringList items;
    for (const int64_t item : attribute.items<int64_t>())
        items += QString::number(item);
    for (const float item : attribute.items<float>())
        items += floatLiteral(item).replace("-nan", "nan");
    for (const std::string &item : attribute.items<std::string>())
        items += quoted(item);
    for (const TensorPtr &item : attribute.items<TensorPtr>())
        items += tensor(item, {});
    for (const GraphId item : attribute.items<GraphId>())
        items += graph(item, depth);
    if (attribute.type < AttributeType::Floats)
        return key + " = " + items.first();
    return key + (items.isEmpty() ? QString(": ") + typeNames[size_t(attribute.type)] : "") + " = ["
           + items.join(", ") + ']';
}

QString TextPrinter::names(const std::vector<ValueId> &ids) const
{
    QStringList list;
    for (const ValueId id : ids)
        list += name(id ? m_model.value(id).name : "");
    return list.join(", ");
}

QString TextPrinter::node(NodeId id, int depth) const
{
    const Node &node = m_model.node(id);
    QStringList attributes;
    for (const Attribute &each : node.attributes)
        attributes += attribute(each, depth);
    return (node.name.empty() ? "" : '[' + quoted(node.name) + "] ") + names(node.outputs) + " = "
           + display(node.qualifiedOp())
           + (node.overload.empty() ? "" : ':' + display(node.overload))
           + (attributes.isEmpty() ? "" : " <" + attributes.join(", ") + '>') + " ("
           + names(node.inputs) + ')';
}

QString TextPrinter::declared(ValueId id, const ValueType &valueType) const
{
    return (type(valueType) + ' ' + name(m_model.value(id).name)).trimmed();
}

QString TextPrinter::body(const std::vector<NodeId> &nodes, const std::vector<ValueId> &constants,
                          int depth) const
{
    const QString indent(4 * qsizetype(depth), ' ');
    QStringList tensors;
    for (const ValueId id : constants)
        tensors += tensor(heldTensor(m_model, id), m_model.value(id).name);
    QString text = (tensors.isEmpty() ? "" : '\n' + indent + '<' + listOf(tensors, indent) + '>')
                   + '\n' + indent + "{\n";
    for (const NodeId id : nodes)
        text += indent + "    " + node(id, depth + 1) + '\n';
    return text + indent + '}';
}

QString TextPrinter::graph(GraphId id, int depth) const
{
    const Graph &graph = m_model.graph(id);
    const auto side = [&](const std::vector<Declaration> &list) {
        QStringList items;
        for (const Declaration &each : list)
            items += declared(each.value, each.type);
        return '(' + listOf(items, QString(4 * qsizetype(depth), ' ')) + ')';
    };
    return title(graph) + ' ' + side(graph.inputs) + " => " + side(graph.outputs)
           + body(m_model.nodes(id), m_model.initializers(id), depth);
}

QString TextPrinter::title(const Graph &graph)
{
    static const QRegularExpression notInWord("^(?=\\d)|^$|[^A-Za-z0-9_]");
    // A subgraph's name cannot be quoted.
    const QString word = name(display(graph.name).replace(notInWord, "_").toStdString());
    return word.startsWith('"') ? "graph" : word;
}

QString TextPrinter::selection(const std::vector<NodeId> &nodes, const Analysis &analysis,
                               bool withConstants) const
{
    const std::vector<NodeId> ordered = inFileOrder(m_model, nodes);
    const Boundary boundary = boundaryOf(m_model, ordered);
    QStringList inputs;
    QStringList outputs;
    std::vector<ValueId> constants;
    for (const ValueId id : boundary.inputs) {
        if (withConstants && heldTensor(m_model, id))
            constants.push_back(id);
        else
            inputs += declared(id, analysis.shownType(id));
    }
    for (const ValueId id : boundary.outputs)
        outputs += declared(id, analysis.shownType(id));
    return "selection (" + listOf(inputs, {}) + ") => (" + listOf(outputs, {}) + ')'
           + body(ordered, constants, 0);
}

Boundary boundaryOf(const Model &model, const std::vector<NodeId> &ordered)
{
    const std::set<NodeId> chosen(ordered.begin(), ordered.end());
    std::set<ValueId> seen;
    Boundary boundary;
    for (const NodeId id : ordered) {
        std::ranges::copy_if(
            valuesRead(model, id), std::back_inserter(boundary.inputs), [&](ValueId read) {
                return !chosen.contains(model.value(read).producer) && seen.insert(read).second;
            });
        const auto isOutside = [&](const Use &use) {
            return !chosen.contains(enclosingNode(model, use.node, model.node(id).graph));
        };
        std::ranges::copy_if(
            model.node(id).outputs, std::back_inserter(boundary.outputs), [&](ValueId output) {
                return output
                       && (!model.value(output).outputOf.empty()
                           || std::ranges::any_of(model.value(output).uses, isOutside));
            });
    }
    return boundary;
}

} // namespace opmend
