#include "decoder.h"

#include "declaredshapes.h"

#include "core/base/text.h"
#include "core/model/queries.h"

#include <algorithm>

namespace opmend {

namespace {

bool rearrangesCache(const Node &node)
{
    return isOpAmong(node, {"Cast", "Concat", "Gather", "Identity", "Reshape", "Slice", "Split",
                            "Squeeze", "Transpose", "Unsqueeze"});
}

class CacheFinder
{
public:
    CacheFinder(const Model &model, const Analysis &analysis, ValueId past)
        : m_model(model)
        , m_analysis(analysis)
        , m_shape(analysis.type(past).shape.value_or(Shape()))
        , m_cache{past}
    {}

    std::optional<Decoder::Cache> find()
    {
        if (m_shape.size() >= 3)
            follow(m_cache.past, false, 0);
        return m_cache.present ? std::optional(m_cache) : std::nullopt;
    }

    /// How many tokens a step adds, if that is known.
    const Dim &growth() const { return m_growth; }

private:
    Dim sizeOf(ValueId id, int64_t axis) const
    {
        const Shape shape = m_analysis.type(id).shape.value_or(Shape());
        const std::optional<size_t> index = axisIndex(axis, shape.size());
        return index ? shape[*index] : Dim();
    }

    bool growsAlong(const Dim &size, const Dim &growth)
    {
        const auto axis = std::ranges::find(m_shape.begin() + 1, m_shape.end(), size);
        if (axis == m_shape.end() || !isSymbol(size) || growth == 0)
            return false;
        m_cache.axis = axis - m_shape.begin();
        m_growth = growth;
        return true;
    }

    void follow(ValueId id, bool hasGrown, int depth)
    {
        constexpr int deepest = 8;
        if (!id || m_cache.present || depth > deepest)
            return;
        const std::optional<Shape> &shape = m_analysis.shownType(id).shape;
        if (hasGrown && !m_model.value(id).outputOf.empty()
            && (!shape || shape->size() == m_shape.size())) {
            m_cache.present = id;
            return;
        }
        for (const Use &use : m_model.value(id).uses) {
            const Node &node = m_model.node(use.node);
            if (node.graph != m_model.mainGraph())
                continue;
            if (const auto port = presentPortOf(node, use.input)) {
                if (growsAlong(sizeOf(id, -2), {}))
                    follow(node.output(*port), true, depth + 1);
            } else if (rearrangesCache(node) && (use.input == 0 || node.is("Concat"))) {
                const int64_t axis = node.integer("axis", 0);
                const bool grows = !hasGrown && node.is("Concat") && use.input == 0
                                   && node.inputs.size() == 2
                                   && growsAlong(sizeOf(id, axis), sizeOf(node.input(1), axis));
                for (const ValueId output : node.outputs)
                    follow(output, hasGrown || grows, depth + 1);
            }
        }
    }

    const Model &m_model;
    const Analysis &m_analysis;
    Shape m_shape;
    Decoder::Cache m_cache;
    Dim m_growth;
};

/// Its length is that of no other input. Exporters that reuse a dimension's name leave only the
/// input's own name to go by.
ValueId maskAmong(const Model &model, const Analysis &analysis, const std::vector<ValueId> &inputs)
{
    const auto hasOwnLength = [&](ValueId id) {
        const Dim &length = analysis.type(id).shape->back();
        return std::ranges::none_of(inputs, [&](ValueId other) {
            return other != id && std::ranges::count(*analysis.type(other).shape, length) > 0;
        });
    };
    const auto merit = [&](ValueId id) {
        const Shape &shape = *analysis.type(id).shape;
        const QString name = display(model.value(id).name).toLower();
        if (shape.size() != 2 || shape[1].number() || name.contains("encoder"))
            return 0;
        return 2 * int(name.contains("mask"))
               + int(id != inputs.front() && hasOwnLength(id) && !name.contains("pos"));
    };
    const ValueId best = std::ranges::max(inputs, {}, merit);
    return merit(best) > 0 ? best : ValueId();
}

} // namespace

std::optional<size_t> presentPortOf(const Node &node, size_t input)
{
    const size_t first = node.op == "GroupQueryAttention"  ? 3
                         : node.op == "MultiHeadAttention" ? 6
                         : node.op == "Attention"          ? 4
                                                           : SIZE_MAX;
    const size_t count = node.op == "Attention" && !isStandardDomain(node.domain) ? 1 : 2;
    return input >= first && input - first < count ? std::optional(input - first + 1)
                                                   : std::nullopt;
}

std::optional<Decoder> findDecoder(const Model &model, const Analysis &analysis)
{
    Decoder decoder;
    Dim growth;
    std::vector<ValueId> others;
    for (const Declaration &input : requiredInputs(model)) {
        CacheFinder finder(model, analysis, input.value);
        if (const std::optional<Decoder::Cache> cache = finder.find()) {
            decoder.caches.push_back(*cache);
            growth = growth.isKnown() ? growth : finder.growth();
        } else if (analysis.type(input.value).shape.value_or(Shape()).size() >= 2) {
            others.push_back(input.value);
        }
    }
    if (decoder.caches.empty() || others.empty())
        return std::nullopt;
    const auto isTokens = [&](ValueId id) {
        const QString name = display(model.value(id).name).toLower();
        return std::pair(!name.contains("mask") && !name.contains("pos")
                             && !name.contains("encoder"),
                         provablyEqual((*analysis.type(id).shape)[1], growth));
    };
    decoder.tokens = std::ranges::max(others, {}, isTokens);
    std::ranges::stable_partition(others, [&](ValueId id) { return id == decoder.tokens; });
    if (const ValueId mask = maskAmong(model, analysis, others); mask != decoder.tokens)
        decoder.mask = mask;
    return decoder;
}

std::vector<std::string> dimensionsBesideCache(const Model &model, const Decoder &decoder)
{
    const std::vector<DynamicAxis> axes = dynamicAxes(model);
    std::vector<std::string> names = dynamicDimensions(model);
    std::erase_if(names, [&](const std::string &name) {
        return std::ranges::none_of(axes, [&](const DynamicAxis &axis) {
            const bool isOfCache =
                axis.input == decoder.mask
                || std::ranges::count(decoder.caches, axis.input, &Decoder::Cache::past) > 0;
            return axis.answersTo(name) && (axis.axis == 0 || !isOfCache);
        });
    });
    return names;
}

} // namespace opmend
