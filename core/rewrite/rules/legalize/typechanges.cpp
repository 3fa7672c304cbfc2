#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/finishing.h"
#include "core/rewrite/families.h"
#include "core/rewrite/rules/simplify/simplifications.h"

namespace opmend {
namespace {

/// Integers are clamped, since wrapping would turn a Slice's "to the end" into -1.
TensorPtr converted(const Tensor &tensor, ElementType to)
{
    const Result<Elements> elements = readElements(tensor);
    if (!elements)
        refuse(elements.error());
    std::vector<double> values = elements->reals();
    for (double &value : values)
        value = to == ElementType::Int32 ? std::clamp<double>(value, INT32_MIN, INT32_MAX) : value;
    return numericTensor(to, tensor.dims, values);
}

/// Whether a value reaches nothing but Casts, through nodes that only move elements.
bool isOnlyMovedAndCast(const Model &model, ValueId id)
{
    static const std::set<std::string> movers{"Flatten",   "Gather", "Identity", "Reshape",
                                              "Slice",     "Split",  "Squeeze",  "Transpose",
                                              "Unsqueeze", "Expand", "Tile"};
    return model.value(id).outputOf.empty()
           && std::ranges::all_of(model.value(id).uses, [&](const Use &use) {
                  const Node &node = model.node(use.node);
                  if (node.is("Cast") || node.is("Shape"))
                      return true;
                  return use.input == 0 && movers.contains(node.op)
                         && std::ranges::all_of(node.outputs, [&](ValueId output) {
                                return !output || isOnlyMovedAndCast(model, output);
                            });
              });
}

/// Casts a narrow input to float32 at once, which keeps the interface.
Result<Edit> castInputsFirst(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    const Model &model = diagnosis.model;
    Rewriter rewriter(model, *diagnosis.analysis);
    Transaction &edit = rewriter.edit();
    for (const Declaration &input : requiredInputs(model)) {
        const Value &value = model.value(input.value);
        const auto isCast = [&](const Use &use) { return model.node(use.node).is("Cast"); };
        if (!isInteger(input.type.element) || elementBits(input.type.element) > 16
            || std::ranges::all_of(value.uses, isCast) || !isOnlyMovedAndCast(model, input.value))
            continue;
        const ValueId real =
            edit.addValue(model.mainGraph(), edit.uniqueName(value.name + "/Cast_output_0"));
        edit.replaceUses(input.value, real);
        edit.insertNode(model.mainGraph(),
                        {.name = edit.uniqueName(value.name + "/Cast"),
                         .op = "Cast",
                         .inputs = {input.value},
                         .outputs = {real},
                         .attributes = {{"to", int64_t(ElementType::Float)}}},
                        edit.model().graph(model.mainGraph()).first);
        rewriter.count(Tr::tr("Cast an input at once"));
    }
    refreshDeclarations(edit, inferFacts(edit.model()), true);
    return std::move(rewriter).commit({});
}

void retypeAttributes(Rewriter &rewriter, NodeId id, ElementType from, ElementType to)
{
    for (const Attribute &attribute : Attributes(rewriter.model().node(id).attributes)) {
        const auto *tensor = attribute.as<TensorPtr>();
        const bool namesType =
            attribute.name == "to" || attribute.name == "dtype" || attribute.name == "stash_type";
        if (tensor && (*tensor)->element == from)
            rewriter.edit().setAttribute(id, {attribute.name, converted(**tensor, to)});
        else if (namesType && attribute.content == Attribute::Content(int64_t(from)))
            rewriter.edit().setAttribute(id, {attribute.name, int64_t(to)});
    }
}

/// Replaces one element type by another throughout, inputs and outputs too.
Result<Edit> retyped(const Diagnosis &diagnosis, ElementType from, ElementType to)
{
    const Model &model = diagnosis.model;
    if (std::ranges::none_of(model.allValues(), [&](ValueId id) {
            return diagnosis.analysis->type(id).element == from;
        }))
        return Edit::none(model);
    Rewriter rewriter(model, *diagnosis.analysis);
    try {
        for (const TensorSite &site : allTensors(model)) {
            if (site.value && site.tensor->element == from)
                rewriter.edit().setInitializer(site.value, converted(*site.tensor, to));
        }
        for (const NodeId id : model.allNodes())
            retypeAttributes(rewriter, id, from, to);
    } catch (const Refusal &refusal) {
        return failure(refusal.error);
    }
    QStringList changed;
    for (const GraphId graph : model.allGraphs()) {
        rewriter.edit().retype(graph, [&](ValueId id, ValueType &type) {
            const Value &value = model.value(id);
            if (type.element == from && graph == model.mainGraph() && !value.initializer
                && (value.isInput || !value.outputOf.empty()))
                changed += display(value.name);
            type.element = type.element == from ? to : type.element;
        });
    }
    changed.removeDuplicates();
    if (!changed.isEmpty())
        rewriter.note(Tr::tr("The interface has changed. These are now %1: %2.")
                          .arg(display(elementName(to)), changed.join(", ")));
    return commitShapes(
        std::move(rewriter), model,
        Tr::tr("Turn %1 into %2").arg(display(elementName(from)), display(elementName(to))), true);
}

/// Inputs that are only indices, masks or pixels can be fed in another type.
Result<Edit> retypedInputs(const Diagnosis &diagnosis, ElementType from, ElementType to)
{
    const Model &model = diagnosis.model;
    Rewriter rewriter(model, *diagnosis.analysis);
    QStringList changed;
    rewriter.edit().retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
        const Value &value = model.value(id);
        const auto isIndex = [&](const Use &use) {
            return use.input == 1 && model.node(use.node).op.starts_with("Gather")
                   && !model.node(use.node).is("GatherND");
        };
        if (value.isInput && !value.initializer && type.element == from
            && (isOnlyMovedAndCast(model, id)
                || (isInteger(to) && std::ranges::all_of(value.uses, isIndex)))) {
            type.element = to;
            changed += display(value.name);
        }
    });
    if (changed.isEmpty())
        return Edit::none(model);
    rewriter.note(Tr::tr("The interface has changed. These are now %1: %2.")
                      .arg(display(elementName(to)), changed.join(", ")));
    return commitShapes(
        std::move(rewriter), model,
        Tr::tr("Feed %1 inputs as %2").arg(display(elementName(from)), display(elementName(to))),
        true);
}

