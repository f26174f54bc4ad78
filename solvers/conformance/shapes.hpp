// Grids that the generators do not make, and that solvers get wrong.
#pragma once

#include <vector>

#include "maze/grid.hpp"
#include "support/random.hpp"

namespace mazecat::conformance {

// No inner walls.
Grid open_room(std::uint32_t height, std::uint32_t width);

// Every way to place the inner walls, of which there must be few.
std::vector<Grid> wall_layouts(std::uint32_t height, std::uint32_t width);

// A complete binary tree, as nested letters H, at least `side` cells across. Its branches tie in weight everywhere,
// which is the worst case for heavy-light decomposition.
Grid balanced_tree(std::uint32_t side);

// Blocks this share of the cells.
Grid eroded(Grid grid, std::uint32_t percent, Random& random);

// Blocks all other components.
Grid largest_piece(const Grid& grid);

}  // namespace mazecat::conformance
