#include "nodeform.h"

#include "operators.h"
#include "protos.h"

#include <set>

namespace opmend {
namespace {

QString attributeTypeName(int type)
{
    static const QStringList names =
        QString("undefined float int string tensor graph floats ints strings tensors graphs "
                "sparse_tensor sparse_tensors type type_list")
            .split(' ');
    return names.value(type, QString::number(type));
}

/// The standard operator that differs only in case and underscores, if any.
QString operatorSpeltLike(QString op)
{
    static const std::vector<std::string> known = allOperators();
    op.remove('_');
    const auto found = std::ranges::find_if(known, [&](const std::string &each) {
        return op.compare(QLatin1String(each.c_str()), Qt::CaseInsensitive) == 0;
    });
    return found == known.end() ? QString() : display(*found);
}

std::optional<Finding> checkOperator(const Node &node, const Opsets &imports)
{
    const QString op = display(node.op);
    const QString domain = isStandardDomain(node.domain) ? "ai.onnx" : display(node.domain);
    const auto opset = importedVersion(imports, node.domain);
    if (node.op.empty())
        return Finding{.code = Code::OperatorUnknown,
                       .message = Tr::tr("The node has no operator.")};
    if (!opset) {
        return Finding{
            .code = Code::ImportMissing,
            .message =
                Tr::tr("%1 belongs to the domain %2, which is not imported.").arg(op, domain)};
    }
    const auto newest = newestOpset(node.domain);
    if (!newest)
        return std::nullopt;
    if (opset > newest) {
        return Finding{.verdict = Verdict::Unknown,
                       .code = Code::OpsetUnknown,
                       .message = Tr::tr("Opmend does not know what this operator does at opset "
                                         "%1, so it neither checks nor rewrites it.")
                                      .arg(*opset)};
    }
    const OperatorInfo *info = operatorInfo(node.op, node.domain, *opset);
    if (const QString meant = info ? QString() : operatorSpeltLike(op);
        !meant.isEmpty() && isStandardDomain(node.domain)) {
        return Finding{
            .code = Code::OperatorUnknown,
            .message =
                Tr::tr("%1 is not an operator of %2, which spells it %3.").arg(op, domain, meant)};
    }
    if (!info) {
        return Finding{.code = Code::OperatorUnknown,
                       .message = Tr::tr("%1 is not an operator of %2 at any opset. A custom "
                                         "operator needs a domain of its own.")
                                      .arg(op, domain)};
    }
    if (info->since > opset) {
        return Finding{.code = Code::OperatorNeedsOpset,
                       .message = Tr::tr("%1 needs opset %2; this model imports %3.")
                                      .arg(op)
                                      .arg(info->since)
                                      .arg(*opset)};
    }
    if (info->isRemoved) {
        return Finding{.code = Code::OperatorDeprecated,
                       .message = Tr::tr("%1 was withdrawn at opset %2; this model imports %3.")
                                      .arg(op)
                                      .arg(info->since)
                                      .arg(*opset)};
    }
    return std::nullopt;
}

class FormCheck
{
public:
    FormCheck(const Node &node, const OperatorInfo &info, int64_t opset)
        : m_node(node)
        , m_info(info)
        , m_subject(Tr::tr("At opset %1, %2").arg(opset).arg(display(node.op)))
    {}

    Findings run() &&
    {
        checkSide(m_node.inputs, m_info.inputs, true);
        checkSide(m_node.outputs, m_info.outputs, false);
        checkAttributes();
        checkRanges();
        if (m_findings.empty())
            verifyWithOnnx();
        return std::move(m_findings);
    }

private:
    void report(Code code, const QString &message)
    {
        m_findings.push_back({.code = code, .message = message.arg(m_subject)});
    }

