// Stage 4: the elimination tree of that order. Every link joins a junction to one of its ancestors, so every path
// passes an ancestor that its two ends share. A junction's label has a distance for each ancestor, root first.
#pragma once

#include <span>

#include "core.hpp"

namespace mazecat::labels {

// Labels are padded to whole vectors of this size.
inline constexpr std::uint32_t vector_bytes = 32;

struct Hierarchy {
    std::vector<std::uint32_t> rank;    // by junction: its place in preorder
    std::vector<std::uint32_t> parent;  // by rank, as a rank
    std::vector<std::uint32_t> depth;   // by rank
    std::vector<std::uint64_t> start;   // by rank, and one more: where its label is, counted in weights
};

Hierarchy build_hierarchy(const Core& core, std::span<const std::uint32_t> turn, std::uint32_t weight_bytes,
                          Budget budget, Pacer& pacer);

}  // namespace mazecat::labels
