#pragma once

#include <span>
#include <string>

#include "catalogue/mazes.hpp"
#include "formats/format.hpp"

namespace mazecat {

// The maze with all its routes, or only the one named.
MazeCase load_maze_case(Catalogue& catalogue, const MazeEntry& maze, std::string_view only_route = "");

// The bytes of the file. It reads them back: it throws unless they give the same maze, and warns of routes that they
// do not give.
std::string faithful_file(const MazeCase& maze, std::string_view name, const Format& format);

}  // namespace mazecat
