#include "typechanges.h"

#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/engine/tidying.h"
#include "core/rewrite/rules/legalize/quantization/quantizedtensors.h"
#include "floathazards.h"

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

/// An integer that does not fit the type it is cast to wraps around, and a float does not.
bool castsAlikeFromFloat(const Node &cast, ElementType from)
{
    const auto to = ElementType(cast.integer("to", 0));
    return to == from || to == ElementType::Bool || isFloatingPoint(to)
           || (isInteger(to) && elementBits(to) > elementBits(from)
               && (isSignedInteger(to) || !isSignedInteger(from)));
}

/// Whether a value reaches nothing but Casts, through nodes that only move elements, and those
/// give the same if it has the type `to`.
bool isOnlyMovedAndCast(const Model &model, ValueId id, ElementType from, ElementType to)
{
    static const std::set<std::string> movers{"Flatten",   "Gather", "Identity", "Reshape",
                                              "Slice",     "Split",  "Squeeze",  "Transpose",
                                              "Unsqueeze", "Expand", "Tile"};
    return model.value(id).outputOf.empty()
           && std::ranges::all_of(model.value(id).uses, [&](const Use &use) {
                  const Node &node = model.node(use.node);
                  if (node.is("Cast"))
                      return isInteger(to) || castsAlikeFromFloat(node, from);
                  if (node.is("Shape"))
                      return true;
                  return use.input == 0 && isStandardDomain(node.domain) && movers.contains(node.op)
                         && std::ranges::all_of(node.outputs, [&](ValueId output) {
                                return !output || isOnlyMovedAndCast(model, output, from, to);
                            });
              });
}

bool canBeCastFirst(const Model &model, const Declaration &input)
{
    const auto isCast = [&](const Use &use) { return model.node(use.node).is("Cast"); };
    return isInteger(input.type.element) && elementBits(input.type.element) <= 16
           && !std::ranges::all_of(model.value(input.value).uses, isCast)
           && isOnlyMovedAndCast(model, input.value, input.type.element, ElementType::Float);
}

/// Inputs that are only indices, masks or pixels can be fed in another type.
bool canBeFedAs(const Model &model, ValueId id, ElementType from, ElementType to)
{
    const auto isIndex = [&](const Use &use) {
        return use.input == 1 && model.node(use.node).op.starts_with("Gather")
               && !model.node(use.node).is("GatherND");
    };
    return isOnlyMovedAndCast(model, id, from, to)
           || (isInteger(to) && std::ranges::all_of(model.value(id).uses, isIndex));
}

/// Casts a narrow input to float32 at once, which keeps the interface.
Result<Edit> castInputsFirst(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    const Model &model = diagnosis.model;
    Rewriter rewriter(model, *diagnosis.analysis);
    Transaction &edit = rewriter.edit();
    for (const Declaration &input : requiredInputs(model)) {
        if (!canBeCastFirst(model, input))
            continue;
        const Value &value = model.value(input.value);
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
        rewriter.count(Phrase::tr("Cast an input at once"));
    }
    refreshDeclarations(edit, inferFacts(edit.model()), true);
    return std::move(rewriter).commit({});
}

void retypeAttributes(Rewriter &rewriter, NodeId id, ElementType from, ElementType to)
{
    for (const Attribute &attribute : Attributes(rewriter.model().node(id).attributes)) {
        const auto *tensor = attribute.as<TensorPtr>();
        if (tensor && (*tensor)->element == from)
            rewriter.edit().setAttribute(id, {attribute.name, converted(**tensor, to)});
        else if (namesElementType(attribute.name)
                 && attribute.content == Attribute::Content(int64_t(from)))
            rewriter.edit().setAttribute(id, {attribute.name, int64_t(to)});
    }
}

/// Of a sequence or optional, that of the tensors inside.
ElementType innermostElement(const ValueType &type)
{
    return type.content ? innermostElement(*type.content) : type.element;
}

ValueType withElementReplaced(ValueType type, ElementType from, ElementType to)
{
    if (type.content)
        type.content = std::make_shared<ValueType>(withElementReplaced(*type.content, from, to));
    else if (type.element == from)
        type.element = to;
    return type;
}

