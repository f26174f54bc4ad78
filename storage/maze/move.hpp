#pragma once

#include <optional>

#include "maze/grid.hpp"
#include "maze/length.hpp"

namespace mazecat {

// The cost of one move, or nothing if the maze does not allow it.
inline std::optional<Steps> move_between(const Grid& grid, CellId from, CellId to) {
    for (std::size_t side = 0; side < directions.size(); ++side) {
        const std::uint8_t ahead = directions[side], right = directions[(side + 1) % directions.size()];
        if (!grid.has_passage(from, ahead)) continue;
        const CellId next = grid.neighbour(from, ahead);
        if (next == to) return Steps{1, 0};
        if (grid.moves() == 8 && grid.has_passage(next, right) && grid.neighbour(next, right) == to &&
            grid.has_passage(from, right) && grid.has_passage(grid.neighbour(from, right), ahead)) {
            return Steps{0, 1};
        }
    }
    return std::nullopt;
}

}  // namespace mazecat
