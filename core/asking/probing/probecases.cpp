#include "probecases.h"

#include "core/asking/inquiry/inquiry.h"
#include "core/base/textfile.h"
#include "core/base/yamlnode.h"
#include "core/io/elements.h"
#include "core/ops/operators.h"
#include "core/ops/textsyntax.h"
#include "core/rewrite/opset/modelconversion.h"

#include <random>

namespace opmend {
namespace {

constexpr int64_t usualOpset = 18;

struct ProbeOperand
{
    bool isPresent = false;
    bool isConstant = false;
    ElementType type = ElementType::Float;
    std::vector<int64_t> dims;
    std::vector<double> values;
};

/// The last axis is always 6, so that other inputs fit at every rank.
QString dimsOfRank(int rank)
{
    constexpr std::array shapes{"", "6", "1,6", "1,4,6", "1,4,5,6", "1,2,3,4,6", "1,2,3,2,4,6"};
    return shapes.at(size_t(rank));
}

std::vector<ProbeOperand> operandsOf(const ProbeCase &probe)
{
    static const QRegularExpression syntax(R"(^([=~]?)(\w*)\[(.*)\](?:\{(.*)\})?$)");
    std::vector<ProbeOperand> operands;
    const QString words = probe.text.section(" <", 0, 0).section(" ->", 0, 0);
    for (const QString &word : words.split(' ')) {
        const QRegularExpressionMatch match = syntax.match(word);
        ProbeOperand &operand = operands.emplace_back(ProbeOperand{match.hasMatch()});
        operand.isConstant =
            match.captured(1) == "=" || (match.hasCaptured(4) && match.captured(1).isEmpty());
        operand.type = match.captured(2).isEmpty()
                           ? probe.type
                           : *elementFromShortName(match.captured(2).toStdString());
        for (const QString &size :
             match.captured(3).replace("S", dimsOfRank(probe.rank)).split(',', Qt::SkipEmptyParts))
            operand.dims.push_back(size.toLongLong());
        for (const QString &value : match.captured(4).split(',', Qt::SkipEmptyParts))
            operand.values.push_back(value.toDouble());
    }
    return operands;
}

/// Never 0, which a division would crash on. Constants are positive, since some are variances.
TensorPtr tensorFor(const ProbeOperand &operand, std::mt19937 &random)
{
    std::vector<double> values = operand.values;
    const int64_t count = *elementCount(Shape(operand.dims.begin(), operand.dims.end())).number();
    const bool isSigned =
        !operand.isConstant && (isFloatingPoint(operand.type) || isSignedInteger(operand.type));
    while (std::ssize(values) < count) {
        const double sign = isSigned && random() % 2 == 0 ? -1 : 1;
        if (operand.type == ElementType::Bool)
            values.push_back(double(random() % 2));
        else if (isInteger(operand.type))
            values.push_back(sign * double(1 + random() % 5));
        else
            values.push_back(sign * double(100 + random() % (isSigned ? 1900 : 600)) / 1000);
    }
    return numericTensor(operand.type, operand.dims, values);
}

QString graphTextOf(const ProbeCase &probe, const std::vector<ProbeOperand> &operands)
{
    static const QRegularExpression attributes("<.*>(?= ->|$)");
    QStringList inputs;
    for (const ProbeOperand &operand : operands)
        inputs += operand.isPresent ? QString("in%1").arg(inputs.size()) : QString();
    QStringList outputs;
    for (int i = 0; i < std::max(probe.text.section(" -> ", 1).toInt(), 1); ++i)
        outputs += QString("out%1").arg(i);
    return QString("(%1) => (%2) { [subject] %2 = %3 %4 (%5) }")
        .arg(inputs.filter("in").join(", "), outputs.join(", "), display(probe.op),
             attributes.match(probe.text).captured(), inputs.join(", "));
}

/// Gives the inputs their types, and returns the values of those that are fed.
Tensors fillOperands(Transaction &edit, const ProbeCase &probe, std::vector<ProbeOperand> operands)
{
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a probe must be resumable
    const GraphId graph = edit.model().mainGraph();
    const Node subject = edit.model().node(edit.model().graph(graph).first);
    Tensors fed;
    for (size_t i = 0; i < operands.size(); ++i) {
        if (!operands[i].isPresent)
            continue;
        const TensorPtr tensor = tensorFor(operands[i], random);
        if (operands[i].isConstant && int(i) != probe.fedInput) {
            edit.removeInput(subject.inputs[i]);
            edit.setInitializer(subject.inputs[i], tensor);
            continue;
        }
        fed[edit.model().value(subject.inputs[i]).name] = tensor;
        edit.retype(graph, [&](ValueId id, ValueType &type) {
            type = id == subject.inputs[i] ? tensor->type() : type;
        });
    }
    return fed;
}

void addCompanion(Transaction &edit)
{
    const GraphId graph = edit.model().mainGraph();
    const ValueId image = edit.addValue(graph, "image");
    const ValueId weights = edit.addValue(graph, "weights");
    const ValueId result = edit.addValue(graph, "convolved");
    edit.addInput(graph, {image, ValueType::tensor(ElementType::Float, Shape{1, 2, 8, 8})});
    edit.setInitializer(weights,
                        numericTensor(ElementType::Float, {2, 2, 1, 1}, {0.5, 1, -1, 0.25}));
    edit.insertNode(graph, {.name = "companion",
                            .op = "Conv",
                            .inputs = {image, weights},
                            .outputs = {result},
                            .attributes = {{"kernel_shape", Attribute::Ints{1, 1}}}});
    edit.addOutput(graph, {result});
}

Model withOutputTypes(const Model &model)
{
    const Analysis analysis = inferFacts(model);
    Transaction edit(model);
    edit.retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
        if (!type.isComplete())
            type = analysis.type(id);
    });
    return std::move(edit).commit({}).after;
}

} // namespace

