#include "valuerules.h"

#include "elementwise.h"
#include "scalarmath.h"
#include "shaperules.h"
#include "slicing.h"

namespace opmend {
namespace {

using Index = std::vector<int64_t>;

/// Computes each element of a small output from its position.
class Evaluation
{
public:
    Evaluation(const NodeFacts &facts, const std::vector<ValueType> &outputs, size_t output)
        : m_facts(facts)
        , m_node(facts.node)
        , m_outputs(outputs)
        , m_output(output)
    {}

    using Rule = Scalar (Evaluation::*)(const Index &, int64_t) const;

    Scalar dimension(const Index &, int64_t flat) const
    {
        if (!m_facts.shape(0))
            return {.isSize = true};
        const Shape &shape = *m_facts.shape(0);
        if (m_node.is("Size"))
            return {.whole = elementCount(shape), .isSize = true};
        const int64_t start = m_node.integer("start", 0);
        const int64_t first = start < 0 ? std::max<int64_t>(start + std::ssize(shape), 0) : start;
        const auto position = size_t(first + flat);
        return {.whole = position < shape.size() ? shape[position] : Dim(), .isSize = true};
    }

    Scalar copied(const Index &, int64_t flat) const { return element(0, flat); }
    Scalar cast(const Index &, int64_t flat) const
    {
        return castScalar(element(0, flat), m_outputs[0].element);
    }
    Scalar unary(const Index &, int64_t flat) const
    {
        return applyUnary(m_node.op, element(0, flat), operandType());
    }
    Scalar expanded(const Index &index, int64_t) const { return at(0, index); }

    Scalar binary(const Index &index, int64_t) const
    {
        if (m_node.integer("fmod", 0) != 0 || m_node.attribute("broadcast"))
            return {};
        Scalar result = at(0, index);
        for (size_t i = 1; i < m_facts.inputs.size(); ++i)
            result = applyBinary(m_node.op, result, at(i, index), operandType());
        return result;
    }

    Scalar chosen(const Index &index, int64_t) const
    {
        const auto condition = at(0, index).whole.number();
        return condition ? at(*condition != 0 ? 1 : 2, index) : Scalar();
    }

    Scalar filled(const Index &, int64_t) const
    {
        const TensorPtr value = m_node.attributeOr("value", TensorPtr());
        const Fact fill = value ? Fact::of(*value) : Fact{.values = Scalars{{.real = 0}}};
        return fill.values && fill.values->size() == 1 ? fill.values->front() : Scalar();
    }

    Scalar counted(const Index &, int64_t flat) const
    {
        return {element(0, 0).whole + element(2, 0).whole * flat};
    }

    Scalar gathered(const Index &index, int64_t) const
    {
        if (!m_facts.values(0) || !m_facts.values(1) || !hasAxis())
            return {};
        const auto first = index.begin() + ptrdiff_t(axis());
        const auto last = first + std::ssize(*m_facts.shape(1));
        const auto picked = at(1, {first, last}).whole.number();
        const auto position =
            axisIndex(picked.value_or(INT64_MAX), *(*m_facts.shape(0))[axis()].number());
        if (!position)
            return {};
        Index source(index.begin(), first);
        source.push_back(int64_t(*position));
        source.insert(source.end(), last, index.end());
        return at(0, source);
    }

    Scalar sliced(const Index &index, int64_t) const
    {
        const auto slices = m_facts.values(0) ? slicesOf(m_facts) : std::nullopt;
        if (!slices)
            return {};
        Index source = index;
        for (size_t i = 0; i < source.size(); ++i) {
            const auto position = ((*slices)[i].start + Dim(index[i]) * (*slices)[i].step).number();
            if (!position)
                return {};
            source[i] = *position;
        }
        return at(0, source);
    }

    Scalar joined(const Index &index, int64_t) const
    {
        if (!hasAxis() || axis() >= index.size())
            return {};
        Index source = index;
        for (size_t i = 0; m_facts.shape(i) && m_facts.shape(i)->size() == index.size(); ++i) {
            const auto length = (*m_facts.shape(i))[axis()].number();
            if (!length || source[axis()] < *length)
                return at(i, source);
            source[axis()] -= *length;
        }
        return {};
    }

    Scalar parted(const Index &index, int64_t) const
    {
        if (!m_facts.values(0) || !hasAxis() || axis() >= index.size())
            return {};
        Index source = index;
        for (size_t i = 0; i < m_output; ++i) {
            const auto &shape = m_outputs[i].shape;
            if (!shape || shape->size() != index.size() || !isStatic(*shape))
                return {};
            source[axis()] += *(*shape)[axis()].number();
        }
        return at(0, source);
    }

    Scalar transposed(const Index &index, int64_t) const
    {
        Index reversed = firstIntegers(index.size());
        std::ranges::reverse(reversed);
        const Index permutation = m_node.attributeOr("perm", reversed);
        if (!std::ranges::is_permutation(permutation, reversed))
            return {};
        Index source(index.size());
        for (size_t i = 0; i < index.size(); ++i)
            source[permutation[i]] = index[i];
        return at(0, source);
    }

    Scalar reduced(const Index &, int64_t flat) const
    {
        const Scalars *values = m_facts.values(0);
        const auto axes = m_facts.list("axes", 1);
        if (!values || !axes || m_node.integer("noop_with_empty_axes", 0) != 0)
            return {};
        const std::string step = reductionStep();
        std::optional<Scalar> result;
        for (size_t i = 0; i < values->size(); ++i) {
            if (reducedPosition(int64_t(i), *axes) != flat)
                continue;
            // A sum or product of floats depends on the order in which a runtime takes them.
            if (result && isFloatingPoint(operandType()) && step != "Max" && step != "Min")
                return {};
            result =
                result ? applyBinary(step, *result, (*values)[i], operandType()) : (*values)[i];
        }
        return result.value_or(Scalar());
    }

