// Puts a route on a stage, along the paths that a solver gives.
#pragma once

#include <functional>

#include "pictures/scene.hpp"

namespace mazecat::picture {

// `count` legs from `first`, counted from 0.
struct LegRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

// More legs than this bury a picture, unless they are asked for.
inline constexpr std::size_t usual_legs = 100;

// The part of `wanted` that the route has, or else the usual. Throws if it has none of it.
LegRange legs_to_show(const Route& route, const std::optional<LegRange>& wanted);

struct Guide {
    std::function<std::vector<Steps>(std::span<const Leg>)> lengths;
    std::function<std::vector<CellId>(Leg, Steps)> path;
};

// Adds the path of each leg that can be walked (of a `nearest` route, only the shortest) and returns a caption.
std::string add_solution(Stage& stage, const Route& route, LegRange range, const Guide& guide);

// From the first open cell to the last, for a puzzle that has no route of its own. Throws if no cell is open.
Route corner_route(const Grid& grid);

}  // namespace mazecat::picture
