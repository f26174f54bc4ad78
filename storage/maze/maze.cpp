#include "maze/maze.hpp"

#include <algorithm>

#include "maze/census.hpp"

namespace mazecat {

Maze survey(Grid grid) {
    const Census census = take_census(grid);
    Forest forest = span_forest(grid, census.cells, census.passages);
    const Shape shape = census.shape(forest.roots);
    return {std::move(grid), std::move(forest), shape};
}

// In preorder, a path from an earlier cell turns at the parent of some cell that lies between its ends.
std::optional<std::uint32_t> forest_diameter(const Maze& maze) {
    if (maze.shape.loops != 0) return std::nullopt;
    std::int64_t longest = 0;
    std::int64_t deepest = 0;    // in this tree so far
    std::int64_t best_turn = 0;  // the greatest of: an earlier cell's depth, less twice that of a turn after it
    const std::span order = maze.forest.order;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        constexpr std::size_t lead = 64;
        if (rank + lead < order.size()) __builtin_prefetch(&maze.forest.depth[order[rank + lead]]);
        const std::int64_t depth = maze.forest.depth[order[rank]];
        if (depth == 0) {
            deepest = best_turn = 0;
            continue;
        }
        best_turn = std::max(best_turn, deepest - 2 * (depth - 1));
        longest = std::max(longest, best_turn + depth);
        deepest = std::max(deepest, depth);
    }
    return static_cast<std::uint32_t>(longest);
}

}  // namespace mazecat
