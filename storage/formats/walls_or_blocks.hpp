// Most formats hold only mazes of thin walls, or only mazes of blocked cells.
#pragma once

#include "maze/grid.hpp"

namespace mazecat {

// Gives a draft's open cells passages to all their open neighbours, and completes it.
void join_open_cells(Grid& grid);

// No cell is blocked.
bool is_pure_walls(const Grid& grid);
// No wall stands between two open cells.
bool is_pure_blocks(const Grid& grid);

// For writers: each throws the reason why its format would change the maze.
void require_pure_walls(const Grid& grid);
void require_pure_blocks(const Grid& grid);
void require_four_moves(const Grid& grid);

}  // namespace mazecat
