#include "nodedraft.h"

#include "core/analysis/names.h"
#include "core/model/queries.h"
#include "literals.h"

#include <QRegularExpression>

namespace opmend {
namespace {

/// What an input would be as an attribute; empty unless it is a short constant.
QString inputAsLiteral(const Model &model, const QString &input)
{
    if (input.startsWith('='))
        return input.mid(1);
    const std::vector<ValueId> named = NameIndex(model).values(input);
    const TensorPtr tensor = named.size() == 1 ? storedTensor(model, named[0]) : nullptr;
    return tensor ? attributeLiteral({{}, tensor}).section(' ', 1) : QString();
}

qsizetype positionOf(const std::vector<OperatorInfo::Parameter> &formals, const QString &name)
{
    const auto found =
        std::ranges::find(formals, name.toStdString(), &OperatorInfo::Parameter::name);
    return found == formals.end() ? -1 : found - formals.begin();
}

} // namespace

NodeDraft NodeDraft::of(const Model &model, NodeId id)
{
    const Node &node = model.node(id);
    NodeDraft draft{
        display(node.qualifiedOp()), display(node.name), {}, {}, int(node.outputs.size())};
    for (const ValueId input : node.inputs)
        draft.inputs += input ? display(model.value(input).name) : QString();
    for (const Attribute &attribute : node.attributes)
        draft.attributes[display(attribute.name)] = attributeLiteral(attribute);
    return draft;
}

NodeDraft NodeDraft::withOperator(const QString &other, const Model &model, GraphId graph) const
{
    const OperatorInfo *from = operatorIn(model, graph, op);
    const OperatorInfo *to = operatorIn(model, graph, other);
    NodeDraft mapped = *this;
    mapped.op = other;
    if (!to || to == from)
        return mapped;

    const bool isVariadic = !to->inputs.empty() && to->inputs.back().isVariadic;
    mapped.inputs = QStringList(
        std::max(std::ssize(to->inputs), isVariadic ? ptrdiff_t(inputs.size()) : 0), QString());
    mapped.attributes.clear();
    for (const auto &[key, text] : attributes.asKeyValueRange()) {
        if (positionOf(to->attributes, key) >= 0)
            mapped.attributes[key] = text;
        else if (const qsizetype position = positionOf(to->inputs, key); position >= 0)
            mapped.inputs[position] = '=' + text;
    }
    QList<qsizetype> unplaced;
    for (qsizetype i = 0; i < inputs.size(); ++i) {
        const QString formal = from ? display(from->inputName(i)) : QString();
        // Names such as "B" mean different things to different operators; longer ones do not.
        if (const qsizetype position = formal.size() > 1 ? positionOf(to->inputs, formal) : -1;
            position >= 0)
            mapped.inputs[position] = inputs[i];
        else if (positionOf(to->attributes, formal) >= 0
                 && !inputAsLiteral(model, inputs[i]).isEmpty())
            mapped.attributes[formal] = inputAsLiteral(model, inputs[i]);
        else
            unplaced += i;
    }
    for (const qsizetype i : unplaced) {
        if (i < mapped.inputs.size() && mapped.inputs[i].isEmpty())
            mapped.inputs[i] = inputs[i];
    }
    const auto required =
        std::ranges::count(to->outputs, false, &OperatorInfo::Parameter::isOptional);
    if (!to->outputs.empty() && !to->outputs.back().isVariadic)
        mapped.outputs = std::clamp(outputs, std::max(int(required), 1), int(to->outputs.size()));
    return mapped;
}

NodeDraft NodeDraft::withConstantsSpelled(const Model &model, NodeId id) const
{
    // Longer lists are weights, which a line shows badly.
    constexpr qsizetype longestLiteral = 56;
    NodeDraft spelled = *this;
    for (const ValueId input : model.node(id).inputs) {
        if (const QString literal = constantLiteral(model, input);
            !literal.isEmpty() && literal.size() <= longestLiteral)
            std::ranges::replace(spelled.inputs, display(model.value(input).name), literal);
    }
    return spelled;
}

QMap<QString, QString> NodeDraft::changesFrom(const NodeDraft &base) const
{
    QMap<QString, QString> changes;
    if (name != base.name)
        changes["name"] = name;
    if (outputs != base.outputs)
        changes["outputs"] = QString::number(outputs);
    for (qsizetype i = 0; i < std::max(inputs.size(), base.inputs.size()); ++i) {
        if (inputs.value(i) != base.inputs.value(i))
            changes["input " + QString::number(i)] = inputs.value(i);
    }
    for (const QString &key : attributes.keys() + base.attributes.keys()) {
        if (attributes.value(key) != base.attributes.value(key))
            changes["attribute " + key] = attributes.value(key);
    }
    return changes;
}

void NodeDraft::adopt(const QMap<QString, QString> &changes)
{
    constexpr int mostPorts = 10000;
    name = changes.value("name", name);
    outputs = std::clamp(changes.value("outputs", QString::number(outputs)).toInt(), 0, mostPorts);
    for (const auto &[key, text] : changes.asKeyValueRange()) {
        const QString which = key.section(' ', 1);
        if (key.startsWith("input ")) {
            const qsizetype index = std::clamp(which.toInt(), 0, mostPorts);
            inputs.resize(std::max(inputs.size(), index + 1));
            inputs[index] = text;
        } else if (key.startsWith("attribute ") && text.isEmpty()) {
            attributes.remove(which);
        } else if (key.startsWith("attribute ")) {
            attributes[which] = text;
        }
    }
}

Node nodeOfOperator(const QString &op)
{
    return {.op = op.section('.', -1).toStdString(),
            .domain = op.section('.', 0, -2).toStdString()};
}

const OperatorInfo *operatorIn(const Model &model, GraphId graph, const QString &op)
{
    const Node node = nodeOfOperator(op);
    return operatorInfo(node.op, node.domain,
                        importedVersion(model.opsets(graph), node.domain).value_or(1));
}

std::vector<Candidate> candidateOperators(const Diagnosis &diagnosis, GraphId graph)
{
    const Model &model = diagnosis.model;
    const ProfilePtr &target = diagnosis.criteria.target;
    const std::vector<std::string> standard = allOperators();
    std::set<std::string> names(standard.begin(), standard.end());
    for (const NodeId id : model.allNodes())
        names.insert(model.node(id).qualifiedOp());
    if (target) {
        for (const auto &[name, entry] : target->operators)
            names.insert(name);
    }

    std::vector<Candidate> candidates;
    for (const std::string &name : names) {
        Candidate &candidate = candidates.emplace_back(Candidate{display(name)});
        const Node node = nodeOfOperator(candidate.op);
        const OperatorInfo *info = operatorIn(model, graph, candidate.op);
        const int64_t opset = importedVersion(model.opsets(graph), node.domain).value_or(INT32_MAX);
        if (info && (info->since > opset || info->isRemoved)) {
            candidate.verdict = Verdict::Invalid;
            candidate.reason = (info->isRemoved ? Tr::tr("It was withdrawn in opset %1.")
                                                : Tr::tr("It needs opset %1."))
                                   .arg(info->since);
        } else if (target) {
            candidate.verdict = target->entryFor(node).verdict;
            candidate.reason = target->entryFor(node).why;
        }
    }
    return candidates;
}

QStringList readableNames(const Model &model, GraphId graph)
{
    std::set<GraphId> around;
    for (; graph; graph = model.parent(graph))
        around.insert(graph);
    QStringList names;
    for (const ValueId id : model.allValues()) {
        if (around.contains(model.value(id).graph) && model.value(id).isDefined())
            names += display(model.value(id).name);
    }
    return names;
}

QStringList nearbyNames(const Model &model, std::vector<ValueId> values)
{
    constexpr size_t mostNames = 30;
    QStringList names;
    for (size_t i = 0; i < values.size() && i < 4 * mostNames; ++i) {
        if (!values[i] || names.contains(display(model.value(values[i]).name)))
            continue;
        const Value &value = model.value(values[i]);
        names += display(value.name);
        if (value.producer)
            std::ranges::copy(model.node(value.producer).inputs, std::back_inserter(values));
        for (const Use &use : value.uses)
            std::ranges::copy(model.node(use.node).inputs, std::back_inserter(values));
    }
    return names.mid(0, mostNames);
}

QStringList choicesFor(const OperatorInfo::Parameter &attribute)
{
    QStringList choices;
    if (namesElementType(attribute.name)) {
        for (int type = 1; isDefined(ElementType(type)); ++type)
            choices += display(elementName(ElementType(type)));
    } else if (attribute.attributeType == AttributeType::String) {
        static const QRegularExpression marked(R"([`'"]([a-zA-Z_]+)[`'"]|\b([A-Z_]{3,})\b)");
        if (attribute.defaultValue)
            choices += attributeLiteral(*attribute.defaultValue);
        for (const QRegularExpressionMatch &match :
             marked.globalMatch(display(attribute.description)))
            choices += match.captured(match.lastCapturedIndex());
        choices.removeDuplicates();
    }
    return choices;
}

} // namespace opmend
