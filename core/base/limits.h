// What Opmend refuses to read.
#pragma once

#include <cstdint>

/// Each limit is far above real use, and keeps a damaged or hostile file from taking all memory,
/// stack or time.
namespace opmend::limits {

inline constexpr int messageDepth = 200; ///< Three messages make one level of subgraph.
inline constexpr int64_t messages = 20'000'000;
inline constexpr int64_t nodes = 1'000'000;
inline constexpr int64_t rank = 256;
inline constexpr int64_t sparseElements = int64_t(1) << 32;
inline constexpr int64_t logBytes = 512 << 20;
inline constexpr int64_t textBytes = 16 << 20; ///< Configs, profiles and recipes.

} // namespace opmend::limits