/// Reads the result, since an operator can fix the type of its output whatever it is given.
Result<Edit> withRetypedInterfaceNoted(Edit edit, ElementType from, ElementType to)
{
    const Model &after = edit.patch.after;
    const Graph &former = edit.patch.before.graph(after.mainGraph());
    const Graph &now = after.graph(after.mainGraph());
    QStringList changed;
    for (const auto side : {&Graph::inputs, &Graph::outputs}) {
        for (size_t i = 0; i < (now.*side).size(); ++i) {
            const Declaration &declared = (now.*side)[i];
            const Value &value = after.value(declared.value);
            if (innermostElement((former.*side)[i].type) != from || value.initializer)
                continue;
            if (innermostElement(declared.type) != to)
                return failure(
                    Tr::tr("“%1” would stay %2, because the node that gives it fixes its type.")
                        .arg(display(value.name),
                             display(elementName(innermostElement(declared.type)))));
            changed += display(value.name);
        }
    }
    changed.removeDuplicates();
    if (!changed.isEmpty())
        edit.notes += Tr::tr("The interface has changed. These are now %1: %2.")
                          .arg(display(elementName(to)), changed.join(", "));
    return edit;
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
    for (const GraphId graph : model.allGraphs()) {
        rewriter.edit().retype(
            graph, [&](ValueId, ValueType &type) { type = withElementReplaced(type, from, to); });
    }
    const Phrase label =
        Phrase::tr("Turn %1 into %2").arg(display(elementName(from)), display(elementName(to)));
    return commitShapes(std::move(rewriter), model, label, true).and_then([&](Edit &&edit) {
        return withRetypedInterfaceNoted(std::move(edit), from, to);
    });
}

Result<Edit> retypedIfHarmless(const Diagnosis &diagnosis, ElementType from, ElementType to)
{
    if (const std::optional<QString> hazard = hazardOfFloat32(diagnosis, from))
        return failure(
            *hazard + ' '
            + Tr::tr("The rewrite “force-float32” does it all the same, as an approximation."));
    return retyped(diagnosis, from, to);
}

Result<Edit> forcedToFloat32(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    using enum ElementType;
    Edit total = Edit::none(diagnosis.model);
    for (const ElementType from : {Double, Float16, BFloat16}) {
        const Result<Edit> edit = retyped(diagnose(total.patch.after, {}), from, Float);
        if (!edit)
            return failure(edit.error());
        total.append(*edit);
    }
    return total;
}

Result<Edit> retypedInputs(const Diagnosis &diagnosis, ElementType from, ElementType to)
{
    const Model &model = diagnosis.model;
    Rewriter rewriter(model, *diagnosis.analysis);
    QStringList changed;
    rewriter.edit().retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
        const Value &value = model.value(id);
        if (value.isInput && !value.initializer && type.element == from
            && canBeFedAs(model, id, from, to)) {
            type.element = to;
            changed += display(value.name);
        }
    });
    if (changed.isEmpty())
        return Edit::none(model);
    rewriter.note(Tr::tr("The interface has changed. These are now %1: %2.")
                      .arg(display(elementName(to)), changed.join(", ")));
    return commitShapes(std::move(rewriter), model,
                        Phrase::tr("Feed %1 inputs as %2")
                            .arg(display(elementName(from)), display(elementName(to))),
                        true);
}

/// Whether the elements are sizes, or numbers that fit.
bool fitsInt32(const Builder &b, ValueId id)
{
    const std::optional<Shape> values = b.fact(id).dims();
    return values && std::ranges::all_of(*values, [](const Dim &value) {
               const int64_t number = value.number().value_or(0);
               return value.isKnown() && number >= INT32_MIN && number <= INT32_MAX;
           });
}

ValueId asInt32Indices(Builder &b, const Node &node, ValueId indices)
{
    if (b.isStored(indices))
        return b.constant(converted(*storedTensor(b.model(), indices), ElementType::Int32));
    // Only a Slice takes indices beyond the data, and a Cast would wrap them around.
    if (node.is("Slice") && !fitsInt32(b, indices))
        indices = b.op("Clip", {indices, b.integer(INT32_MIN), b.integer(INT32_MAX)});
    return b.cast(indices, ElementType::Int32);
}

