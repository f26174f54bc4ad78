// What the drawn formats share: the route that a drawing's marks give, and which mazes a drawing can hold.
#pragma once

#include <span>
#include <vector>

#include "formats/format.hpp"

namespace mazecat {

// One start and one goal give a tour, and several goals the nearest. With no marks at all, exactly two openings give
// a tour from the first to the second. Anything else gives no route.
std::vector<Route> marked_routes(const Grid& grid, std::span<const CellId> starts, std::span<const CellId> goals,
                                 std::span<const CellId> openings);

// The gaps in the border of a maze of blocks, in reading order. A run of open border cells is one gap, named by its
// first cell in reading order. A border that is mostly open is no outer wall, and has none.
std::vector<CellId> border_openings(const Grid& grid);

// Gives a draft's open cells passages to all their open neighbours, and completes it.
void join_open_cells(Grid& grid);

// A route as marks. All are empty, or there is one start and no goal is on it.
struct Marks {
    std::vector<CellId> starts;
    std::vector<CellId> goals;
};

// Of the first route that marks can show: a tour of one leg, or the nearest of some goals.
Marks marks_of(const MazeCase& maze);

// No cell is blocked.
bool is_pure_walls(const Grid& grid);
// No wall stands between two open cells.
bool is_pure_blocks(const Grid& grid);

// For writers: each throws the reason why its format would change the maze.
void require_pure_walls(const Grid& grid);
void require_pure_blocks(const Grid& grid);
void require_four_moves(const Grid& grid);

}  // namespace mazecat
