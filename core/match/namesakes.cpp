#include "namesakes.h"

#include <unordered_set>

namespace opmend {

Values constantsWithNamesakes(const Model &model, const Analysis &analysis)
{
    Values values = model.allValues();
    std::unordered_set<std::string_view> names;
    for (const ValueId id : values)
        names.insert(model.value(id).name);

    const auto hasNamesake = [&](const Value &value) {
        for (size_t copy = 1; copy < value.uses.size(); ++copy) {
            if (names.contains(value.name + "_" + std::to_string(copy)))
                return true;
        }
        return false;
    };
    std::erase_if(values, [&](ValueId id) {
        return analysis.constness(id) > Constness::StaticShape || !hasNamesake(model.value(id));
    });
    return values;
}

} // namespace opmend
