#include "trace.h"

#include "core/analysis/metrics/tensorsummary.h"
#include "core/model/queries.h"

namespace opmend {
namespace {

using Summaries = std::unordered_map<ValueId, TensorSummary>;

constexpr double largestHalf = 65504;

std::vector<std::vector<ValueId>> batchesOf(const Model &model, const Analysis &analysis,
                                            const DimSizes &sizes)
{
    constexpr int64_t budget = 128 << 20;
    constexpr int64_t bytesIfUnknown = 4 << 20;
    std::vector<std::vector<ValueId>> batches(1);
    int64_t total = 0;
    for (const NodeId id : model.nodes(model.mainGraph())) {
        for (const ValueId output : model.node(id).outputs) {
            const ValueType &type = analysis.type(output);
            if (!output || model.node(id).is("Constant")
                || (type.isComplete() && !isFloatingPoint(type.element)))
                continue;
            const int64_t bytes =
                (type.shape ? (elementCount(*type.shape) * 4).evaluate(sizes) : std::nullopt)
                    .value_or(bytesIfUnknown);
            if (total > 0 && bytes > budget - total) {
                batches.emplace_back();
                total = 0;
            }
            batches.back().push_back(output);
            total += bytes;
        }
    }
    return batches;
}

class TraceReader
{
public:
    TraceReader(const Model &model, const Analysis &analysis, Summaries summaries,
                RunReport &report)
        : m_model(model)
        , m_analysis(analysis)
        , m_summaries(std::move(summaries))
        , m_report(report)
    {}

    void read()
    {
        for (const NodeId id : runningOrder(m_model, m_model.mainGraph()).nodes) {
            if (m_model.node(id).is("Constant"))
                continue;
            for (const ValueId output : m_model.node(id).outputs) {
                if (m_summaries.contains(output)) {
                    followNonFinite(id, output);
                    checkRange(id, output);
                }
            }
        }
        reportSources();
        checkMasks();
    }

private:
    /// Weights are read only once a result gives cause to.
    const TensorSummary &summaryOf(ValueId id)
    {
        const auto [entry, isNew] = m_summaries.try_emplace(id);
        if (const TensorPtr held = isNew ? heldTensor(m_model, id) : nullptr;
            held && isFloatingPoint(held->element))
            entry->second = summarise(held, 0).value_or(TensorSummary());
        return entry->second;
    }

    template<typename Test>
    ValueId firstRead(NodeId id, const Test &test)
    {
        const std::vector<ValueId> reads = valuesRead(m_model, id);
        const auto found = std::ranges::find_if(reads, test);
        return found == reads.end() ? ValueId() : *found;
    }

    void add(Verdict verdict, Code code, const QString &message, NodeId node, ValueId value,
             const QString &evidence = {}, NodeId origin = {})
    {
        m_report.observation.findings.push_back(
            {verdict, code, message, node, value, origin, Finding::Source::Runtime, {}, evidence});
    }

    void followNonFinite(NodeId id, ValueId output)
    {
        const TensorSummary own = summaryOf(output);
        if (own.finiteCount() == own.count)
            return;
        const ValueId carrier = firstRead(id, [&](ValueId read) {
            return (own.nans > 0 ? summaryOf(read).nans : summaryOf(read).infinities) > 0;
        });
        // An infinity that was stored on purpose is a mask, and has no source until it turns to
        // NaN.
        const bool isMask =
            own.nans == 0
            && (carrier ? !m_origins.contains(carrier) : m_model.node(id).is("ConstantOfShape"));
        if (isMask)
            return;
        if (carrier && m_origins.contains(carrier)) {
            m_origins[output] = m_origins[carrier];
            m_reached.push_back(output);
        } else {
            m_sources.push_back(m_origins[output] = output);
        }
    }

    void reportSources()
    {
        std::set<ValueId> harmful;
        for (const Declaration &output : m_model.graph(m_model.mainGraph()).outputs) {
            if (m_origins.contains(output.value))
                harmful.insert(m_origins[output.value]);
        }
        std::ranges::stable_partition(m_sources, [&](ValueId id) { return harmful.contains(id); });
        for (const ValueId id : m_sources) {
            const TensorSummary &own = m_summaries[id];
            add(harmful.contains(id) ? Verdict::Unsupported : Verdict::Doubtful, Code::NonFinite,
                harmful.contains(id) ? Tr::tr("NaN or Inf begins here, and reaches an output.")
                                     : Tr::tr("NaN or Inf begins here, but reaches no output."),
                m_model.value(id).producer, id,
                Tr::tr("Of %L1 values, %L2 are NaN and %L3 infinite.")
                    .arg(own.count)
                    .arg(own.nans)
                    .arg(own.infinities));
        }
        for (const ValueId id : m_reached)
            add(Verdict::Doubtful, Code::NonFiniteReached,
                Tr::tr("NaN or Inf from an earlier node reaches this one."),
                m_model.value(id).producer, id, {}, m_model.value(m_origins[id]).producer);
        m_report.firstNonFinite = m_sources.empty() ? ValueId() : m_sources.front();
    }

