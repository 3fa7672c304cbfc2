#include "traits.h"

#include "core/match/condition.h"
#include "core/match/operands.h"
#include "core/ops/operators.h"

#include <QRegularExpression>

namespace opmend {
namespace {

using Level = Trait::Level;

/// Empty for what a condition cannot state. That keeps a model's texts from becoming syntax.
QString literalOf(const Datum &datum)
{
    static const QRegularExpression plain(R"(\A[\w ,.>-]*\z)");
    if (const auto *element = datum.as<ElementType>())
        return display(elementShortName(*element));
    if (const auto *text = datum.as<std::string>())
        return display(*text).contains(plain) ? '"' + display(*text) + '"' : QString();
    if (const auto *real = datum.as<double>())
        return std::isfinite(*real) ? QString::number(*real, 'g', 9).remove('+') : QString();
    if (const auto *dim = datum.as<Dim>()) {
        // Larger ones mean "to the end", and would overflow when they are compared.
        constexpr int64_t largest = int64_t(1) << 40;
        const int64_t number = dim->number().value_or(largest);
        return number > -largest && number < largest ? QString::number(number) : QString();
    }
    constexpr size_t mostItems = 16;
    if (!datum.as<Datum::List>() || datum.items().size() > mostItems)
        return {};
    QStringList items;
    std::ranges::transform(datum.items(), std::back_inserter(items), literalOf);
    return items.contains(QString()) ? QString() : '[' + items.join(", ") + ']';
}

class Describer
{
public:
    Describer(const Model &model, const Analysis &analysis, NodeId id)
        : m_node(model.node(id))
        , m_subject{model, analysis, m_nothingFolded, id}
        , m_schema(
              operatorInfo(m_node.op, m_node.domain,
                           importedVersion(model.opsets(m_node.graph), m_node.domain).value_or(1)))
    {}

    std::vector<Trait> traits() &&
    {
        describeTensors("type", "type", Code::TypeUnsupported);
        describeInputs();
        describeAttributes();
        describeTensors("rank", "rank", Code::RankUnsupported);
        describeTensors("static", "static", Code::DynamicShape);
        if (m_node.inputs.size() == 2 && m_schema
            && m_schema->documentation.find("broadcasting") != std::string::npos)
            add("same(shape(in0), shape(in1))", "broadcast", Code::FormUnsupported);
        if (m_schema && m_schema->outputs.size() > 1)
            add("len(outputs)", "outputs", Code::FormUnsupported);
        describeVersion();
        describeTensors("shape", "shape", Code::SizeUnsupported, Level::Detail);
        return std::move(m_traits);
    }

private:
    /// Of a variadic operator, the first few stand for all.
    size_t inputCount() const
    {
        constexpr size_t mostOfVariadic = 3;
        const bool isVariadic =
            !m_schema || (!m_schema->inputs.empty() && m_schema->inputs.back().isVariadic);
        return isVariadic ? std::min(m_node.inputs.size(), mostOfVariadic)
                          : m_schema->inputs.size();
    }

    void add(const QString &reading, const QString &aspect, Code code, Level level = Level::Broad)
    {
        thread_local std::map<QString, Result<Condition>> parsed;
        auto entry = parsed.find(reading);
        if (entry == parsed.end())
            entry = parsed.emplace(reading, Condition::parse(reading)).first;
        const Datum datum = entry->second ? entry->second->evaluate(m_subject) : Datum();
        const QString literal = literalOf(datum);
        if (datum.as<bool>())
            m_traits.push_back({datum.is(true) ? reading : "not " + reading, aspect, code, level});
        else if (!literal.isEmpty())
            m_traits.push_back({(datum.as<Datum::List>() ? QString("same(%1, %2)") : "%1 == %2")
                                    .arg(reading, literal),
                                aspect, code, level});
    }

    void describeTensors(const QString &function, const QString &aspect, Code code,
                         Level level = Level::Broad)
    {
        for (size_t i = 0; i < inputCount(); ++i) {
            if (m_node.input(i))
                add(QString("%1(in%2)").arg(function).arg(i), aspect, code, level);
        }
        add(function + "(out0)", aspect, code, level);
    }

    void describeInputs()
    {
        for (size_t i = 0; i < inputCount(); ++i) {
            const QString input = "in" + QString::number(i);
            if (m_schema && m_schema->input(i).isOptional)
                add("present(" + input + ')', input, Code::FormUnsupported);
            if (!m_node.input(i))
                continue;
            describeConstness(input, m_node.input(i));
        }
    }

