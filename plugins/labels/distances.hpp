// Stage 5: fill in the labels. The distance to an ancestor is that of the shortest path within the ancestor's subtree,
// which is enough: a shortest path lies within the subtree of its highest junction.
#pragma once

#include <variant>

#include "array.hpp"
#include "common/simd.hpp"
#include "hierarchy.hpp"
#include "metric.hpp"

namespace mazecat::labels {

// All labels, end to end, in the Weight of a metric. Padding is `far`.
using Weights = std::variant<Array<std::uint16_t>, Array<std::uint32_t>, Array<std::uint64_t>>;

// Takes next to no memory besides the result.
Weights fill_labels(const Core& core, const Hierarchy& tree, const AnyMetric& metric, common::Simd simd, Pacer& pacer);

}  // namespace mazecat::labels
