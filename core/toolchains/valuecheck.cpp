#include "valuecheck.h"

#include "core/analysis/analysis.h"
#include "core/analysis/names.h"
#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/model/transaction.h"

#include <cmath>
#include <random>

namespace opmend {
namespace {

/// Both as shares: of each input element, and of an output's norm.
struct Precision
{
    double step = 0;
    double tolerance = 0;
};

constexpr Precision fine{1e-6, 2e-3};
constexpr Precision coarse{1e-3, 5e-2};

std::vector<double> realsOf(const Tensor &tensor)
{
    const Result<Elements> elements = readElements(tensor);
    return elements && tensor.element != ElementType::String ? elements->reals()
                                                             : std::vector<double>();
}

/// Flat, since OpenCV 4 and the NPUs keep the order of the elements but not the rank.
double relativeError(const std::vector<double> &expected, const std::vector<double> &actual,
                     double largest)
{
    if (expected.size() != actual.size())
        return INFINITY;
    double error = 0;
    double scale = 0;
    for (size_t i = 0; i < expected.size(); ++i) {
        // The huge numbers of a mask would hide all others, and only their sign matters.
        if (std::abs(expected[i]) >= largest) {
            if (!(actual[i] * std::copysign(1, expected[i]) >= largest / 10))
                return INFINITY;
        } else if (!std::isnan(expected[i])) {
            error += std::pow(actual[i] - expected[i], 2);
            scale += std::pow(expected[i], 2);
        }
    }
    constexpr double leastNorm = 1e-4;
    return std::isnan(error) ? INFINITY : std::sqrt(error) / std::max(std::sqrt(scale), leastNorm);
}

Tensors nudged(Tensors inputs, double step, unsigned seed)
{
    std::mt19937 random(seed);
    for (auto &[name, tensor] : inputs) {
        if (!isFloatingPoint(tensor->element))
            continue;
        std::vector<double> values = realsOf(*tensor);
        for (double &value : values)
            value *= std::normal_distribution(1.0, step)(random);
        if (TensorPtr moved = numericTensor(tensor->element, tensor->dims, values))
            tensor = std::move(moved);
    }
    return inputs;
}

bool roundsCoarsely(const Model &model, const Tensors &inputs)
{
    const auto isNarrow = [](const TensorPtr &tensor) {
        return tensor && isFloatingPoint(tensor->element) && elementBits(tensor->element) <= 16;
    };
    return std::ranges::any_of(inputs, isNarrow, &Tensors::value_type::second)
           || std::ranges::any_of(model.allValues(),
                                  [&](ValueId id) { return isNarrow(model.value(id).initializer); })
           || std::ranges::any_of(model.allNodes(), [&](NodeId id) {
                  const std::string &op = model.node(id).op;
                  return op.find("Quantize") != std::string::npos || op.starts_with("QLinear");
              });
}

/// Every float tensor that the main graph computes from data is rounded to float16.
Model withFloat16Tensors(const Model &model)
{
    const Analysis analysis = inferFacts(model);
    const GraphId graph = model.mainGraph();
    Transaction edit(model);
    for (const NodeId id : model.nodes(graph)) {
        const Node &node = model.node(id);
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            const ValueId result = node.outputs[i];
            if (!result || analysis.type(result).element != ElementType::Float
                || analysis.constness(result) != Constness::Data)
                continue;
            const ValueId exact = edit.addValue(graph, edit.uniqueName("exact"));
            const ValueId narrow = edit.addValue(graph, edit.uniqueName("narrow"));
            edit.setOutput(id, i, exact);
            for (const auto &[from, to, type] : {std::tuple(exact, narrow, ElementType::Float16),
                                                 std::tuple(narrow, result, ElementType::Float)})
                edit.insertNode(graph,
                                {.op = "Cast",
                                 .inputs = {from},
                                 .outputs = {to},
                                 .attributes = {{"to", int64_t(type)}}},
                                node.next);
        }
    }
    return std::move(edit).commit({}).after;
}

/// What ONNX Runtime makes of a model, and what rounding does to that.
class Reference
{
public:
    Reference(const Model &model, const Tensors &inputs, bool isFloat16, Runner &runner)
        : m_model(model)
        , m_inputs(inputs)
        , m_isFloat16(isFloat16)
        , m_runner(runner)
        , m_precision(isFloat16 || roundsCoarsely(model, inputs) ? coarse : fine)
        , m_outputs(
              runner.load(model).and_then([&] { return runner.run(inputs); }).value_or(Tensors()))
    {}

