#include "comparer.h"
#include "core/analysis/names.h"
#include "core/model/queries.h"

namespace opmend {
namespace {

/// The tensors of the original's main graph that the parts take or give.
std::vector<ValueId> joints(const Model &original, const std::vector<Model> &parts)
{
    const NameIndex names(original);
    std::vector<ValueId> values;
    for (const Model &part : parts) {
        const Graph &graph = part.graph(part.mainGraph());
        for (const auto *side : {&graph.inputs, &graph.outputs}) {
            for (const Declaration &each : *side) {
                std::ranges::copy_if(names.values(display(part.value(each.value).name)),
                                     std::back_inserter(values), [&](ValueId id) {
                                         return original.value(id).graph == original.mainGraph()
                                                && original.value(id).producer;
                                     });
            }
        }
    }
    return values;
}

} // namespace

Verification verifyParts(const Model &original, const std::vector<Model> &parts,
                         const VerificationOptions &options)
{
    const Analysis analysis = inferFacts(original, options.cancellation);
    const InputMaker maker(original, analysis, options.inputs);
    Result<Tensors> inputs;
    Result<Tensors> expected;
    {
        Runner whole(options.cancellation);
        if (const Result<> loaded = whole.load(original, joints(original, parts)); !loaded)
            return {.reason = Tr::tr("ONNX Runtime cannot load the original: %1")
                                  .arg(loaded.error().message)};
        for (int attempt = 0; attempt < InputMaker::attempts; ++attempt) {
            inputs = maker.make(attempt);
            expected = inputs.and_then([&](const Tensors &made) { return whole.run(made); });
            if (expected)
                break;
        }
    }
    if (!expected)
        return {.reason = Tr::tr("The original does not run on the test inputs: %1")
                              .arg(expected.error().message)};

    Tensors pool = *expected;
    pool.merge(*inputs);
    Tensors produced;
    Comparer comparer(original, original, analysis, options.tolerance);
    for (size_t i = 0; i < parts.size(); ++i) {
        Runner runner(options.cancellation);
        const Result<Tensors> results =
            runner.load(parts[i])
                .and_then([&] { return fitInputs(pool, parts[i]); })
                .and_then([&](const Tensors &fitted) { return runner.run(fitted); });
        if (!results)
            return {Verification::Status::Failed,
                    Tr::tr("Part %1 does not run: %2").arg(i).arg(results.error().message)};
        for (const auto &[name, tensor] : *results) {
            pool[name] = produced[name] = tensor;
            comparer.countAsOutput(name);
        }
    }
    std::erase_if(*expected, [&](const auto &entry) { return !produced.contains(entry.first); });
    comparer.compare(*expected, produced);
    return comparer.conclusion();
}

} // namespace opmend
