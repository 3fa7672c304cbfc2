#include "testinputs.h"

#include "core/analysis/inference/shaperules.h"
#include "core/analysis/names.h"
#include "core/io/elements.h"
#include "core/model/queries.h"
#include "forcedsizes.h"

#include <random>

namespace opmend {
namespace {

/// What the readers of an integer input say of its values.
struct IntegerUse
{
    std::optional<int64_t> indexLimit;
    std::optional<int64_t> comparedWith;
    bool isOnlyArithmetic = true; ///< Then negative values can do no harm.
};

IntegerUse integerUse(const Model &model, const Analysis &analysis, ValueId input,
                      const DimSizes &sizes)
{
    static const std::set<std::string> passesOn{
        "Cast",  "Concat",  "Expand", "Flatten",   "Identity",  "Reshape", "Slice",
        "Split", "Squeeze", "Tile",   "Transpose", "Unsqueeze", "Gather"};
    IntegerUse result;
    std::set<ValueId> seen{input};
    for (std::vector open{input}; !open.empty();) {
        const ValueId value = open.back();
        open.pop_back();
        for (const Use &use : model.value(value).uses) {
            const Node &node = model.node(use.node);
            const auto &table = analysis.type(node.input(0)).shape;
            const auto other = analysis.fact(node.input(1 - use.input)).integers();
            std::optional<int64_t> limit;
            if ((node.is("Gather") || node.is("GatherElements")) && use.input == 1 && table) {
                if (const auto axis = axisIndex(node.integer("axis", 0), table->size()))
                    limit = (*table)[*axis].evaluate(sizes);
            } else if (node.op == "RotaryEmbedding") {
                const auto &cosines =
                    analysis.type(node.input(isStandardDomain(node.domain) ? 1 : 2)).shape;
                // One position is an offset, to which the sequence is added.
                const bool isOffset = analysis.type(value).shape.value_or(Shape()).size() == 1;
                limit = cosines && !cosines->empty()
                            ? floorDiv(cosines->front(), isOffset ? 4 : 1).evaluate(sizes)
                            : 1;
            } else if (node.is("OneHot") && use.input == 0 && other && other->size() == 1) {
                limit = other->front();
            } else if (node.is("Equal") && other && other->size() == 1) {
                result.comparedWith = other->front();
            } else if (use.input == 0 && passesOn.contains(node.op) && node.output(0)
                       && seen.insert(node.output(0)).second) {
                open.push_back(node.output(0));
            } else {
                result.isOnlyArithmetic =
                    result.isOnlyArithmetic
                    && (isBroadcasting(node) || node.is("Abs") || node.is("Neg"));
            }
            if (limit > 0)
                result.indexLimit = std::min(*limit, result.indexLimit.value_or(INT64_MAX));
        }
    }
    return result;
}

int64_t sizeFor(int attempt, size_t ordinal, bool isLeading)
{
    constexpr std::array<int64_t, 8> small{2, 7, 5, 11, 13, 6, 9, 10};
    constexpr std::array<int64_t, 8> other{3, 4, 8, 6, 12, 14, 5, 15};
    const size_t index = ordinal % small.size();
    switch (attempt) {
    case 0:
        return small[index];
    case 1:
        return other[index];
    case 2:
    case 3:
        return isLeading ? attempt : 32 * int64_t(attempt + ordinal % 2);
    case 4:
        return isLeading ? 1 : 3;
    case 5:
        return 1;
    case 6:
        return isLeading ? 1 : 224;
    default:
        return isLeading ? 1 : 512;
    }
}

/// Exporters name a dimension "past + sequence", or "total", and mean it.
std::optional<int64_t> sumOfNames(const std::string &name, const DimSizes &sizes)
{
    if (name == "total_sequence_length")
        return sumOfNames("past_sequence_length + sequence_length", sizes);
    int64_t sum = 0;
    for (const QString &part : display(name).split('+')) {
        const auto known = sizes.find(part.trimmed().toStdString());
        if (known == sizes.end() && part.toInt() <= 0)
            return std::nullopt;
        sum += known == sizes.end() ? part.toInt() : known->second;
    }
    return sum;
}

bool fitsShape(const std::vector<int64_t> &dims, const ValueType &type)
{
    return !type.shape || std::ranges::equal(dims, *type.shape, [](int64_t size, const Dim &dim) {
        return !dim.number() || dim == size;
    });
}

} // namespace

Result<> checkInputOptions(const InputOptions &options, const std::vector<Model> &models)
{
    auto shapes = options.shapes;
    for (const auto &[name, tensor] : options.tensors)
        shapes[name] = tensor->dims;
    std::multimap<std::string, ValueType> types;
    std::set<std::string> dims;
    for (const Model &model : models) {
        for (const Declaration &input : requiredInputs(model)) {
            const ValueType &type =
                types.emplace(model.value(input.value).name, inputType(model, input))->second;
            if (!type.shape)
                continue;
            for (const Dim &dim : *type.shape)
                dims.insert(dim.number() ? "" : dim.name());
        }
    }
    for (const auto &[name, shape] : shapes) {
        const auto [first, last] = types.equal_range(name);
        if (first == last)
            return failure(Tr::tr("The model has no input “%1”.").arg(display(name)));
        if (std::none_of(first, last, [&](const auto &entry) {
                return fitsShape(shapes[entry.first], entry.second);
            })) {
            return failure(Tr::tr("The input “%1” is %2, which [%3] does not fit.")
                               .arg(display(name), display(first->second.text()),
                                    display(shapeText(Shape(shape.begin(), shape.end())))));
        }
    }
    for (const auto &[name, size] : options.dims) {
        if (!dims.contains(name))
            return failure(Tr::tr("No input has a dimension named “%1”.").arg(display(name)));
    }
    return {};
}

InputMaker::InputMaker(const Model &model, const Analysis &analysis, InputOptions options,
                       const Model *other)
    : m_model(model)
    , m_analysis(analysis)
    , m_options(std::move(options))
{
    for (const auto &[name, tensor] : m_options.tensors)
        m_options.shapes[name] = tensor->dims;
    std::map<std::string, Shape> fixed;
    if (other) {
        for (const Declaration &input : requiredInputs(*other))
            fixed[other->value(input.value).name] =
                inputType(*other, input).shape.value_or(Shape());
    }
    for (const auto &[name, dims] : m_options.shapes)
        fixed[name] = Shape(dims.begin(), dims.end());

    for (const Declaration &declared : requiredInputs(model)) {
        Input input{model.value(declared.value).name, declared.value, inputType(model, declared)};
        const auto known = fixed.find(input.name);
        if (!input.type.shape && known != fixed.end() && !known->second.empty())
            input.type.shape = known->second;
        if (known != fixed.end() && input.type.shape) {
            const Shape &given = known->second;
            const Shape &own = *input.type.shape;
            for (size_t i = 0; i < std::min(given.size(), own.size()); ++i) {
                if (given[i].number() && !own[i].number())
                    m_options.dims[own[i].name()] = *given[i].number();
            }
        }
        m_inputs.push_back(std::move(input));
    }
    m_options.dims.merge(forcedSizes(model, analysis));
}

DimSizes InputMaker::chooseSizes(int attempt) const
{
    DimSizes sizes = m_options.dims;
    for (const Input &input : m_inputs) {
        if (!input.type.shape)
            continue;
        const Shape &shape = *input.type.shape;
        for (size_t axis = 0; axis < shape.size(); ++axis) {
            // A recurrent state is [layers, batch, hidden].
            const bool isLeading = axis == 0
                                   || (axis == 1 && shape.size() == 3 && shape[0].number()
                                       && &input != m_inputs.data());
            if (!shape[axis].number())
                sizes.try_emplace(shape[axis].name(), sizeFor(attempt, sizes.size(), isLeading));
        }
    }
    for (auto &[name, size] : sizes) {
        if (!m_options.dims.contains(name))
            size = sumOfNames(name, sizes).value_or(size);
    }
    return sizes;
}

Result<Tensors> InputMaker::make(int attempt) const
{
    const DimSizes sizes = chooseSizes(attempt);
    Tensors tensors;
    for (const Input &input : m_inputs) {
        if (const auto given = m_options.tensors.find(input.name);
            given != m_options.tensors.end()) {
            tensors.insert(*given);
            continue;
        }
        Shape shape = input.type.shape.value_or(Shape());
        for (Dim &dim : shape)
            dim = dim.evaluate(sizes).value_or(1);
        constexpr int64_t mostElements = 1 << 28;
        const bool isMakeable = input.type.isTensor() && input.type.shape
                                && provablyAtMost(elementCount(shape), mostElements);
        tensors[input.name] = isMakeable ? fill(input, numbersOf(shape), sizes, attempt) : nullptr;
        if (!tensors[input.name]) {
            return failure(
                Tr::tr(
                    "Opmend cannot make up values for “%1”, which is %2. Give them as a .npy file.")
                    .arg(display(input.name), display(input.type.text())));
        }
    }
    return tensors;
}

TensorPtr InputMaker::fill(const Input &input, const std::vector<int64_t> &dims,
                           const DimSizes &sizes, int attempt) const
{
    const ElementType element = input.type.element;
    std::mt19937_64 random(qHash(display(input.name), attempt));
    std::vector<double> values(*elementCount(Shape(dims.begin(), dims.end())).number());
    const auto drawIntegers = [&](int64_t lowest, int64_t highest) {
        std::ranges::generate(
            values, [&] { return double(std::uniform_int_distribution(lowest, highest)(random)); });
    };
    const IntegerUse use = integerUse(m_model, m_analysis, input.value, sizes);
    const int64_t rowLength = dims.empty() ? 1 : dims.back();
    if (use.indexLimit) {
        drawIntegers(0, *use.indexLimit - 1);
    } else if (display(input.name).contains("mask", Qt::CaseInsensitive)) {
        // Padding at the end of rows, of two lengths, and never a whole row. GroupQueryAttention
        // counts the ones, and takes them for the length of its cache.
        const bool mayPad = NameIndex(m_model).nodesOfOperator("GroupQueryAttention").empty();
        for (int64_t i = 0; i < std::ssize(values); ++i) {
            const int64_t row = i / rowLength;
            const int64_t column = i % rowLength;
            const int64_t padding = 1 + row % 2;
            const int64_t ones = std::max(rowLength - padding, (rowLength + 1) / 2);
            values[i] = !mayPad || column < ones;
        }
    } else if (isFloatingPoint(element)) {
        std::normal_distribution<float> normal;
        std::ranges::generate(values, [&] { return normal(random); });
    } else if (use.comparedWith && values.size() == 1) {
        values[0] = double(*use.comparedWith);
    } else if (element == ElementType::UInt8) {
        drawIntegers(0, UINT8_MAX);
    } else if (element == ElementType::Int8) {
        drawIntegers(INT8_MIN, INT8_MAX);
    } else if (element == ElementType::Bool) {
        drawIntegers(0, 1);
    } else if (attempt >= 2) {
        const bool hasZeros = attempt % 2 == 0;
        drawIntegers(hasZeros ? 0 : 1, 1);
    } else {
        const bool hasNegatives = isSignedInteger(element) && attempt == 0 && use.isOnlyArithmetic;
        drawIntegers(hasNegatives ? -9 : 1, 9);
    }
    return numericTensor(element, dims, values);
}

DimSizes InputMaker::sizesOf(const Tensors &inputs) const
{
    DimSizes sizes;
    for (const Input &input : m_inputs) {
        const std::vector<int64_t> &dims = inputs.at(input.name)->dims;
        if (!input.type.shape)
            continue;
        for (size_t i = 0; i < std::min(dims.size(), input.type.shape->size()); ++i) {
            if (!(*input.type.shape)[i].number())
                sizes[(*input.type.shape)[i].name()] = dims[i];
        }
    }
    return sizes;
}

Result<Tensors> fitInputs(const Tensors &inputs, const Model &model)
{
    Tensors fitted;
    for (const Declaration &input : requiredInputs(model)) {
        const std::string &name = model.value(input.value).name;
        const auto given = inputs.find(name);
        if (given == inputs.end())
            return failure(Tr::tr("Only one of the models has the input “%1”.").arg(display(name)));
        const Tensor &tensor = *given->second;
        const TensorPtr converted =
            tensor.element == input.type.element
                ? nullptr
                : numericTensor(input.type.element, tensor.dims,
                                readElements(tensor).value_or(Elements()).reals());
        fitted[name] = converted ? converted : given->second;
    }
    return fitted;
}

} // namespace opmend
