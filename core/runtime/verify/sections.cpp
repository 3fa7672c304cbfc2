#include "sections.h"

namespace opmend {

std::vector<Section> sectionsOf(const Model &model, const Analysis &analysis, ValueId output)
{
    constexpr size_t mostSections = 8;
    constexpr int mostSteps = 4;
    const auto producerOf = [&](ValueId id) { return id ? model.value(id).producer : NodeId(); };
    NodeId id = producerOf(output);
    for (int step = 0;
         id && step < mostSteps && (model.node(id).is("Cast") || model.node(id).is("Identity"));
         ++step)
        id = producerOf(model.node(id).input(0));
    const ValueType &type = analysis.type(output);
    if (!id || !model.node(id).is("Concat") || model.node(id).inputs.size() > mostSections
        || !type.shape || !isFloatingPoint(type.element))
        return {};
    const auto axis = axisIndex(model.node(id).integer("axis", 0), type.shape->size());
    std::vector<Section> sections;
    int64_t start = 0;
    for (const ValueId input : model.node(id).inputs) {
        const auto &shape = analysis.type(input).shape;
        const auto size =
            axis && shape && *axis < shape->size() ? (*shape)[*axis].number() : std::nullopt;
        if (!size)
            return {};
        sections.push_back({input, *axis, start, start + *size});
        start += *size;
    }
    return sections;
}

TensorPtr cut(const TensorPtr &tensor, const std::optional<Section> &section)
{
    const auto *held = std::get_if<InlineData>(&tensor->data);
    if (!section || !held || held->bytes.empty() || elementBits(tensor->element) < 8
        || section->axis >= tensor->dims.size() || section->end > tensor->dims[section->axis])
        return tensor;
    size_t step = elementBits(tensor->element) / 8;
    for (size_t axis = section->axis + 1; axis < tensor->dims.size(); ++axis)
        step *= tensor->dims[axis];
    auto part = std::make_shared<Tensor>(Tensor{.element = tensor->element, .dims = tensor->dims});
    const int64_t length = part->dims[section->axis] = section->end - section->start;
    std::string &bytes = part->data.emplace<InlineData>().bytes;
    for (size_t row = 0; row < held->bytes.size(); row += step * tensor->dims[section->axis])
        bytes.append(held->bytes, row + step * section->start, step * length);
    return part;
}

} // namespace opmend