    /// Only where it begins: all that follows would say the same.
    void checkRange(NodeId id, ValueId output)
    {
        const auto isWide = [this](ValueId value) {
            return std::max(-summaryOf(value).minimum, summaryOf(value).maximum) > largestHalf;
        };
        const auto isUniform = [](const TensorSummary &summary) {
            return summary.finiteCount() == summary.count && summary.minimum == summary.maximum;
        };
        const auto varies = [&](ValueId read) {
            return m_analysis.constness(read) == Constness::Data
                   && summaryOf(read).minimum < summaryOf(read).maximum;
        };
        const TensorSummary own = summaryOf(output);
        if (m_analysis.constness(output) != Constness::Data)
            return;
        if (isWide(output) && !firstRead(id, isWide))
            add(Verdict::Doubtful, Code::BeyondFloat16,
                Tr::tr("Its values leave the range of float16 here."), id, output,
                Tr::tr("They go from %1 to %2.").arg(own.minimum).arg(own.maximum));
        if (own.count > 1 && isUniform(own) && firstRead(id, varies))
            add(Verdict::Doubtful, own.minimum == 0 ? Code::AllZero : Code::AllEqual,
                Tr::tr("All its values are equal, although its input varies. Calibration finds no "
                       "range in that."),
                id, output, Tr::tr("They are %1.").arg(own.minimum));
    }

    void checkMasks()
    {
        constexpr int64_t largestMask = 1 << 22;
        constexpr double hugeNegative = -1e4;
        for (const TensorSite &site : allTensors(m_model)) {
            const ValueId id = site.value ? site.value : m_model.node(site.node).output(0);
            if (!id || !isFloatingPoint(site.tensor->element) || site.tensor->count() > largestMask)
                continue;
            const auto reader = std::ranges::find_if(m_model.value(id).uses, [&](const Use &use) {
                return !QStringList{"Clip", "Conv", "Gemm", "MatMul", "Max", "Min"}.contains(
                    display(m_model.node(use.node).op));
            });
            if (reader == m_model.value(id).uses.end())
                continue;
            const TensorSummary own = summarise(site.tensor, 0).value_or(TensorSummary());
            if (own.infinities > 0 || (own.minimum <= hugeNegative && own.maximum <= 1))
                add(Verdict::Doubtful, Code::MaskConstant,
                    Tr::tr("It reads an infinite or huge constant, which stretches a quantized "
                           "range until all else is one step."),
                    reader->node, id,
                    own.infinities > 0 ? Tr::tr("It is infinite.")
                                       : Tr::tr("It is %1.").arg(own.minimum));
        }
    }

    const Model &m_model;
    const Analysis &m_analysis;
    Summaries m_summaries;
    RunReport &m_report;
    std::unordered_map<ValueId, ValueId> m_origins;
    std::vector<ValueId> m_sources;
    std::vector<ValueId> m_reached;
};

} // namespace

Result<> traceValues(const Model &model, const Analysis &analysis, const Tensors &inputs,
                     const Cancellation &cancellation, RunReport &report)
{
    Summaries summaries;
    const auto record = [&](ValueId id, const Tensors &tensors) {
        if (const auto found = tensors.find(model.value(id).name);
            found != tensors.end() && isFloatingPoint(found->second->element))
            summaries[id] = summarise(found->second, 0).value_or(TensorSummary());
    };
    for (const Declaration &input : requiredInputs(model))
        record(input.value, inputs);

    const auto batches = batchesOf(model, analysis, report.sizes);
    for (size_t i = 0; i < batches.size(); ++i) {
        cancellation.report(double(i) / double(batches.size()));
        Runner runner(cancellation);
        const Result<Tensors> tensors =
            runner.load(model, batches[i]).and_then([&] { return runner.run(inputs); });
        if (!tensors)
            return failure(tensors.error());
        for (const ValueId id : batches[i])
            record(id, *tensors);
    }
    TraceReader(model, analysis, std::move(summaries), report).read();
    return {};
}

} // namespace opmend
