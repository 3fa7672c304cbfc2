#include "irversions.h"

#include "core/model/queries.h"

namespace opmend {
namespace {

int64_t irVersionForElement(ElementType type)
{
    constexpr std::array firstTypes{ElementType::Float8E4M3FN, ElementType::UInt4,
                                    ElementType::Float4E2M1,   ElementType::Float8E8M0,
                                    ElementType::UInt2,        ElementType::Float6E2M3};
    const auto newer = std::ranges::upper_bound(firstTypes, type) - firstTypes.begin();
    if (newer > 0)
        return 8 + newer;
    return type == ElementType::BFloat16 ? 4 : 3;
}

} // namespace

int64_t irVersionFor(const Opsets &imports)
{
    // For each IR version from 4 on, the first opset that needs it.
    constexpr std::array<int64_t, 11> firstStandard{9, 10, 11, 12, 15, 19, 21, 23, 24, 25, 28};
    constexpr std::array<int64_t, 7> firstMl{2, 2, 2, 3, 3, 4, 5};
    const auto needed = [&](const auto &firsts, std::string_view domain) {
        const int64_t opset = importedVersion(imports, domain).value_or(0);
        return 3 + (std::ranges::upper_bound(firsts, opset) - firsts.begin());
    };
    return std::max(needed(firstStandard, ""), needed(firstMl, "ai.onnx.ml"));
}

int64_t irVersionFor(const ValueType &type)
{
    const bool isFrom8 =
        type.kind == ValueType::Kind::Optional || type.kind == ValueType::Kind::SparseTensor;
    return std::max({irVersionForElement(type.element), int64_t(isFrom8 ? 8 : 3),
                     type.content ? irVersionFor(*type.content) : 3});
}

int64_t irVersionForFunction(const Graph &body)
{
    if (!body.function->overload.empty() || !body.valueInfo.empty())
        return 10;
    return body.function->defaults.empty() ? 8 : 9;
}

int64_t irVersionForContent(const Model &model, const std::function<ValueType(ValueId)> &typeOf)
{
    int64_t version = 3;
    const auto need = [&](int64_t least) { version = std::max(version, least); };
    for (const GraphId body : model.header().functions)
        need(irVersionForFunction(model.graph(body)));
    for (const ValueId id : model.allValues())
        need(irVersionFor(typeOf(id)));
    for (const TensorSite &site : allTensors(model)) {
        need(irVersionForElement(site.tensor->element));
        if (site.tensor->isSparse())
            need(6);
        if (!site.node && !model.value(site.value).isInput)
            need(4);
    }
    return version;
}

} // namespace opmend
