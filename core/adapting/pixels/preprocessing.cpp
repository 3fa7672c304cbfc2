#include "preprocessing.h"

#include "pixelproof.h"

#include "core/adapting/insertion.h"
#include "core/adapting/ownproof.h"
#include "core/base/refusal.h"
#include "core/model/nodeediting.h"
#include "core/model/queries.h"
#include "core/samples/pictures.h"
#include "core/transforms/giveninputs.h"

#include <algorithm>

namespace opmend {

namespace {

using Channels = ImageSpec::Channels;

/// The model's channel c is (channel `order[c]` − `offsets[c]`) × `factors[c]`.
struct ChannelMap
{
    Ints order;
    std::vector<double> offsets;
    std::vector<double> factors;
    bool makesGray = false;

    int64_t count() const { return std::ssize(order); }
    bool shifts() const { return std::ranges::count(offsets, 0) < count(); }
};

ChannelMap channelMapOf(const Preprocessing &preprocessing, int64_t count)
{
    const ImageSpec &spec = preprocessing.wanted;
    const Channels source =
        preprocessing.source.value_or(count == 1 ? Channels::Gray : Channels::Rgb);
    if (count > 1 && (spec.channels == Channels::Gray || source == Channels::Gray))
        refuse(Tr::tr("The input has %1 channels, so it is not gray.").arg(count));
    ChannelMap map{.order = firstIntegers(count),
                   .makesGray = count == 1 && source != Channels::Gray};
    if (count > 1 && source != spec.channels)
        std::swap(map.order[0], map.order[2]);
    const std::vector<double> scale = perChannel(spec.scale, count, "scale");
    const std::vector<double> mean = perChannel(spec.mean, count, "mean");
    const std::vector<double> deviation = perChannel(spec.deviation, count, "std");
    for (int64_t c = 0; c < count; ++c) {
        if (scale[c] == 0)
            refuse(Tr::tr("scale cannot be 0."));
        map.offsets.push_back(mean[c] / scale[c]);
        map.factors.push_back(scale[c] / deviation[c]);
    }
    return map;
}

/// The nodes between the new input and the old, with the tensors at which a Conv can join them.
struct PixelSteps
{
    ValueId arranged; ///< Floats in the model's layout, still in the caller's order.
    ValueId shifted;  ///< Less the offsets.
    ValueId result;
};

PixelSteps addSteps(Builder &b, ValueId pixels, const ChannelMap &map, bool isChannelsLast,
                    ElementType element, Channels source)
{
    const ElementType working = element == ElementType::Double ? element : ElementType::Float;
    const int64_t rank = b.rank(pixels);
    ValueId x = b.cast(pixels, working);
    if (map.makesGray) {
        std::vector luma{0.299, 0.587, 0.114};
        if (source == Channels::Bgr)
            std::ranges::reverse(luma);
        x = b.op("MatMul", {x, b.constant(working, {3, 1}, luma)});
    }
    if (!isChannelsLast)
        x = b.transpose(x, rank == 4 ? Ints{0, 3, 1, 2} : Ints{2, 0, 1});

    const int64_t axis = isChannelsLast ? rank - 1 : rank - 3;
    // Swapping red and blue is its own inverse, so `order` also leads back.
    const auto inCallersOrder = [&](const std::vector<double> &numbers) {
        if (std::ranges::count(numbers, numbers[0]) == map.count())
            return b.number(numbers[0], x);
        Ints dims(rank, 1);
        dims[axis] = map.count();
        std::vector<double> ordered;
        for (const int64_t c : map.order)
            ordered.push_back(numbers[c]);
        return b.constant(working, dims, ordered);
    };
    PixelSteps steps{x, map.shifts() ? b.sub(x, inCallersOrder(map.offsets)) : x};
    x = std::ranges::count(map.factors, 1) < map.count()
            ? b.mul(steps.shifted, inCallersOrder(map.factors))
            : steps.shifted;
    if (!std::ranges::is_sorted(map.order)) {
        Values channels;
        for (const int64_t c : map.order)
            channels.push_back(b.slice(x, axis, c, c + 1));
        x = b.concat(channels, axis);
    }
    steps.result = b.cast(x, element);
    return steps;
}

bool pads(const Node &conv)
{
    return conv.attributeOr("auto_pad", std::string()).starts_with("SAME")
           || std::ranges::any_of(conv.attributeOr("pads", Ints()),
                                  [](int64_t each) { return each != 0; });
}

/// A Conv pads with zeros after the offsets were taken off, so with padding they stay outside.
Values withStepsFolded(Builder &b, const Node &conv, const ChannelMap &map, const PixelSteps &steps)
{
    const Ints dims = numbersOf(b.shape(conv.input(1)));
    const std::vector<double> weights = b.weights(conv.input(1)).reals();
    std::vector<double> bias =
        conv.input(2) ? b.weights(conv.input(2)).reals() : std::vector<double>(dims[0]);
    const bool takesOffsets = map.shifts() && !pads(conv);
    const int64_t taps = dims[2] * dims[3];
    std::vector<double> folded(weights.size());
    for (int64_t i = 0; i < std::ssize(weights); ++i) {
        const int64_t c = i / taps % map.count();
        const double weight = weights[i] * map.factors[c];
        folded[i + (map.order[c] - c) * taps] = weight;
        bias[i / taps / map.count()] -= weight * map.offsets[c];
    }
    const ElementType element = b.element(conv.input(1));
    Node result = conv;
    result.inputs[0] = takesOffsets ? steps.arranged : steps.shifted;
    result.inputs[1] = b.constant(element, dims, folded);
    if (takesOffsets)
        setInput(result, 2, b.constant(element, {dims[0]}, bias));
    return b.place(result);
}

/// Small factors would push float16 weights out of their range.
bool takesSteps(const Model &model, const Use &use, int64_t channels)
{
    const Node &node = model.node(use.node);
    if (!node.is("Conv") || use.input != 0 || node.integer("group", 1) != 1)
        return false;
    const TensorPtr weights = storedTensor(model, node.input(1));
    const TensorPtr bias = node.input(2) ? storedTensor(model, node.input(2)) : nullptr;
    return weights && weights->dims.size() == 4 && weights->dims[1] == channels
           && elementBits(weights->element) >= 32
           && (!node.input(2) || (bias && bias->count() == weights->dims[0]));
}

Edit foldedIntoWeights(const Model &model, const ChannelMap &map, const PixelSteps &steps)
{
    if (steps.result == steps.arranged)
        return Edit::none(model);
    Rewriter rewriter(model);
    for (const Use &use : model.value(steps.result).uses) {
        if (!takesSteps(model, use, map.count())
            || (steps.result == steps.shifted && pads(model.node(use.node))))
            continue;
        rewriter.apply(
            use.node,
            [&](Builder &b, const Node &conv) { return withStepsFolded(b, conv, map, steps); },
            {Phrase::tr("Fold the preprocessing into a Conv")});
    }
    return std::move(rewriter).commit({});
}

ValueType pixelTypeFor(const Declaration &input, const PictureAxes &axes, int64_t channels)
{
    Shape shape = *input.type.shape;
    shape.erase(shape.end() - (axes.isChannelsLast ? 1 : 3));
    shape.emplace_back(channels);
    return ValueType::tensor(ElementType::UInt8, shape);
}

Edit baked(const Model &model, const Preprocessing &preprocessing)
{
    const Declaration input = orRefuse(inputNamed(model, preprocessing.input));
    const QString name = display(preprocessing.input);
    if (model.value(input.value).initializer || !model.value(input.value).outputOf.empty())
        refuse(Tr::tr("“%1” is also an output, or has a default.").arg(name));
    if (!isFloatingPoint(input.type.element) || input.type.shape.value_or(Shape()).size() < 3)
        refuse(Tr::tr("“%1” is %2, and not a picture in floats with channels, rows and columns.")
                   .arg(name, display(input.type.text())));
    const PictureAxes axes = pictureAxesOf(input.type, preprocessing.wanted);
    const ChannelMap map = channelMapOf(preprocessing, axes.channelCount());
    const ValueType type = pixelTypeFor(input, axes, map.makesGray ? 3 : map.count());
    const Channels source = preprocessing.source.value_or(Channels::Rgb);

    Rewriter rewriter(model);
    Transaction &edit = rewriter.edit();
    const GraphId graph = model.mainGraph();
    const ValueId pixels = edit.addValue(graph, {});
    claimName(edit, pixels, preprocessing.input);
    std::vector<Declaration> inputs = model.graph(graph).inputs;
    *std::ranges::find(inputs, input.value, &Declaration::value) = {pixels, type};
    rewriter.assume(pixels, inputType(edit.model(), {pixels, type}));
    PixelSteps steps;
    {
        Insertion insertion(rewriter, "preprocess", model.graph(graph).first);
        edit.addInput(graph, {pixels, type});
        steps = addSteps(insertion.builder(), pixels, map, axes.isChannelsLast, input.type.element,
                         source);
        edit.replaceUses(input.value, steps.result);
    }
    if (!edit.model().value(steps.result).isUsed())
        refuse(Tr::tr("Nothing reads “%1”.").arg(name));
    // Before IR 4, new constants have been listed as inputs.
    for (const Declaration &added : edit.model().graph(graph).inputs) {
        if (added.value.index > pixels.index)
            inputs.push_back(added);
    }
    edit.setInputs(graph, inputs);
    edit.removeValueInfo(graph, [&](const Declaration &info) { return info.value == input.value; });
    const Phrase label = Phrase::tr("Make %1 take pixels").arg(name);
    rewriter.count(label);
    Edit total = std::move(rewriter).commit(label.text());

    const PixelProof proof{preprocessing, total.patch.after, steps.result, input.type};
    if (!axes.isChannelsLast)
        total.append(foldedIntoWeights(total.patch.after, map, steps));
    total.ownProof = std::make_shared<OwnProof>(OwnProof{proof});
    const bool isGray = map.count() == 1 && !map.makesGray;
    total.notes += Tr::tr("“%1” now takes %2, in the order %3.")
                       .arg(name, display(type.text()),
                            ImageSpec::channelWords()[int(isGray ? Channels::Gray : source)]);
    if (preprocessing.wanted.fit != ImageSpec::Fit::Stretch)
        total.notes += Tr::tr("Resizing, letterboxing and cropping stay with the caller.");
    return total;
}

} // namespace

Result<Preprocessing> Preprocessing::parse(const QString &text, const Model *model)
{
    qsizetype end = text.indexOf('=');
    for (const Declaration &input : model ? requiredInputs(*model) : std::vector<Declaration>()) {
        if (const QString name = display(model->value(input.value).name);
            text.startsWith(name + '='))
            end = std::max(end, name.size());
    }
    if (end < 1)
        return failure(
            Tr::tr("“%1” is not of the form INPUT=SPEC, like images=rgb,scale=1/255.").arg(text));
    Preprocessing parsed{text.left(end).toStdString()};
    QStringList settings;
    for (const QString &setting : text.mid(end + 1).split(',')) {
        if (setting.section('=', 0, 0).trimmed().toLower() != "from") {
            settings += setting;
            continue;
        }
        const QString word = setting.section('=', 1).trimmed().toLower();
        if (!ImageSpec::channelWords().contains(word))
            return failure(Tr::tr("from is rgb, bgr or gray, not “%1”.").arg(word));
        parsed.source = Channels(ImageSpec::channelWords().indexOf(word));
    }
    return ImageSpec::parse(settings.join(',')).map([&](const ImageSpec &spec) {
        parsed.wanted = spec;
        return parsed;
    });
}

Result<Edit> bakePreprocessing(const Model &model, const Preprocessing &preprocessing)
{
    return unlessRefused([&] { return baked(model, preprocessing); });
}

} // namespace opmend