    Scalar clipped(const Index &, int64_t flat) const
    {
        if (!m_node.attributes.empty() || m_facts.opset < 11)
            return {};
        Scalar result = element(0, flat);
        if (m_facts.has(1))
            result = applyBinary("Max", result, element(1, 0), operandType());
        return m_facts.has(2) ? applyBinary("Min", result, element(2, 0), operandType()) : result;
    }

private:
    /// Where an element of the input ends up, both counted flat. No axes mean all.
    int64_t reducedPosition(int64_t flat, const Index &axes) const
    {
        const Index sizes = numbersOf(*m_facts.shape(0));
        int64_t position = 0;
        int64_t stride = 1;
        for (size_t i = sizes.size(); i-- > 0 && !axes.empty(); flat /= sizes[i]) {
            const auto isThis = [&](int64_t each) { return axisIndex(each, sizes.size()) == i; };
            if (std::ranges::none_of(axes, isThis)) {
                position += flat % sizes[i] * stride;
                stride *= sizes[i];
            }
        }
        return position;
    }

    /// The binary operator that a reduction applies between its elements.
    std::string reductionStep() const
    {
        if (m_node.is("ReduceProd"))
            return "Mul";
        if (m_node.is("ReduceSum"))
            return "Add";
        return m_node.op.substr(std::string_view("Reduce").size());
    }

    ElementType operandType() const { return m_facts.inputs[0]->type.element; }
    /// Older schemas let an axis pass that is out of range.
    bool hasAxis() const
    {
        return m_facts.shape(0) && axisIndex(m_node.integer("axis", 0), m_facts.shape(0)->size());
    }
    size_t axis() const { return *axisIndex(m_node.integer("axis", 0), m_facts.shape(0)->size()); }

    Scalar element(size_t input, int64_t flat) const
    {
        const Scalars *values = m_facts.values(input);
        return values && size_t(flat) < values->size() ? (*values)[flat] : Scalar();
    }

    /// Aligns at the last axis and wraps around, which is both broadcasting and tiling.
    Scalar at(size_t input, const Index &index) const
    {
        if (!m_facts.values(input) || m_facts.values(input)->empty())
            return {};
        const Shape &shape = *m_facts.shape(input);
        if (shape.size() > index.size())
            return {};
        int64_t flat = 0;
        for (size_t i = 0; i < shape.size(); ++i) {
            const int64_t size = *shape[i].number();
            flat = flat * size + index[index.size() - shape.size() + i] % size;
        }
        return element(input, flat);
    }

    const NodeFacts &m_facts;
    const Node &m_node;
    const std::vector<ValueType> &m_outputs;
    size_t m_output;
};

Evaluation::Rule valueRuleFor(const Node &node)
{
    static const auto rules = [] {
        std::unordered_map<std::string, Evaluation::Rule> all{
            {"Concat", &Evaluation::joined},   {"ConstantOfShape", &Evaluation::filled},
            {"Gather", &Evaluation::gathered}, {"Range", &Evaluation::counted},
            {"Slice", &Evaluation::sliced},    {"Split", &Evaluation::parted},
            {"Where", &Evaluation::chosen},    {"Transpose", &Evaluation::transposed},
        };
        const auto add = [&](Evaluation::Rule rule, std::initializer_list<const char *> ops) {
            for (const char *op : ops)
                all[op] = rule;
        };
        add(&Evaluation::dimension, {"Shape", "Size"});
        add(&Evaluation::cast, {"Cast", "CastLike"});
        add(&Evaluation::expanded, {"Expand", "Tile"});
        add(&Evaluation::copied, {"Flatten", "Identity", "Reshape", "Squeeze", "Unsqueeze"});
        add(&Evaluation::unary,
            {"Abs", "Ceil", "Floor", "Neg", "Not", "Reciprocal", "Round", "Sqrt"});
        add(&Evaluation::clipped, {"Clip"});
        add(&Evaluation::reduced, {"ReduceMax", "ReduceMin", "ReduceProd", "ReduceSum"});
        return all;
    }();
    if (const auto found = rules.find(node.op);
        found != rules.end() && isStandardDomain(node.domain))
        return found->second;
    return isBroadcasting(node) ? &Evaluation::binary : nullptr;
}

} // namespace

std::optional<Scalars> outputValues(const NodeFacts &facts, const std::vector<ValueType> &outputs,
                                    size_t index)
{
    const auto &shape = outputs[index].shape;
    const Evaluation::Rule rule = valueRuleFor(facts.node);
    if (!rule || !shape || !isStatic(*shape)
        || !provablyAtMost(elementCount(*shape), Fact::mostValues))
        return std::nullopt;

    const Evaluation evaluation(facts, outputs, index);
    const Index sizes = numbersOf(*shape);
    Scalars values(*elementCount(*shape).number());
    Index position(sizes.size());
    for (size_t flat = 0; flat < values.size(); ++flat) {
        values[flat] = (evaluation.*rule)(position, int64_t(flat));
        for (size_t axis = sizes.size(); axis-- > 0;) {
            if (++position[axis] < sizes[axis])
                break;
            position[axis] = 0;
        }
    }
    const bool knowsNothing = std::ranges::none_of(values, [](const Scalar &value) {
        return value.real || value.whole.isKnown() || value.isSize;
    });
    return knowsNothing && !values.empty() ? std::nullopt : std::optional(std::move(values));
}

} // namespace opmend
