#include "logplaces.h"

#include "core/base/spelling.h"
#include "core/ops/operators.h"

#include <set>

namespace opmend {
namespace {

QString unquoted(const QString &text)
{
    static const QRegularExpression edges(R"(^[\s'"`(\[<{]+|[\s'"`)\]>}.,:;!]+$)");
    return QString(text).remove(edges);
}

const OperatorInfo *schemaOfNode(const Model &model, const Node &node)
{
    const auto opset = importedVersion(model.opsets(node.graph), node.domain);
    return operatorInfo(node.op, node.domain, opset.value_or(1));
}

/// Whether a word that could be plain English is used as an operator's name.
bool readsAsOperator(const QString &before, const QString &after)
{
    static const QRegularExpression cue(
        R"((?i)(?:\b(?:op|ops|operators?|operations?|op_?type|node|layer|type)[\s:=]*['"`(\[]*|onnx(?:::|[._])|['"`\[])$)");
    static const QRegularExpression verdict(
        R"((?i)^['"`)\]]?\s+(?:op\b|operat|node|layer|(?:is )?(?:not |un)(?:yet )?(?:support|implement)))");
    return before.right(30).contains(cue) || after.left(40).contains(verdict);
}

bool isEverydayWord(const QString &op)
{
    static const QStringList words{"Add",  "And",   "Constant", "Equal", "Greater", "Identity",
                                   "If",   "Less",  "Log",      "Loop",  "Max",     "Mean",
                                   "Min",  "Not",   "Or",       "Range", "Sum",     "Round",
                                   "Scan", "Shape", "Optional", "Size",  "Where",   "Unique"};
    return words.contains(op);
}

} // namespace

LogPlaces::LogPlaces(const Model &model)
    : m_model(model)
    , m_names(model)
{
    std::set<std::string> ops;
    std::set<std::string> attributes;
    for (const NodeId id : model.allNodes()) {
        const Node &node = model.node(id);
        for (const Attribute &attribute : node.attributes)
            attributes.insert(attribute.name);
        if (!ops.insert(node.qualifiedOp()).second)
            continue;
        m_operators[display(node.op).toLower()] = display(node.op);
        if (const OperatorInfo *info = schemaOfNode(model, node)) {
            for (const OperatorInfo::Parameter &attribute : info->attributes)
                attributes.insert(attribute.name);
        }
    }
    for (const std::string &name : attributes)
        m_attributes += display(name);
}

QString LogPlaces::nameIn(const LogGroups &groups)
{
    for (const char *group : {"node", "tensor", "name", "names", "dim", "ops", "op", "attribute"}) {
        if (!groups.value(group).isEmpty())
            return groups.value(group);
    }
    return {};
}

std::vector<Place> LogPlaces::named(const LogGroups &groups) const
{
    std::vector<Place> places;
    const auto tryGroup = [&](const char *group, const auto &lookup) {
        for (const QString &name : {groups.value(group), unquoted(groups.value(group))}) {
            if (places.empty() && !name.isEmpty())
                places = std::invoke(lookup, this, name);
        }
    };
    tryGroup("node", &LogPlaces::byNode);
    tryGroup("tensor", &LogPlaces::byTensor);
    tryGroup("name", &LogPlaces::byName);
    tryGroup("dim", &LogPlaces::byDimension);
    for (const QString &name : groups.value("names").split(',', Qt::SkipEmptyParts))
        std::ranges::copy(byName(unquoted(name)), std::back_inserter(places));
    return places.empty() ? byPosition(groups.value("index"), groups.value("op")) : places;
}

QStringList LogPlaces::strangersIn(const LogGroups &groups) const
{
    QStringList strangers;
    for (const QString &name : groups.value("names").split(',', Qt::SkipEmptyParts)) {
        if (byName(unquoted(name)).empty())
            strangers += unquoted(name);
    }
    return strangers;
}

QStringList LogPlaces::namedOperators(const LogGroups &groups) const
{
    static const QRegularExpression separator(R"([\s,;|]+)");
    QStringList ops;
    for (const QString &word : (groups["ops"] + ' ' + groups["op"]).split(separator)) {
        // OpenVINO appends the opset, as in "Det-11".
        ops += operatorCalled(unquoted(word).section('-', 0, 0).section('.', -1).section(':', -1));
    }
    ops.removeAll(QString());
    ops.removeDuplicates();
    return ops;
}

std::vector<Place> LogPlaces::mentioned(const QString &text) const
{
    static const QRegularExpression word(
        R"((['"`])(?<quoted>[^'"`\s]+)\1|(?<cue>(?i:\b(?:(?<labelled>tensor|name|blob)|node|layer|op))[\s:=(\[]+|\((?=\w+: ))?(?<bare>[^\s'"`,;=()\[\]{}]+))");
    static const QRegularExpression number(R"(^[\d.:-]+$)");
    static const QRegularExpression ordinary(R"(^[a-zA-Z]+$)");
    std::set<Place> nodes;
    std::set<Place> tensors;
    for (const auto &match : word.globalMatch(QString(text).replace("...", " "))) {
        const QString bare = unquoted(match.captured("bare"));
        // "input" or "12" in a sentence is a word, even if a tensor has that name.
        if ((!match.hasCaptured("cue") && bare.contains(ordinary))
            || (!match.hasCaptured("labelled") && bare.contains(number)))
            continue;
        for (const Place &place : byDecoratedName(bare.isEmpty() ? match.captured("quoted") : bare))
            (place.value ? tensors : nodes).insert(place);
    }
    const std::set<Place> &places = nodes.empty() ? tensors : nodes;
    // Chinese sets no spaces around a name.
    static const QRegularExpression chinese(R"([\p{Han}：，。；！、“”（）【】]+)");
    if (places.empty() && text.contains(chinese))
        return mentioned(QString(text).replace("节点", " node ").replace(chinese, " "));
    return {places.begin(), places.end()};
}

