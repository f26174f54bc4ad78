// Mazes to test on. They owe nothing to the product's readers or generators.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "maze/route.hpp"
#include "support/random.hpp"

namespace mazecat::test {

// Calls `visit` with every way to put walls between the open cells of a grid.
void for_each_wall_layout(std::uint32_t height, std::uint32_t width, const std::function<void(const Grid&)>& visit);

// A perfect maze. With `deep`, of long corridors; without, of short branches.
Grid random_tree(std::uint32_t height, std::uint32_t width, bool deep, Random& random);

// Each passage is there with the given chance, and every cell is open.
Grid random_walls(std::uint32_t height, std::uint32_t width, std::uint32_t passage_percent, Random& random);

// Each cell is blocked with the given chance, and all open neighbours are joined.
Grid random_blocks(std::uint32_t height, std::uint32_t width, std::uint32_t blocked_percent, Random& random);

// The grid with a share of its passages closed, and a share of its cells blocked.
Grid damaged(Grid grid, std::uint32_t percent, Random& random);

// The grid with a share of its walls removed.
Grid braided(Grid grid, std::uint32_t percent, Random& random);

// No wall and no blocked cell.
Grid open_grid(std::uint32_t height, std::uint32_t width);

// One corridor through every cell, from the top left.
Grid snake(std::uint32_t height, std::uint32_t width);

// From rows in which '#' is blocked and all else is open.
Grid from_blocks(const std::vector<std::string_view>& rows);

// Every ordered pair of open cells.
std::vector<Leg> all_legs(const Grid& grid);

}  // namespace mazecat::test
