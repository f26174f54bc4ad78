// The columns of the view `mazes`: filling in the one that an import may leave out, and naming them in errors.
#pragma once

#include "catalogue/mazes.hpp"
#include "maze/length.hpp"

namespace mazecat {

// For the maze and all its twins.
void store_diameter(Catalogue& catalogue, const MazeEntry& maze, Length diameter);

// For SQLite's complaint of an unknown column: "; did you mean ...?", or a list of the columns. Else "".
std::string column_hint(Catalogue& catalogue, std::string_view complaint);

}  // namespace mazecat