Values withInt32Indices(Builder &b, const Node &node)
{
    if (node.inputs.size() < 2)
        return {};
    Values inputs = node.inputs;
    const size_t indexInputs = node.is("Slice") ? inputs.size() - 1 : 1;
    for (ValueId &input : std::span(inputs).subspan(1, indexInputs)) {
        if (input && b.element(input) == ElementType::Int64)
            input = asInt32Indices(b, node, input);
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

/// Moving bools or small integers as floats loses nothing.
Values movedAsFloat(Builder &b, const Node &node)
{
    const ElementType type = b.element(node.input(0));
    if (isFloatingPoint(type) || elementBits(type) > 16 || type == ElementType::String
        || !(passesLevelsOn(node) || node.is("Concat")))
        return {};
    Values inputs = node.inputs;
    const size_t dataInputs = node.is("Concat") ? inputs.size() : 1;
    for (ValueId &input : std::span(inputs).first(dataInputs))
        input = b.cast(input, ElementType::Float);
    Values results = rewired(b, node, inputs);
    for (ValueId &result : results)
        result = b.cast(result, type);
    return results;
}

auto involves(ElementType type)
{
    return [type](const Diagnosis &diagnosis, const Finding &finding) {
        Values values{finding.value};
        if (finding.node) {
            const Node &node = diagnosis.model.node(finding.node);
            values = {node.input(0), node.input(1), node.output(0)};
        }
        return std::ranges::any_of(
            values, [&](ValueId id) { return diagnosis.analysis->type(id).element == type; });
    };
}

/// For what changes only the inputs that `fits`.
auto involvesInputs(ElementType type,
                    const std::function<bool(const Model &, const Declaration &)> &fits)
{
    return [=](const Diagnosis &diagnosis, const Finding &finding) {
        return involves(type)(diagnosis, finding)
               && std::ranges::any_of(
                   requiredInputs(diagnosis.model), [&](const Declaration &input) {
                       return input.type.element == type && fits(diagnosis.model, input);
                   });
    };
}

bool involvesOtherFloat(const Diagnosis &diagnosis, const Finding &finding)
{
    using enum ElementType;
    return std::ranges::any_of(std::array{Double, Float16, BFloat16}, [&](ElementType type) {
        return involves(type)(diagnosis, finding);
    });
}

Pass retyping(const QString &id, const Phrase &title, ElementType from, ElementType to,
              Result<Edit> (*change)(const Diagnosis &, ElementType, ElementType))
{
    return {.id = id,
            .title = title,
            .run = [=](const Diagnosis &diagnosis,
                       const auto &) { return change(diagnosis, from, to); },
            .repairs = {Code::TypeUnsupported},
            .helps = involves(from),
            .changesInterface = true};
}

Pass inputRetyping(const QString &id, const Phrase &title, ElementType from, ElementType to)
{
    Pass pass = retyping(id, title, from, to, retypedInputs);
    pass.helps = involvesInputs(from, [=](const Model &model, const Declaration &input) {
        return canBeFedAs(model, input.value, from, to);
    });
    return pass;
}

} // namespace

Rewrites typeChangeRewrites()
{
    using enum ElementType;
    return {
        Pass{.id = "cast-first",
             .title = Phrase::tr("Cast the input at once"),
             .run = castInputsFirst,
             .repairs = {Code::TypeUnsupported},
             .helps = involvesInputs(UInt8, canBeCastFirst)},
        Rule{.id = "int32-indices",
             .title = Phrase::tr("Use int32 indices"),
             .ops = {"CumSum", "Gather", "GatherElements", "ScatterElements", "Slice"},
             .replace = withInt32Indices,
             .repairs = {Code::TypeUnsupported}},
        Rule{.id = "move-as-float",
             .title = Phrase::tr("Move the elements as float32"),
             .ops = {"Concat", "DepthToSpace", "Expand", "Gather", "GatherElements", "GatherND",
                     "MaxPool", "Resize", "Slice", "SpaceToDepth", "Split", "Tile", "Transpose"},
             .replace = movedAsFloat,
             .repairs = {Code::TypeUnsupported}},
        retyping("narrow-float64", Phrase::tr("Turn float64 into float32"), Double, Float,
                 retypedIfHarmless),
        retyping("widen-float16", Phrase::tr("Turn float16 into float32"), Float16, Float,
                 retypedIfHarmless),
        retyping("widen-bfloat16", Phrase::tr("Turn bfloat16 into float32"), BFloat16, Float,
                 retypedIfHarmless),
        Pass{.id = "force-float32",
             .title =
                 Phrase::tr("Turn all floats into float32, whatever depends on their rounding"),
             .run = forcedToFloat32,
             .repairs = {Code::TypeUnsupported},
             .helps = involvesOtherFloat,
             .exactness = Exactness::Approximate,
             .changesInterface = true},
        inputRetyping("float-inputs", Phrase::tr("Feed uint8 inputs as float32"), UInt8, Float),
        inputRetyping("int32-inputs", Phrase::tr("Feed int64 inputs as int32"), Int64, Int32),
    };
}

} // namespace opmend
