// The plainest correct searches, which share no code with the solvers or the host.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "maze/route.hpp"

namespace mazecat::test {

// By cell. Breadth-first with 4 moves, Dijkstra's method with 8.
std::vector<Steps> true_distances(const Grid& grid, CellId from);

// One search for each stretch of legs with the same start.
std::vector<Steps> true_lengths(const Grid& grid, std::span<const Leg> legs);

// The longest of all shortest paths; nothing if no cell is open.
std::optional<Steps> true_diameter(const Grid& grid);

// The steps along a path, "unreachable" for an empty one, and nothing if a step is not a legal move.
std::optional<Steps> walk(const Grid& grid, std::span<const CellId> path);

}  // namespace mazecat::test
