#pragma once

#include "maze/maze.hpp"

namespace mazecat {

// Whether the forest and the shape are all that plugins are promised of the grid. It takes nothing in them on trust,
// as a checksum would: whoever changes a forest can change its checksum. Linear, and far quicker than survey().
bool is_sound(const Maze& maze);

}  // namespace mazecat