int operatorVersion(const std::string &op, int64_t opset)
{
    const OperatorInfo *info = operatorInfo(op, "", opset);
    return info ? info->since : 1;
}

std::vector<ProbeCase> ProbeCase::variations() const
{
    using enum ElementType;
    std::vector<ProbeCase> all;
    if (!varies)
        return all;
    for (const ElementType other : {Float, Float16, Double, Int32, Int64, UInt8, Int8, Bool}) {
        if (other != type)
            all.emplace_back(*this).type = other;
    }
    for (const int other :
         text.contains("[S]") ? std::vector{0, 1, 2, 3, 5, 6} : std::vector<int>())
        all.emplace_back(*this).rank = other;
    const std::vector<ProbeOperand> operands = operandsOf(*this);
    for (int i = 0; i < std::ssize(operands); ++i) {
        if (operands[i].isConstant)
            all.emplace_back(*this).fedInput = i;
    }
    return all;
}

QString ProbeCase::title() const
{
    const QString form = text.startsWith('(')
                             ? QString()
                             : QString(text).replace("[S]", '[' + dimsOfRank(rank) + ']');
    const QString fed = fedInput < 0 ? QString() : QString(", ~in%1").arg(fedInput);
    return QString("%1-%2 %3 %4%5")
        .arg(display(op), QString::number(opset), display(elementName(type)), form, fed);
}

const std::map<std::string, std::vector<ProbeCase>> &probeCases()
{
    static const auto all = [] {
        std::map<std::string, std::vector<ProbeCase>> cases;
        const YamlNode entries = YamlNode::parse(readTextFile(":/probes/operators.yaml").value());
        for (const YamlNode &entry : entries.list()) {
            entry.allowKeys({"ops", "forms", "graph", "type", "opset", "varies"});
            for (const QString &name : entry["ops"].texts()) {
                const std::string op = name.toStdString();
                const int64_t opset = std::max<int64_t>(
                    {usualOpset, operatorVersion(op, 1), entry["opset"].text().toInt()});
                for (const QString &text :
                     entry["graph"] ? QStringList(entry["graph"].text()) : entry["forms"].texts())
                    cases[op].push_back(
                        {op, text, *elementFromShortName(entry["type"].text("f32").toStdString()),
                         opset, entry["varies"].flag(!entry["graph"]), opset});
            }
        }
        return cases;
    }();
    return all;
}

std::optional<BuiltCase> buildCase(const ProbeCase &probe, const ProbeSetting &setting)
{
    const bool isGraph = probe.text.startsWith('(');
    const std::vector<ProbeOperand> operands =
        isGraph ? std::vector<ProbeOperand>() : operandsOf(probe);
    const QString text =
        QString(R"(<ir_version: 8, opset_import: ["" : %1%3]> probe %2)")
            .arg(QString::number(probe.writtenOpset),
                 isGraph ? QString(probe.text).replace("OP", display(probe.op))
                         : graphTextOf(probe, operands),
                 probe.op.starts_with("com.microsoft.") ? R"(, "com.microsoft" : 1)" : "");
    Transaction edit(parseModelText(text.toStdString()).value());
    const Tensors fed = fillOperands(edit, probe, operands);
    if (setting.hasCompanion)
        addCompanion(edit);
    const Model written = withOutputTypes(std::move(edit).commit({}).after);
    const auto isInvalid = [](const Finding &each) {
        return each.verdict == Verdict::Invalid && each.code != Code::IrVersion;
    };
    if (std::ranges::any_of(analyse(written).findings, isInvalid))
        return std::nullopt;

    const Result<Edit> converted = probe.opset == probe.writtenOpset
                                       ? Edit::none(written)
                                       : convertOpset(written, probe.opset);
    if (!converted)
        return std::nullopt;
    Transaction stamp(converted->patch.after);
    stamp.header().irVersion = setting.irVersion;
    BuiltCase built{Specimen(std::move(stamp).commit({}).after, setting.target)};
    const Model &model = built.specimen.model();
    // With other nodes beside it, a refusal would not be its own.
    if (built.specimen.steps().size() != Specimen(written, nullptr).steps().size())
        return std::nullopt;
    for (const NodeId id : built.specimen.steps())
        built.subject =
            !built.subject && model.node(id).qualifiedOp() == probe.op ? id : built.subject;
    built.specimen.setInputs(madeUpInputs(built.specimen, {fed}));
    return built.subject ? std::optional(built) : std::nullopt;
}

} // namespace opmend
