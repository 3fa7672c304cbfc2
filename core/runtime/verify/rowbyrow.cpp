#include "comparer.h"
#include "core/io/elements.h"
#include "core/model/queries.h"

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
    Runner before(options.cancellation);
    Runner after(options.cancellation);
    if (const Result<> loaded = before.load(original); !loaded)
        return {
            .reason =
                Tr::tr("ONNX Runtime cannot load the original: %1").arg(loaded.error().message)};
    const Result<> isLoaded = after.load(batched);

    const Analysis analysis = inferFacts(batched, options.cancellation);
    InputOptions sized = options.inputs;
    if (!batch.number())
        sized.dims.try_emplace(batch.text(), 3 * rows);
    const InputMaker maker(batched, analysis, sized);
    Comparer comparer(batched, batched, analysis, options.tolerance);
    QString problem;
    for (int attempt = 0;
         attempt < InputMaker::attempts && comparer.runs() == 0 && !comparer.hasFailed();
         ++attempt) {
        const Result<Tensors> inputs = maker.make(attempt).and_then(
            [&](const Tensors &made) { return fitInputs(made, batched); });
        if (!inputs)
            return {.reason = inputs.error().message};
        const int64_t count = batch.evaluate(maker.sizesOf(*inputs)).value_or(rows) / rows;
        const Result<Tensors> all = isLoaded.and_then([&] { return after.run(*inputs); });
        for (int64_t index = 0; index < count && !comparer.hasFailed(); ++index) {
            const Result<Tensors> expected =
                before.run(inputsOfSample(*inputs, original, index, count));
            if (!expected || options.cancellation.isRequested()) {
                problem = expected ? Tr::tr("Cancelled.") : expected.error().message;
                break;
            }
            if (!all) {
                comparer.fail(Tr::tr("At batch %1 the model does not run: %2")
                                  .arg(count * rows)
                                  .arg(all.error().message));
                break;
            }
            Tensors actual = *all;
            for (auto &[name, tensor] : actual) {
                if (expected->contains(name))
                    tensor = sampleOf(tensor, expected->at(name)->dims, index, count);
            }
            comparer.compare(*expected, actual);
        }
    }
    if (comparer.runs() == 0 && !comparer.hasFailed())
        return {.reason = Tr::tr("The original does not run on the test inputs: %1").arg(problem)};
    Verification result = comparer.conclusion();
    if (result.status == Verification::Status::Passed)
        result.reason = Tr::tr("at batch %1, each row equals the original's run on that row; %2")
                            .arg(comparer.runs() * rows)
                            .arg(result.reason);
    return result;
}

} // namespace opmend
