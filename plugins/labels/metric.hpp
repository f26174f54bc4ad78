// Weights are as narrow as the maze allows, so that a vector instruction adds and compares many.
#pragma once

#include <variant>

#include "common/metric.hpp"

namespace mazecat::labels {

using common::Diagonal32, common::Diagonal64, common::Straight16, common::Straight32;
using AnyMetric = std::variant<Straight16, Straight32, Diagonal32, Diagonal64>;

// The narrowest metric that holds `longest` straight steps. The wide ones hold any maze.
inline AnyMetric metric_for(const sdk::Maze& maze, std::uint32_t longest) {
    if (maze.moves == 4) return longest < Straight16::far ? AnyMetric(Straight16()) : Straight32();
    return longest < Diagonal32::far / Diagonal32::straight ? AnyMetric(Diagonal32()) : Diagonal64();
}

inline std::uint32_t weight_bytes(const AnyMetric& metric) {
    return std::visit([](auto chosen) -> std::uint32_t { return sizeof chosen.far; }, metric);
}

}  // namespace mazecat::labels
