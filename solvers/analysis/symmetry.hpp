// The eight ways to turn and mirror a maze.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "maze/grid.hpp"

namespace mazecat {

// Turns are clockwise. Transposing swaps rows and columns; antitransposing mirrors in the other diagonal.
inline constexpr std::array<std::string_view, 8> symmetry_names{
    "same",       "mirrored left-right", "mirrored top-bottom", "turned 180",
    "transposed", "turned 90",           "turned 270",          "antitransposed",
};

// The grid_hash() of the grid under each of those.
std::vector<std::string> symmetric_hashes(const Grid& grid);

}  // namespace mazecat
