// What block text and matrices share: both list squares, each a wall or an open cell.
#pragma once

#include <span>

#include "formats/marks.hpp"

namespace mazecat {

inline constexpr std::string_view title_like_a_row =
    "this could be a row of the maze, or a title; if a title, remove it";

// Completes a draft whose open cells are not 0. Its route is from the marks, or else from the gaps in its border.
// `rows` are its lines, for a warning about a blank line among them; it throws if that seems to part two mazes.
Reading squares_reading(const Source& source, std::span<const Line> rows, Grid draft, const Marks& marks);

// A line for each row, with `separator` between the letters of cell_letters(). Throws if that would change the maze.
std::string write_squares(const Grid& grid, std::string_view letters, std::string_view separator);

}  // namespace mazecat
