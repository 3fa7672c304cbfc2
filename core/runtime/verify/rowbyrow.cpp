#include "comparer.h"
#include "core/io/elements.h"
#include "core/model/queries.h"
#include "noise.h"
#include "pairedruns.h"
#include "patience.h"

namespace opmend {
namespace {

/// The part of `whole` that has the shape `dims` and belongs to one of `count` samples. They
/// follow each other along the one axis on which the shapes differ.
TensorPtr sampleOf(const TensorPtr &whole, const std::vector<int64_t> &dims, int64_t index,
                   int64_t count)
{
    const auto [own, wanted] = std::ranges::mismatch(whole->dims, dims);
    const auto elements = readElements(*whole);
    if (whole->dims.size() != dims.size() || own == whole->dims.end() || *own != *wanted * count
        || !elements || elementBits(whole->element) < 8)
        return whole;
    const auto stride = size_t(*elementCount(Shape(own, whole->dims.end())).number()
                               * elementBits(whole->element) / 8);
    auto sample = std::make_shared<Tensor>(Tensor{.element = whole->element, .dims = whole->dims});
    sample->dims[own - whole->dims.begin()] = *wanted;
    std::string &bytes = sample->data.emplace<InlineData>().bytes;
    for (size_t start = 0; start < elements->bytes.size(); start += stride)
        bytes.append(elements->bytes, start + index * stride / count, stride / count);
    return sample;
}

/// The input dimension that the edit changed.
std::optional<std::pair<Dim, Dim>> batchChange(const Model &original, const Model &batched)
{
    for (const Declaration &input : requiredInputs(batched)) {
        for (const Declaration &former : requiredInputs(original)) {
            const Shape before = inputType(original, former).shape.value_or(Shape());
            const Shape after = inputType(batched, input).shape.value_or(Shape());
            const auto [from, to] = std::ranges::mismatch(before, after);
            if (former.value == input.value && from != before.end() && to != after.end()
                && from->number() > 0)
                return std::pair(*from, *to);
        }
    }
    return std::nullopt;
}

Tensors inputsOfSample(const Tensors &inputs, const Model &original, int64_t index, int64_t count)
{
    Tensors sample;
    for (const Declaration &input : requiredInputs(original)) {
        const TensorPtr &whole = inputs.at(original.value(input.value).name);
        std::vector<int64_t> dims = whole->dims;
        if (const auto &shape = input.type.shape) {
            for (size_t i = 0; i < std::min(dims.size(), shape->size()); ++i) {
                if (const auto size = (*shape)[i].number(); size > 0)
                    dims[i] = *size;
            }
        }
        sample[original.value(input.value).name] = sampleOf(whole, dims, index, count);
    }
    return sample;
}

class RowRuns
{
public:
    /// The original takes `rows` at a time.
    RowRuns(const Model &original, const Model &batched, int64_t rows, Dim batch,
            const VerificationOptions &options)
        : m_original(original)
        , m_batched(batched)
        , m_rows(rows)
        , m_batch(std::move(batch))
        , m_options(options)
        , m_before(options.cancellation)
        , m_after(options.cancellation)
        , m_analysis(inferFacts(batched, options.cancellation))
        , m_changes(Changes::between(original, batched, true))
        , m_comparer(WatchList::ofValues(batched, m_analysis, outputsOf(batched), options))
    {}

    Verification run()
    {
        m_before.startLoading(m_original);
        m_after.startLoading(
            Probes{.graphs = {m_changes.graphs.begin(), m_changes.graphs.end()}}.attachedTo(
                m_batched));
        const Result<> loaded = m_before.finishLoading();
        m_loaded = m_after.finishLoading();
        m_evidence.runtime = m_before.version();
        if (!loaded)
            return {.reason = Tr::tr("%1 cannot load the original: %2")
                                  .arg(m_before.title(), loaded.error().message)};

        InputOptions sized = m_options.inputs;
        const bool isOpen =
            !m_batch.number() && sized.dims.try_emplace(m_batch.name(), 3 * m_rows).second;
        Result<> made = runAll(sized, true);
        if (made && isOpen && !m_verdict && m_evidence.runs > 0) {
            sized.dims[m_batch.name()] = m_rows;
            made = runAll(sized, false);
        }
        if (!made)
            return {.reason = made.error().message};
        if (!m_verdict && m_evidence.runs == 0)
            return {.reason =
                        Tr::tr("The original does not run on the test inputs: %1").arg(m_refusal)};
        Verification result =
            m_verdict ? *m_verdict : m_evidence.conclusion(m_batched, m_changes.nodes);
        result.runtime = m_evidence.runtime;
        if (result.status == Verification::Status::Passed)
            result.reason =
                Tr::tr("at batch %1, each row equals the original's run on that row; %2")
                    .arg(m_largestBatch)
                    .arg(result.reason);
        return result;
    }

private:
    using Reply = TrialSeries::Reply;

