// What the solvers' estimates share. Each takes microseconds on a maze of any size.
#pragma once

#include <mazecat/sdk_types.hpp>

#include <algorithm>
#include <cmath>

#include "common/moves.hpp"

namespace mazecat::common {

// How often a random read of an array by cell misses the near caches: 0 on a small maze, 1 on one of a million cells,
// and towards 2 where it misses the last one as well.
inline double miss_rate(const sdk::Maze& maze) {
    return 2 * (sdk::area(maze) / (sdk::area(maze) + 1e6));
}

// Steps between two cells if there were no walls.
inline double steps_across(const sdk::Maze& maze, std::uint32_t from, std::uint32_t to) {
    return gap(from / maze.width, to / maze.width) + gap(from % maze.width, to % maze.width);
}

// About how many cells lie nearer to the start of an average leg than its goal does.
inline double cells_within_reach(const sdk::Maze& maze, std::span<const sdk::Leg> sample) {
    if (sample.empty()) return maze.cells / 2.0;
    double total = 0;
    for (const auto [from, to] : sample) {
        // A diamond round the start, or some multiple of the least length that the depths allow, as far as cells last.
        const double across = steps_across(maze, from, to);
        const double climb = std::abs(static_cast<double>(maze.depth[from]) - maze.depth[to]);
        const double unbounded = std::max(2.5 * across * across, 4 * climb);
        total += unbounded * maze.cells / (unbounded + maze.cells);
    }
    return total / static_cast<double>(sample.size());
}

}  // namespace mazecat::common
