#include "attributeforms.h"

#include "core/model/nodeediting.h"
#include "core/ops/operators.h"
#include "core/rewrite/rules/legalize/equivalentform.h"
#include "core/rewrite/rules/legalize/slidingwindow.h"

namespace opmend {
namespace {

const OperatorInfo &schemaInForce(const Builder &b, const Node &node)
{
    return *operatorInfo(node.op, node.domain, b.opset());
}

void addIfAbsent(const Builder &b, Node &node, Attribute attribute)
{
    if (!node.attribute(attribute.name) && schemaInForce(b, node).attribute(attribute.name))
        node.attributes.push_back(std::move(attribute));
}

Values withKernelShape(Builder &b, const Node &node)
{
    Node stated = node;
    addIfAbsent(b, stated, {"kernel_shape", SlidingWindow(b, node).kernel});
    return placeIfChanged(b, node, stated);
}

Values withExplicitPads(Builder &b, const Node &node)
{
    Node stated = node;
    setWindowPads(stated, padsOfWindow(b, node));
    return placeIfChanged(b, node, stated);
}

Values withDefaultsWritten(Builder &b, const Node &node)
{
    Node stated = node;
    if (std::ranges::count(slidingOperators(), node.op) > 0) {
        const SlidingWindow window(b, node);
        addIfAbsent(b, stated, {"kernel_shape", window.kernel});
        addIfAbsent(b, stated, {"strides", window.strides});
        addIfAbsent(b, stated, {"dilations", window.dilations});
        if (!hasImpliedPads(node))
            addIfAbsent(b, stated, {"pads", padsOfWindow(b, node)});
    }
    for (const OperatorInfo::Parameter &formal : schemaInForce(b, node).attributes) {
        // Some importers refuse auto_pad beside pads, and RNN's default is for two directions.
        if (formal.defaultValue && formal.name != "auto_pad" && formal.name != "activations")
            addIfAbsent(b, stated, *formal.defaultValue);
    }
    return placeIfChanged(b, node, stated);
}

bool isFilledWith(const Attribute &attribute, int64_t value)
{
    const auto *list = attribute.as<Ints>();
    return list && std::ranges::count(*list, value) == std::ssize(*list);
}

bool statesDefault(const Builder &b, const Node &node, const Attribute &attribute)
{
    const OperatorInfo::Parameter *formal = schemaInForce(b, node).attribute(attribute.name);
    if (!formal || !formal->isOptional)
        return false;
    if (attribute.name == "dilations" || attribute.name == "strides")
        return isFilledWith(attribute, 1);
    if (attribute.name == "pads" || attribute.name == "output_padding")
        return isFilledWith(attribute, 0);
    return formal->defaultValue && formal->defaultValue->content == attribute.content;
}

Values withoutDefaults(Builder &b, const Node &node)
{
    Node bare = node;
    std::erase_if(bare.attributes,
                  [&](const Attribute &each) { return statesDefault(b, node, each); });
    return placeIfChanged(b, node, bare);
}

bool isNeverZero(const Builder &b, ValueId sizes)
{
    const std::optional<Shape> all = b.fact(sizes).dims();
    return all && std::ranges::all_of(*all, [](const Dim &size) {
               return size == -1 || provablyAtMost(1, size);
           });
}

bool windowsFitExactly(const Builder &b, const Node &pool)
{
    const auto &shape = b.fact(pool.input(0)).type.shape;
    const SlidingWindow window(b, pool);
    if (hasImpliedPads(pool) || !shape || shape->size() != window.rank() + 2)
        return false;
    const Ints pads = padsOfWindow(b, pool);
    return std::ranges::all_of(firstIntegers(window.rank()), [&](size_t i) {
        const auto room =
            ((*shape)[i + 2] + pads[i] + pads[window.rank() + i] - window.extent(i)).number();
        return window.strides[i] == 1 || (room >= 0 && *room % window.strides[i] == 0);
    });
}

bool isUnpadded(const Node &pool)
{
    const Attribute *pads = pool.attribute("pads");
    return !hasImpliedPads(pool) && (!pads || isFilledWith(*pads, 0));
}

bool isIdleInResize(const Node &node, const std::string &name)
{
    const std::string mode = node.attributeOr("mode", std::string("nearest"));
    const bool crops =
        node.attributeOr("coordinate_transformation_mode", std::string()) == "tf_crop_and_resize";
    return (name == "cubic_coeff_a" && mode != "cubic")
           || (name == "nearest_mode" && mode != "nearest")
           || (name == "extrapolation_value" && !crops)
           || (name == "keep_aspect_ratio_policy" && !node.input(3));
}

/// Whether the node does the same without the attribute, whatever its value.
bool isIdleAttribute(const Builder &b, const Node &node, const std::string &name)
{
    if (node.is("Resize"))
        return isIdleInResize(node, name);
    if (name == "allowzero")
        return isNeverZero(b, node.input(1));
    if (name == "ceil_mode")
        return windowsFitExactly(b, node);
    if (name == "count_include_pad")
        return isUnpadded(node)
               && (node.integer("ceil_mode", 0) == 0 || windowsFitExactly(b, node));
    if (name == "storage_order")
        return !node.output(1);
    if (name == "momentum")
        return node.is("BatchNormalization") && node.outputs.size() == 1;
    if (name == "noop_with_empty_axes")
        return !b.fact(node.input(1)).dims().value_or(Shape()).empty();
    if (name == "axis" && node.op.ends_with("uantizeLinear"))
        return b.fact(node.input(1)).type.shape == Shape();
    return false;
}

/// Those that later opsets have added, and that exporters write whether they matter or not.
bool isLateAddition(const std::string &name)
{
    static const std::set<std::string> names{
        "allowzero",     "antialias",         "block_size",   "ceil_mode",
        "dilations",     "exclude_outside",   "layout",       "noop_with_empty_axes",
        "output_dtype",  "precision",         "reduction",    "keep_aspect_ratio_policy",
        "saturate",      "select_last_index", "stash_type",   "start",
        "training_mode", "batch_dims",        "storage_order"};
    return names.contains(name);
}

Values withoutIdleAttributes(Builder &b, const Node &node)
{
    Node bare = node;
    std::erase_if(bare.attributes, [&](const Attribute &each) {
        return (isLateAddition(each.name) && statesDefault(b, node, each))
               || isIdleAttribute(b, node, each.name);
    });
    return placeIfChanged(b, node, bare);
}

} // namespace

Rules attributeFormRules()
{
    return {
        sameOperatorForm("omit-idle-attributes", Phrase::tr("Leave out attributes without effect"),
                         {}, withoutIdleAttributes),
        sameOperatorForm("write-kernel-shape", Phrase::tr("Write out the kernel's shape"),
                         slidingOperators(), withKernelShape),
        sameOperatorForm("write-pads", Phrase::tr("Write out the pads"), slidingOperators(),
                         withExplicitPads),
        sameOperatorForm("write-defaults", Phrase::tr("Write out the default attributes"), {},
                         withDefaultsWritten),
        sameOperatorForm("omit-defaults", Phrase::tr("Leave out the default attributes"), {},
                         withoutDefaults),
    };
}

} // namespace opmend
