#include "tensors.h"

#include "core/io/elements.h"

namespace opmend {

std::vector<const Tensors::value_type *> tensorsUnder(const Tensors &tensors,
                                                      const std::string &name)
{
    if (const auto found = tensors.find(name); found != tensors.end())
        return {&*found};
    std::vector<const Tensors::value_type *> elements;
    const std::string prefix = name + '[';
    for (auto each = tensors.lower_bound(prefix);
         each != tensors.end() && each->first.starts_with(prefix); ++each)
        elements.push_back(&*each);
    return elements;
}

bool holdSameElements(const Tensor &a, const Tensor &b)
{
    if (&a == &b)
        return true;
    if (a.element != b.element || a.dims != b.dims)
        return false;
    const auto *heldA = std::get_if<InlineData>(&a.data);
    const auto *heldB = std::get_if<InlineData>(&b.data);
    if (heldA && heldB)
        return heldA->bytes == heldB->bytes;
    const Result<Elements> first = readElements(a);
    const Result<Elements> second = readElements(b);
    return first && second && first->bytes == second->bytes && first->strings == second->strings;
}

} // namespace opmend
