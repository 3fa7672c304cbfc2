#include "recording.h"

#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/runtime/probes/probes.h"
#include "core/runtime/process/runner.h"

namespace opmend {
namespace {

constexpr int64_t tracedLoopElements = 1 << 18;

std::vector<Probes> batchesOf(const Model &model, const Analysis &analysis, const DimSizes &sizes)
{
    constexpr int64_t budget = 128 << 20;
    constexpr int64_t bytesIfUnknown = 4 << 20;
    constexpr size_t mostInnerValues = 4000;
    const Probes empty{.mostLoopElements = tracedLoopElements};
    std::vector<Probes> batches{empty};
    int64_t total = 0;
    for (const NodeId id : model.allNodes()) {
        const Node &node = model.node(id);
        const bool isInner = node.graph != model.mainGraph();
        for (const ValueId output : node.outputs) {
            const ValueType &type = analysis.type(output);
            if (!output || node.is("Constant") || (isInner && !type.isTensor())
                || (type.isComplete() && !isFloatingPoint(type.element)))
                continue;
            const int64_t bytes =
                (type.shape ? (elementCount(*type.shape) * 4).evaluate(sizes) : std::nullopt)
                    .value_or(bytesIfUnknown);
            if ((total > 0 && bytes > budget - total)
                || batches.back().graphs.size() > mostInnerValues) {
                batches.push_back(empty);
                total = 0;
            }
            batches.back().values.push_back({output, type.element, Probes::keyFor(output)});
            if (isInner)
                batches.back().graphs.push_back(node.graph);
            total += bytes;
        }
    }
    return batches;
}

void recordInner(const Model &model, const Probes::Watch &watch, const Tensors &results,
                 Recording &recording)
{
    Elements all{watch.element};
    for (const auto *call : tensorsUnder(results, watch.key)) {
        const Elements part = readElements(*call->second).value_or(Elements());
        all.bytes += part.bytes;
        all.count += part.count;
    }
    const auto count = int64_t(all.count);
    if (count == 0)
        return;
    int64_t first = 0;
    while (first < count && std::isfinite(all.real(size_t(first))))
        ++first;
    if (first < count)
        recording.onsets[watch.value] =
            first * Probes::runsOf(model.value(watch.value).graph, results) / count;
    recording.summaries[watch.value] =
        summarise(std::move(all).toTensor({count}), 0).value_or(TensorSummary());
}

} // namespace

Result<Recording> recordRun(const Model &model, const Analysis &analysis, const Tensors &inputs,
                            const DimSizes &sizes, const Cancellation &cancellation)
{
    Recording recording{.onsets = model.valueMap<int64_t>()};
    const auto record = [&](ValueId id, const Tensors &tensors) {
        if (const auto found = tensors.find(model.value(id).name);
            found != tensors.end() && isFloatingPoint(found->second->element))
            recording.summaries[id] = summarise(found->second, 0).value_or(TensorSummary());
    };
    for (const Declaration &input : requiredInputs(model))
        record(input.value, inputs);

    const std::vector<Probes> batches = batchesOf(model, analysis, sizes);
    for (size_t i = 0; i < batches.size(); ++i) {
        cancellation.report(double(i) / double(batches.size()));
        Runner runner(cancellation);
        const Result<Tensors> results =
            runner.load(batches[i].attachedTo(model)).and_then([&] { return runner.run(inputs); });
        if (!results)
            return failure(results.error());
        for (const Probes::Watch &watch : batches[i].values) {
            if (model.value(watch.value).graph == model.mainGraph())
                record(watch.value, *results);
            else
                recordInner(model, watch, *results, recording);
        }
    }
    return recording;
}

} // namespace opmend