std::vector<Place> LogPlaces::introduced(const QString &text) const
{
    static const QRegularExpression label(
        R"((?i)(?:\b(?:node_?|layer_?|op_?)?name|\b(?:node|layer))['"]?\s*[:= ]\s*['"]?([^\s'",]+))");
    for (const QRegularExpressionMatch &match : label.globalMatch(text)) {
        if (const QString name = unquoted(match.captured(1)); !m_names.nodes(name).empty())
            return byNode(name);
    }
    return {};
}

QStringList LogPlaces::mentionedOperators(const QString &text) const
{
    static const QRegularExpression word(
        R"((?:(?<=onnx_)|(?<![\w/\\]))(?!onnx_)[A-Za-z][A-Za-z\d]+(?![\w/\\]|\.\w))");
    QStringList ops;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        const QString op = operatorCalled(match.captured());
        if (op.isEmpty())
            continue;
        const bool isSpelt = op == match.captured();
        const bool isUsedAsOne =
            readsAsOperator(text.left(match.capturedStart()), text.mid(match.capturedEnd()));
        if (isEverydayWord(op) ? isSpelt && isUsedAsOne : isSpelt || isUsedAsOne)
            ops += op;
    }
    ops.removeDuplicates();
    return ops;
}

QStringList LogPlaces::operatorsOfFunction(const QString &function) const
{
    static const QRegularExpression handler(
        R"(^_*(?:convert|create|parse|import|load|handle|translate|visit|op)_(?:onnx_)?(\w+?)(?:_(?:layer|node|op))?$)");
    const QString op = operatorCalled(handler.match(function).captured(1).remove('_'));
    return op.isEmpty() ? QStringList() : QStringList{op};
}

QString LogPlaces::mentionedAttribute(const QString &text) const
{
    static const QRegularExpression word(
        R"((?<cue>(?i:attr(?:ibute)?s?)[\s:=]+['"`(]?|KeyError: ['"])?\b(?<name>[a-z]\w+)(?<after>['"`]? attribute)?)");
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        const QString name = match.captured("name");
        // "value", "to" or "mode" in a sentence is a word.
        const bool isClear = match.hasCaptured("cue") || match.hasCaptured("after")
                             || name.contains('_') || name.size() >= 8;
        if (isClear && m_attributes.contains(name))
            return name;
    }
    return {};
}

QString LogPlaces::attributeOfFunction(const QString &function) const
{
    static const QRegularExpression getter(R"(^_*(?:get|read|parse)_(\w+)$)");
    const QString name = getter.match(function).captured(1);
    return m_attributes.contains(name) ? name : QString();
}