    void describeConstness(const QString &input, ValueId id)
    {
        const bool isComputable = m_subject.analysis.constness(id) <= Constness::StaticShape;
        const Code code = isComputable ? Code::FormUnsupported : Code::InputNotConstant;
        add("computable(" + input + ')', input, code);
        if (isComputable)
            add("stored(" + input + ')', input, Code::InputNotConstant, Level::Exact);
        const ElementType element = m_subject.analysis.type(id).element;
        if (element != ElementType::Int64 && element != ElementType::Int32)
            return;
        if (!isComputable)
            return add("symbolic(" + input + ')', "source of " + input, code);
        const std::optional<std::vector<int64_t>> values = m_subject.analysis.fact(id).integers();
        if (values && !values->empty() && std::ranges::min(*values) < 0)
            add("min(value(" + input + ")) < 0", "sign of " + input, code);
        add("value(" + input + ')', input, code, Level::Detail);
    }

    void describeAttributes()
    {
        std::set<std::string> names;
        for (const Attribute &attribute : m_node.attributes)
            names.insert(attribute.name);
        for (const auto &attribute :
             m_schema ? m_schema->attributes : decltype(m_schema->attributes)())
            names.insert(attribute.name);
        for (const MovedOperand &moved : movedOperands()) {
            if (m_node.is(moved.op) && moved.attribute == "axes")
                names.emplace(moved.attribute);
        }
        static const QRegularExpression word(R"(\A\w+\z)");
        for (const std::string &name : names) {
            if (display(name).contains(word))
                describeAttribute(name);
        }
    }

    void describeAttribute(const std::string &name)
    {
        constexpr Code code = Code::AttributeUnsupported;
        const QString reading = "attr." + display(name);
        const Datum value = attributeDatum(m_subject, name);
        const Datum first = value.items().empty() ? Datum() : value.items().front();
        if (name == "axis" || name == "axes")
            add(QString("min(axis(%1, in0)) == rank(in0) - 1").arg(reading), reading, code);
        if (first.as<Dim>() && (name == "strides" || name == "dilations" || name == "group"))
            add("max(" + reading + ") > 1", reading, code);
        const bool isSize = name == "group" || name.ends_with("size") || name == "split";
        const bool isDetail = first.as<double>() || isSize;
        add(reading, reading, code, isDetail ? Level::Detail : Level::Exact);
        add("present(" + reading + ')', reading, code, Level::Exact);
    }

    void describeVersion()
    {
        if (!m_schema || !isStandardDomain(m_node.domain))
            return;
        int last = m_schema->since;
        while (last < newestOpset("")
               && operatorInfo(m_node.op, "", last + 1)->since == m_schema->since)
            ++last;
        m_traits.push_back({QString("opset in %1..%2").arg(m_schema->since).arg(last), "opset",
                            Code::FormUnsupported, Level::Exact});
    }

    const IdMap<NodeId, bool> m_nothingFolded;
    const Node &m_node;
    Subject m_subject;
    const OperatorInfo *m_schema;
    std::vector<Trait> m_traits;
};

} // namespace

bool Form::has(const Trait &trait) const
{
    return std::ranges::count(traits, trait.condition, &Trait::condition) > 0;
}

QString Form::condition() const
{
    QStringList conditions;
    for (const Trait &trait : traits) {
        if (trait.level != Level::Detail)
            conditions += trait.condition;
    }
    return conditions.isEmpty() ? "true" : conditions.join(" and ");
}

Form formOf(const Model &model, const Analysis &analysis, NodeId id)
{
    const Node &node = model.node(id);
    Form form{node.qualifiedOp(), Describer(model, analysis, id).traits()};
    form.kind = display(form.op) + ' ' + form.condition();
    form.identity = form.kind;
    for (const Trait &trait : form.traits) {
        if (trait.level == Level::Detail)
            form.identity += ' ' + trait.condition;
    }
    for (const ValueId input : node.inputs) {
        int64_t &longest = form.longestAxes.emplace_back(0);
        if (!input)
            continue;
        const std::optional<Shape> &shape = analysis.type(input).shape;
        for (const Dim &dim : shape.value_or(Shape()))
            longest = std::max(longest, dim.number().value_or(0));
        const std::optional<int64_t> count = shape ? elementCount(*shape).number() : std::nullopt;
        form.bulk += std::min<int64_t>(count.value_or(0), INT32_MAX);
        form.isDynamic =
            form.isDynamic || !count || analysis.constness(input) == Constness::DynamicDims;
    }
    return form;
}

} // namespace opmend