    double tolerance() const { return m_precision.tolerance; }
    TensorPtr output(const std::string &name) const
    {
        return m_outputs.contains(name) ? m_outputs.at(name) : nullptr;
    }

    double errorOf(const std::string &name, const Tensor &actual) const
    {
        return relativeError(realsOf(*output(name)), realsOf(actual), m_isFloat16 ? 6e4 : 1e30);
    }

    bool isDecidedByRounding(const std::string &name, double error)
    {
        const auto movesAsFar = [&](const Tensors &run) {
            constexpr double margin = 8;
            return run.contains(name)
                   && errorOf(name, *run.at(name)) > std::min(error, 1.0) / margin;
        };
        if (m_nudgedRuns.empty()) {
            for (const unsigned seed : {1U, 2U, 3U})
                m_nudgedRuns.push_back(
                    m_runner.run(nudged(m_inputs, m_precision.step, seed)).value_or(Tensors()));
        }
        // Float16 that builds up to a wrong result is a fault. That it breaks a tie otherwise is
        // none.
        return std::ranges::any_of(m_nudgedRuns, movesAsFar)
               || (m_isFloat16 && followsFromRanking(name) && movesAsFar(float16Run()));
    }

private:
    bool followsFromRanking(const std::string &name) const
    {
        return std::ranges::any_of(ancestorsOf(m_model, NameIndex(m_model).values(display(name))),
                                   [&](NodeId id) {
                                       const Node &node = m_model.node(id);
                                       return node.is("TopK") || node.is("NonMaxSuppression")
                                              || node.is("ArgMax") || node.is("ArgMin");
                                   });
    }

    const Tensors &float16Run()
    {
        if (!m_float16Run)
            m_float16Run = m_runner.load(withFloat16Tensors(m_model))
                               .and_then([&] { return m_runner.run(m_inputs); })
                               .value_or(Tensors());
        return *m_float16Run;
    }

    const Model &m_model;
    const Tensors &m_inputs;
    bool m_isFloat16;
    Runner &m_runner;
    Precision m_precision;
    Tensors m_outputs;
    std::vector<Tensors> m_nudgedRuns;
    std::optional<Tensors> m_float16Run;
};

} // namespace

void checkValues(Answer &answer, const Model &model, const Tensors &inputs, const Tensors &values,
                 bool isFloat16, Runner &runner)
{
    Reference reference(model, inputs, isFloat16, runner);
    QStringList unsteady;
    for (const auto &[name, actual] : values) {
        const TensorPtr expected = reference.output(name);
        const double error = expected ? reference.errorOf(name, *actual) : 0;
        if (error > reference.tolerance() && reference.isDecidedByRounding(name, error)) {
            unsteady += "“" + display(name) + "”";
            continue;
        }
        answer.hasComparedValues = answer.hasComparedValues || expected;
        if (error <= reference.tolerance())
            continue;
        answer.status = Answer::Status::WrongResult;
        answer.wrongOutput = name;
        if (expected->count() != actual->count())
            answer.complaint = Tr::tr("“%1” is %2 in place of %3.")
                                   .arg(display(name), display(actual->type().text()),
                                        display(expected->type().text()));
        else
            answer.complaint = Tr::tr("“%1” differs from ONNX Runtime's by %2 of its norm.")
                                   .arg(display(name), QString::number(error, 'g', 2));
        return;
    }
    if (unsteady.isEmpty())
        return;
    answer.hasComparedValues = false;
    answer.complaint =
        Tr::tr("These outputs differ from ONNX Runtime's, but rounding alone moves them as far, so "
               "they could not be judged: %1.")
            .arg(unsteady.join(", "));
}

} // namespace opmend