QString LogPlaces::attributeCalled(const QString &name) const
{
    constexpr qsizetype shortestToGuess = 6;
    const QString nearest = nearestWord(name, m_attributes);
    if (nearest == name || name.size() < shortestToGuess)
        return nearest == name ? name : QString();
    const auto front = std::ranges::mismatch(name, nearest).in1 - name.begin();
    const auto back =
        std::mismatch(name.rbegin(), name.rend(), nearest.rbegin(), nearest.rend()).first
        - name.rbegin();
    return front + back + 1 >= std::max(name.size(), nearest.size()) ? nearest : QString();
}

std::vector<Place> LogPlaces::byOperators(const QStringList &ops) const
{
    std::vector<Place> places;
    for (const QString &op : ops) {
        for (const NodeId id : m_names.nodesOfOperator(op))
            places.push_back({id});
    }
    return places;
}

std::vector<Place> LogPlaces::byAttribute(const QString &name, bool isPresent) const
{
    const std::string wanted = name.toStdString();
    std::vector<Place> places;
    for (const NodeId id : m_model.allNodes()) {
        const Node &node = m_model.node(id);
        const OperatorInfo *info = isPresent ? nullptr : schemaOfNode(m_model, node);
        if (node.attribute(wanted) ? isPresent : info && info->attribute(wanted))
            places.push_back({id});
    }
    return places;
}

std::vector<Place> LogPlaces::byNode(const QString &name) const
{
    std::vector<Place> places;
    for (const NodeId id : m_names.nodes(name))
        places.push_back({id});
    // Tools call a nameless node after its output, bare or with a prefix such as "node_of_".
    for (qsizetype start = 0; places.empty() && start >= 0 && start < name.size();) {
        for (const ValueId id : m_names.values(name.mid(start))) {
            const NodeId producer = m_model.value(id).producer;
            if (producer && (start == 0 || m_model.node(producer).name.empty()))
                places.push_back({producer});
        }
        const qsizetype separator = name.indexOf('_', start);
        start = separator < 0 ? -1 : separator + 1;
    }
    return places;
}

std::vector<Place> LogPlaces::byTensor(const QString &name) const
{
    std::vector<Place> places;
    for (const ValueId id : m_names.values(name))
        places.push_back({m_model.value(id).producer, id});
    return places;
}

std::vector<Place> LogPlaces::byName(const QString &name) const
{
    return m_names.nodes(name).empty() ? byTensor(name) : byNode(name);
}

/// Tools add to a name, as in "Conv:name", "onnx_node!name" or "/a/Conv_token_1".
std::vector<Place> LogPlaces::byDecoratedName(const QString &name) const
{
    static const QRegularExpression prefix(R"(^[A-Za-z_]+[:!](?=[^:\d]))");
    static const QRegularExpression suffix(R"(/[A-Za-z]+(?:_\d+)?\K_[A-Za-z]\w*$)");
    if (name.isEmpty())
        return {};
    std::vector<Place> places = byName(name);
    QString plain = name;
    for (const QRegularExpression *decoration : {&prefix, &suffix}) {
        if (places.empty() && plain.contains(*decoration))
            places = byName(plain.remove(*decoration));
    }
    return places;
}

std::vector<Place> LogPlaces::byDimension(const QString &name) const
{
    std::vector<Place> places;
    for (const Declaration &input : m_model.graph(m_model.mainGraph()).inputs) {
        if (input.type.shape
            && std::ranges::count(*input.type.shape, Dim::symbol(name.toStdString())) > 0)
            places.push_back({{}, input.value});
    }
    return places;
}

/// Toolchains count in their own order, so the operator must agree.
std::vector<Place> LogPlaces::byPosition(const QString &index, const QString &op) const
{
    if (index.isEmpty())
        return {};
    const std::vector<NodeId> nodes = m_model.nodes(m_model.mainGraph());
    const auto position = size_t(index.toLongLong());
    if (position >= nodes.size() || display(m_model.node(nodes[position]).op) != op)
        return {};
    return {{nodes[position]}};
}

QString LogPlaces::operatorCalled(const QString &word) const
{
    return m_operators.value(word.toLower());
}

} // namespace opmend
