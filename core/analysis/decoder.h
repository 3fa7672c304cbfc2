// A language model whose cache of keys and values grows with each step.
#pragma once

#include "analysis.h"

#include <optional>

namespace opmend {

struct Decoder
{
    struct Cache
    {
        ValueId past;
        ValueId present;
        size_t axis = 0; ///< Along which it grows.
    };

    std::vector<Cache> caches;
    ValueId tokens; ///< [batch, new tokens], or their embeddings.
    ValueId mask;   ///< [batch, past and new tokens], if it takes one.
};

/// Nothing if no input of dynamic length is extended and returned.
std::optional<Decoder> findDecoder(const Model &model, const Analysis &analysis);
/// Of `dynamicDimensions`, those that a fixed cache leaves open.
std::vector<std::string> dimensionsBesideCache(const Model &model, const Decoder &decoder);
/// The output that extends this input of a fused attention, if that is a past.
std::optional<size_t> presentPortOf(const Node &node, size_t input);

} // namespace opmend