    Result<> runAll(const InputOptions &inputs, bool variesValues)
    {
        const InputMaker maker(m_batched, m_analysis, inputs);
        TrialSeries series{.maker = maker, .variesValues = variesValues};
        series.turningPoints.addValues(m_batched, m_analysis, m_batched.allNodes());
        return series.run([&](const Trial &trial, const Tensors &made) {
            const int64_t count = m_batch.evaluate(maker.sizesOf(made)).value_or(m_rows) / m_rows;
            const Reply reply = tryRows(fitInputs(made, m_batched).value_or(made), count);
            if (m_verdict)
                m_verdict->reason += ' ' + occasionText(trial, maker, made);
            return m_verdict || m_options.cancellation.isRequested() ? Reply::Stop : reply;
        });
    }

    Reply tryRows(const Tensors &inputs, int64_t count)
    {
        std::vector<Tensors> samples;
        std::vector<Tensors> expected;
        m_patience.startRun();
        for (int64_t index = 0; index < count; ++index) {
            samples.push_back(inputsOfSample(inputs, m_original, index, count));
            const Result<Tensors> row =
                m_before.run(samples.back(), QDeadlineTimer(m_patience.limit()));
            if (!row) {
                m_refusal = m_refusal.isEmpty() ? row.error().message : m_refusal;
                return Reply::Refused;
            }
            expected.push_back(*row);
        }
        m_patience.endRun();
        const Result<Tensors> all = m_loaded.and_then(
            [&] { return m_after.run(inputs, QDeadlineTimer(m_patience.limit())); });
        if (!all) {
            m_verdict = {statusAfter(all.error()), Tr::tr("At batch %1 the model does not run: %2")
                                                       .arg(count * m_rows)
                                                       .arg(all.error().message)};
            return Reply::Stop;
        }
        m_largestBatch = std::max(m_largestBatch, count * m_rows);
        for (const GraphId graph : m_changes.graphs) {
            if (Probes::runsOf(graph, *all) > 0)
                m_evidence.reached.try_emplace(graph);
        }
        for (int64_t index = 0; index < count && !m_verdict; ++index) {
            Tensors actual = *all;
            for (const auto &[name, tensor] : expected[index]) {
                if (actual.contains(name))
                    actual[name] = sampleOf(actual[name], tensor->dims, index, count);
            }
            compareRow(samples[index], expected[index], actual);
        }
        return Reply::Taken;
    }

    void compareRow(const Tensors &inputs, const Tensors &expected, const Tensors &actual)
    {
        ++m_evidence.runs;
        m_comparer.study(expected, m_analysis, m_evidence);
        const Differences differences = m_comparer.compare(expected, actual);
        m_comparer.record(differences, m_evidence);
        for (const size_t i : m_comparer.excesses(differences)) {
            const double allowed = allowance(i, inputs, expected);
            if (differences[i].error > allowed) {
                m_verdict = m_comparer.failureAt(i, differences[i], m_batched);
                return;
            }
            m_evidence.addDifference(differences[i].error, allowed);
        }
    }

    /// Kernels sum in another order at another size. Rows that mix are far beyond that.
    double allowance(size_t index, const Tensors &inputs, const Tensors &expected)
    {
        const double tolerance = m_comparer.tensor(index).tolerance;
        if (m_options.tolerance)
            return tolerance;
        if (!m_noisy) {
            const std::vector<ValueId> values = m_original.allValues();
            m_noisy.emplace(m_options.cancellation);
            std::ignore = m_noisy->load(withRoundingNoise(m_original, inferFacts(m_original),
                                                          {values.begin(), values.end()}));
        }
        const Result<Tensors> moved = m_noisy->run(inputs, QDeadlineTimer(m_patience.limit()));
        const double noise = moved ? m_comparer.compare(expected, *moved)[index].error : 0;
        return std::min(tolerance + noiseMargin * noise, mostTolerancesOfNoise * tolerance);
    }

    const Model &m_original;
    const Model &m_batched;
    int64_t m_rows;
    Dim m_batch;
    const VerificationOptions &m_options;
    Runner m_before;
    Runner m_after;
    std::optional<Runner> m_noisy;
    Analysis m_analysis;
    Changes m_changes;
    Comparer m_comparer;
    Result<> m_loaded;
    Patience m_patience;
    Evidence m_evidence;
    int64_t m_largestBatch = 0;
    QString m_refusal;
    std::optional<Verification> m_verdict;
};

} // namespace

Verification verifyRowByRow(const Model &original, const Model &batched,
                            const VerificationOptions &options)
{
    const auto change = batchChange(original, batched);
    if (!change)
        return verify(original, batched, options);
    const int64_t rows = *change->first.number();
    const Dim &batch = change->second;
    if (batch.number() && *batch.number() % rows != 0) {
        return rows % *batch.number() == 0
                   ? verifyRowByRow(batched, original, options)
                   : Verification{.reason = Tr::tr("Neither batch size is a multiple of the other, "
                                                   "so rows cannot be paired.")};
    }
    return RowRuns(original, batched, rows, batch, options).run();
}

} // namespace opmend
