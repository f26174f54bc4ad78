// The content of mazes, stored once for all that have the same hash.
#pragma once

#include "catalogue/mazes.hpp"

namespace mazecat {

// Stores the grid with its forest, unless it is there already. `hash` is its grid_hash().
RowId store_grid(Catalogue& catalogue, const Maze& maze, const std::string& hash);

// Throws if the stored walls no longer have their hash.
Grid load_grid(Catalogue& catalogue, const MazeEntry& entry);

// The grid with its cached forest. A bad cache is rebuilt, and written back if the catalogue is open for writing and
// no Transaction is under way; that ends a Snapshot.
Maze load_maze(Catalogue& catalogue, const MazeEntry& entry);

}  // namespace mazecat