Values withInt32Indices(Builder &b, const Node &node)
{
    Values inputs = node.inputs;
    for (ValueId &input : std::span(inputs).subspan(1, node.is("Slice") ? inputs.size() - 1 : 1)) {
        if (input && b.element(input) == ElementType::Int64)
            input = b.isStored(input)
                        ? b.constant(converted(*storedTensor(b.model(), input), ElementType::Int32))
                        : b.cast(input, ElementType::Int32);
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

/// Moving bools or small integers as floats loses nothing.
Values movedAsFloat(Builder &b, const Node &node)
{
    const ElementType type = b.element(node.input(0));
    if (isFloatingPoint(type) || elementBits(type) > 16 || type == ElementType::String)
        return {};
    Values inputs = node.inputs;
    for (ValueId &input : std::span(inputs).first(node.is("Concat") ? inputs.size() : 1))
        input = b.cast(input, ElementType::Float);
    Values results = rewired(b, node, inputs);
    for (ValueId &result : results)
        result = b.cast(result, type);
    return results;
}

} // namespace

void addTypeChanges(Rewrites &rewrites)
{
    using enum ElementType;
    const auto involves = [](ElementType type) {
        return [type](const Diagnosis &diagnosis, const Finding &finding) {
            Values values{finding.value};
            if (finding.node)
                values = {diagnosis.model.node(finding.node).input(0),
                          diagnosis.model.node(finding.node).input(1),
                          diagnosis.model.node(finding.node).output(0)};
            return std::ranges::any_of(
                values, [&](ValueId id) { return diagnosis.analysis->type(id).element == type; });
        };
    };
    const auto add = [&](const char *id, const QString &title, ElementType from, ElementType to,
                         auto change) {
        rewrites.push_back({.id = id,
                            .title = title,
                            .repairs = {Code::TypeUnsupported},
                            .onModel = [=](const Diagnosis &diagnosis,
                                           const auto &) { return change(diagnosis, from, to); },
                            .helps = involves(from),
                            .changesInterface = true});
    };
    rewrites.push_back({.id = "cast-first",
                        .title = Tr::tr("Cast the input at once"),
                        .repairs = {Code::TypeUnsupported},
                        .onModel = castInputsFirst,
                        .helps = involves(UInt8)});
    rewrites.push_back({"int32-indices",
                        Tr::tr("Use int32 indices"),
                        {Code::TypeUnsupported},
                        Exactness::Exact,
                        isOneOf({"CumSum", "Gather", "GatherElements", "ScatterElements", "Slice"}),
                        withInt32Indices});
    rewrites.push_back({"move-as-float",
                        Tr::tr("Move the elements as float32"),
                        {Code::TypeUnsupported},
                        Exactness::Exact,
                        isOneOf({"Concat", "DepthToSpace", "Expand", "Gather", "Slice",
                                 "SpaceToDepth", "Split", "Tile", "Transpose"}),
                        movedAsFloat});
    add("narrow-float64", Tr::tr("Turn float64 into float32"), Double, Float, retyped);
    add("widen-float16", Tr::tr("Turn float16 into float32"), Float16, Float, retyped);
    add("widen-bfloat16", Tr::tr("Turn bfloat16 into float32"), BFloat16, Float, retyped);
    add("float-inputs", Tr::tr("Feed uint8 inputs as float32"), UInt8, Float, retypedInputs);
    add("int32-inputs", Tr::tr("Feed int64 inputs as int32"), Int64, Int32, retypedInputs);
}

} // namespace opmend
