#include "staticcache.h"

#include "cachefitter.h"
#include "decodingproof.h"

#include "core/adapting/ownproof.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/application.h"
#include "core/rewrite/engine/tidying.h"
#include "core/rewrite/registry.h"

#include <algorithm>
#include <ranges>

namespace opmend {

namespace {

Decoder decoderIn(const Model &model, const Analysis &analysis)
{
    if (std::optional<Decoder> decoder = findDecoder(model, analysis))
        return *decoder;
    const bool branches = std::ranges::any_of(model.nodes(model.mainGraph()),
                                              [&](NodeId id) { return model.node(id).is("If"); });
    refuse(Tr::tr("The model has no cache that grows: no input of dynamic length is extended and "
                  "returned. Export the decoder with pasts of dynamic length, and presents that "
                  "hold past and new tokens.")
           + (branches
                  ? ' '
                        + Tr::tr("If an input picks between a first and a later step, set that "
                                 "input and simplify first.")
                  : QString()));
}

/// GroupQueryAttention fills a longer cache by itself, but takes several tokens only in one row.
Model withPlainAttention(const Model &model, const Analysis &analysis, const Decoder &decoder)
{
    const Shape &tokens = *analysis.type(decoder.tokens).shape;
    const bool keepsGrouped = tokens[0].number().value_or(1) == 1 || tokens[1] == 1;
    std::vector<NodeId> fused;
    for (const NodeId id : model.nodes(model.mainGraph())) {
        const Node &node = model.node(id);
        const auto isPast = [&](size_t i) { return node.inputs[i] && presentPortOf(node, i); };
        if (std::ranges::any_of(std::views::iota(size_t(0), node.inputs.size()), isPast)
            && !(keepsGrouped && node.op == "GroupQueryAttention"))
            fused.push_back(id);
    }
    if (fused.empty())
        return model;
    return orRefuse(applyRewrite(*findRewrite("decompose"), diagnose(model, {}), fused))
        .patch.after;
}

/// The past's length becomes one symbol, and the mask's that plus the new tokens, so that inference
/// shows where each is used. A size that only the present tells, such as a head's, is fixed.
Model withOneLength(const Model &model, const Analysis &analysis, const Decoder &decoder)
{
    Transaction edit(model);
    edit.retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
        if (id == decoder.mask)
            type.shape->back() =
                CacheFitter::pastLength() + (*analysis.type(decoder.tokens).shape)[1];
        const auto cache = std::ranges::find(decoder.caches, id, &Decoder::Cache::past);
        if (cache == decoder.caches.end())
            return;
        const Shape present = analysis.type(cache->present).shape.value_or(Shape());
        for (size_t axis = 1; axis < present.size(); ++axis) {
            if (present[axis].number())
                (*type.shape)[axis] = present[axis];
        }
        (*type.shape)[cache->axis] = CacheFitter::pastLength();
    });
    return std::move(edit).commit({}).after;
}

/// A minimum alone does not tell, since a causal mask cut from a table brings one in too.
bool stopsGrowing(const Dim &length)
{
    constexpr int64_t longPast = 1 << 24;
    std::map<std::string, Dim> sizes;
    for (const auto &[name, unused] : symbolsOf(length))
        sizes[name] = name == CacheFitter::pastLength().name() ? longPast : 1;
    return substituted(length, sizes).number().value_or(longPast) < longPast;
}

void refuseUnfitting(const Model &model, const Analysis &analysis, const Decoder &decoder,
                     int64_t slotCount)
{
    orRefuse(checkStepFits((*analysis.type(decoder.tokens).shape)[1], slotCount));
    for (const Declaration &input : requiredInputs(model)) {
        const QString name = display(model.value(input.value).name);
        if (!decoder.mask && name.contains("mask", Qt::CaseInsensitive)
            && !name.contains("encoder"))
            refuse(Tr::tr("The mask “%1” is %2. A fixed cache needs one of [batch, tokens] whose "
                          "length is still dynamic.")
                       .arg(name, display(input.type.text())));
    }
    for (const NodeId id : model.nodes(model.mainGraph())) {
        const Node &node = model.node(id);
        const TensorPtr angles = node.op == "GroupQueryAttention" && node.input(7)
                                     ? storedTensor(model, node.input(7))
                                     : nullptr;
        if (angles && !angles->dims.empty() && angles->dims[0] < slotCount)
            refuse(Tr::tr("The model knows only %1 positions, so its cache cannot have %2 slots.")
                       .arg(angles->dims[0])
                       .arg(slotCount));
    }
    for (const Decoder::Cache &cache : decoder.caches) {
        const Shape present = analysis.type(cache.present).shape.value_or(Shape());
        if (!present.empty() && stopsGrowing(present[cache.axis]))
            refuse(Tr::tr("“%1” drops old tokens, as a sliding window does, and a fixed cache "
                          "keeps them all. Export the model with a full cache.")
                       .arg(display(model.value(cache.present).name)));
    }
}

