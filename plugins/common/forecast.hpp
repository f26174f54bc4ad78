// What the solvers' estimates share. Each takes microseconds on a maze of any size.
#pragma once

#include <mazecat/sdk_types.hpp>

#include <algorithm>
#include <cmath>

namespace mazecat::common {

// About how many cells lie nearer to the start of an average leg than its goal does.
inline double cells_within_reach(const sdk::Maze& maze, std::span<const sdk::Leg> sample) {
    const double half = maze.cells / 2.0;
    if (sample.empty()) return half;
    const auto gap = [](double a, double b) { return std::abs(a - b); };
    double total = 0;
    for (const auto [from, to] : sample) {
        const std::uint32_t from_row = from / maze.width, to_row = to / maze.width;
        const double across = gap(from_row, to_row) + gap(from % maze.width, to % maze.width);
        total += std::min(half, std::max(2 * across * across, 4 * gap(maze.depth[from], maze.depth[to])));
    }
    return total / static_cast<double>(sample.size());
}

}  // namespace mazecat::common
