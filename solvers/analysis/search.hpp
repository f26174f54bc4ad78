// The host's own shortest paths, by which solvers are judged. It shares no code with any of them.
#pragma once

#include <span>
#include <vector>

#include "maze/route.hpp"

namespace mazecat {

// The exact answer to each leg, with the grid's moves. Legs with the same start share one search, which is linear in
// the cells that it passes and ends at the last of their goals.
std::vector<Steps> search_lengths(const Grid& grid, std::span<const Leg> legs);

}  // namespace mazecat