bool givesOnlyLastToken(const Model &model, const Analysis &analysis, const Decoder &decoder)
{
    const Dim step = (*analysis.type(decoder.tokens).shape)[1];
    return step != 1
           && std::ranges::all_of(
               model.graph(model.mainGraph()).outputs, [&](const Declaration &output) {
                   const Shape shape = analysis.type(output.value).shape.value_or(Shape{Dim()});
                   return std::ranges::count(decoder.caches, output.value, &Decoder::Cache::present)
                              > 0
                          || (isFullyKnown(shape) && std::ranges::count(shape, step) == 0);
               });
}

Edit madeStatic(const Model &original, int64_t slotCount, const Cancellation &cancellation)
{
    const Analysis facts = inferFacts(original, cancellation);
    const Decoder decoder = decoderIn(original, facts);
    const Model model = withPlainAttention(withOneLength(original, facts, decoder), facts, decoder);
    const Analysis analysis = inferFacts(model, cancellation);
    refuseUnfitting(model, analysis, decoder, slotCount);

    Rewriter rewriter(model, analysis);
    const ValueId mask = CacheFitter(rewriter, analysis, decoder, slotCount).fit();
    const Phrase label = Phrase::tr("Give the cache %1 slots").arg(QString::number(slotCount));
    Edit edit =
        orRefuse(commitShapes(std::move(rewriter), original, label, false)
                     .map_error([&](const Error &error) {
                         return error.reworded(
                             Tr::tr("The model may know fewer than %1 positions.").arg(slotCount)
                             + ' ' + error.message);
                     }));
    Transaction declared(edit.patch.after);
    const std::vector<Declaration> inputs = requiredInputs(edit.patch.after);
    declared.retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
        if (const auto cache = std::ranges::find(decoder.caches, id, &Decoder::Cache::present);
            cache != decoder.caches.end())
            type.shape = std::ranges::find(inputs, cache->past, &Declaration::value)->type.shape;
    });
    const Model result = std::move(declared).commit({}).after;
    edit = Edit::single({.before = original, .after = result}, label);

    const std::string &maskName = result.value(mask).name;
    edit.notes += Tr::tr("Filled slots come first. The ones in “%1” count them and the new tokens, "
                         "which go into the next free slots. Feed each present back as its past.")
                      .arg(display(maskName));
    if (!decoder.mask)
        edit.notes += Tr::tr("“%1” is a new input.").arg(display(maskName));
    if ((*facts.type(decoder.tokens).shape)[0] != 1)
        edit.notes += Tr::tr("The rows of a batch must hold equally many tokens.");
    if (givesOnlyLastToken(original, facts, decoder))
        edit.notes += Tr::tr("Only the last token's results come out, so a prompt must not be "
                             "padded. Feed its rest token by token.");
    edit.ownProof = std::make_shared<OwnProof>(
        OwnProof{DecodingProof{original, decoder, maskName, slotCount}, true});
    return edit;
}

} // namespace

Result<int64_t> parseSlotCount(const QString &text)
{
    constexpr int mostSlots = 1 << 20;
    const int slotCount = text.trimmed().toInt();
    if (slotCount < 2 || slotCount > mostSlots)
        return failure(Tr::tr("A cache has from 2 to %1 slots, not “%2”.")
                           .arg(QString::number(mostSlots), text));
    return slotCount;
}

Result<Edit> withStaticCache(const Model &model, int64_t slotCount,
                             const Cancellation &cancellation)
{
    return unlessRefused([&] { return madeStatic(model, slotCount, cancellation); });
}

} // namespace opmend