    void checkSide(const std::vector<ValueId> &given,
                   const std::vector<OperatorInfo::Parameter> &formals, bool isInput)
    {
        if (given.size() > formals.size() && (formals.empty() || !formals.back().isVariadic)) {
            report(isInput ? Code::InputCount : Code::OutputCount,
                   (isInput ? Tr::tr("%3 takes at most %1 inputs, but this node has %2.")
                            : Tr::tr("%3 gives at most %1 outputs, but this node has %2."))
                       .arg(formals.size())
                       .arg(given.size()));
        }
        for (size_t i = 0; i < formals.size(); ++i) {
            const bool isVariadic = formals[i].isVariadic;
            const bool isRequired = isVariadic ? !formals[i].mayBeEmpty : !formals[i].isOptional;
            if (!isRequired || (i < given.size() && (given[i] || isVariadic)))
                continue;
            report(isInput ? Code::InputMissing : Code::OutputMissing,
                   (isInput ? Tr::tr("%3 cannot do without input %1, “%2”.")
                            : Tr::tr("%3 cannot do without output %1, “%2”."))
                       .arg(i)
                       .arg(display(formals[i].name)));
        }
    }

    void checkAttributes()
    {
        std::set<std::string> seen;
        for (const Attribute &attribute : m_node.attributes) {
            const QString name = display(attribute.name);
            const OperatorInfo::Parameter *formal = m_info.attribute(attribute.name);
            const int type = attribute.type == AttributeType::Undefined
                                 ? int(attribute.content.index())
                                 : int(attribute.type);
            if (!seen.insert(attribute.name).second) {
                report(Code::AttributeRepeated, Tr::tr("%2 takes “%1” only once.").arg(name));
            } else if (!formal) {
                if (!attribute.name.starts_with("__") && !toleratesAnyAttribute())
                    report(Code::AttributeUnknown, Tr::tr("%2 has no attribute “%1”.").arg(name));
            } else if (type != int(formal->attributeType) && attribute.reference.empty()) {
                report(Code::AttributeType,
                       Tr::tr("%4 takes “%1” as %2, not as %3.")
                           .arg(name, attributeTypeName(int(formal->attributeType)),
                                attributeTypeName(type)));
            }
        }
        for (const OperatorInfo::Parameter &formal : m_info.attributes) {
            if (!formal.isOptional && !seen.contains(formal.name))
                report(Code::AttributeMissing,
                       Tr::tr("%2 needs the attribute “%1”.").arg(display(formal.name)));
        }
    }

    bool toleratesAnyAttribute() const { return m_node.is("LayerNormalization"); }

    /// ONNX's inference divides by these or indexes with them, unchecked.
    void checkRanges()
    {
        static const std::map<std::string, int64_t> smallest{
            {"batch_dims", 0}, {"blocksize", 1},       {"block_shape", 1},  {"dilations", 1},
            {"group", 1},      {"hidden_size", 1},     {"kernel_shape", 1}, {"kv_num_heads", 1},
            {"num_groups", 1}, {"num_outputs", 1},     {"q_num_heads", 1},  {"strides", 1},
            {"block_size", 0}, {"num_scan_inputs", 1},
        };
        for (const Attribute &attribute : m_node.attributes) {
            const auto limit = smallest.find(attribute.name);
            const auto values = attribute.items<int64_t>();
            if (limit != smallest.end() && !values.empty()
                && std::ranges::min(values) < limit->second) {
                report(Code::AttributeValue, Tr::tr("%4 needs “%1” to be at least %2, not %3.")
                                                 .arg(display(attribute.name))
                                                 .arg(limit->second)
                                                 .arg(std::ranges::min(values)));
            }
        }
    }

    void verifyWithOnnx()
    {
        const onnx::OpSchema *schema = findSchema(m_node.op, m_node.domain, m_info.since);
        if (!schema || schema->since_version() != m_info.since)
            return;
        try {
            schema->Verify(nodeProto(m_node));
        } catch (const std::exception &error) {
            m_findings.push_back({.code = Code::NodeInvalid, .message = display(error.what())});
        }
    }

    const Node &m_node;
    const OperatorInfo &m_info;
    QString m_subject;
    Findings m_findings;
};

} // namespace

Findings checkNodeForm(const Node &node, const Opsets &imports)
{
    if (const auto finding = checkOperator(node, imports))
        return {*finding};
    const int64_t opset = *importedVersion(imports, node.domain);
    const OperatorInfo *info = operatorInfo(node.op, node.domain, opset);
    return info ? FormCheck(node, *info, opset).run() : Findings();
}

bool fitsSchema(const Node &node, int64_t opset)
{
    const OperatorInfo *info = operatorInfo(node.op, node.domain, opset);
    return info && isKnownOpset(node.domain, opset) && FormCheck(node, *info, opset).run().empty();
}

} // namespace opmend
