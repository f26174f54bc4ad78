// The parent and depth tables of a grid, and its preorder, as the catalogue caches them.
#pragma once

#include <optional>

#include "catalogue/catalogue.hpp"
#include "maze/maze.hpp"

namespace mazecat {

// Ties the forest and the shape to the grid with this hash.
std::string forest_checksum(const Maze& maze, std::string_view grid_hash);

void store_forest(Catalogue& catalogue, RowId grid, const Maze& maze);
void drop_forest(Catalogue& catalogue, RowId grid);

// Fills in maze.forest, given the grid and the shape. False if rows are missing or of the wrong size; if true, the
// checksum is still to be compared.
bool load_forest(Catalogue& catalogue, RowId grid, Maze& maze);

}  // namespace mazecat
