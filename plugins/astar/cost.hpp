#pragma once

#include "common/metric.hpp"

namespace mazecat::astar {

using Metric = common::Diagonal64;
using Cost = Metric::Weight;

inline constexpr Cost straight = Metric::straight, diagonal = Metric::diagonal;

}  // namespace mazecat::astar
