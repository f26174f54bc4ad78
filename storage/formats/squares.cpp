#include "formats/squares.hpp"

#include <algorithm>

#include "formats/walls_or_blocks.hpp"
#include "text/body.hpp"

namespace mazecat {
namespace {

std::size_t open_cells_in_row(const Grid& grid, std::size_t row) {
    const std::span<const std::uint8_t> cells = grid.exits().subspan(row * grid.width(), grid.width());
    return cells.size() - std::count(cells.begin(), cells.end(), 0);
}

// A wall, with at most a gap in it.
bool is_outer_wall(const Grid& grid, std::size_t row) {
    return open_cells_in_row(grid, row) <= (grid.width() > 3 ? 1 : 0);
}

bool lacks_only_south_wall(const Grid& grid) {
    std::size_t side_gaps = 0;
    for (CellId first = 0; first < grid.area(); first += grid.width()) {
        side_gaps += grid.is_open(first) || grid.is_open(first + grid.width() - 1) ? 1 : 0;
    }
    return is_outer_wall(grid, 0) && side_gaps <= 1 &&
           open_cells_in_row(grid, grid.height() - 1) > std::max<std::size_t>(2, grid.width() / 4);
}

}  // namespace

Reading squares_reading(const Source& source, std::span<const Line> rows, Grid draft, const Marks& marks) {
    join_open_cells(draft);
    std::vector<std::string> warnings;
    const std::vector<std::size_t> after_blanks = rows_after_blanks(rows);
    for (const std::size_t row : after_blanks) {
        if (!is_outer_wall(draft, row)) continue;
        if (row == 1) throw source.error_at(rows[0], rows[0].indent(), title_like_a_row);
        if (!is_outer_wall(draft, row - 1)) continue;
        throw source.error_at(rows[row], rows[row].indent(),
                              "another maze seems to start here; give it a file of its own");
    }
    if (!after_blanks.empty()) {
        warnings.push_back(fmt::format("{}:{}: this blank line is not read as a row", source.name(),
                                       rows[after_blanks.front()].number - 1));
    }
    if (lacks_only_south_wall(draft)) {
        warnings.push_back(fmt::format("{}:{}: the maze has no south wall; was the file cut short?", source.name(),
                                       rows.back().number));
    }
    const std::vector<CellId> openings = border_openings(draft);
    Reading reading = marked_reading(source, std::move(draft), marks, openings);
    reading.warnings.insert(reading.warnings.end(), warnings.begin(), warnings.end());
    return reading;
}

std::string write_squares(const Grid& grid, std::string_view letters, std::string_view separator) {
    require_pure_blocks(grid);
    require_four_moves(grid);
    if (grid.height() < 2 || grid.width() < 2) {
        throw Error("it is {}x{}, and a single row or column of this format would not be recognised as a maze",
                    grid.height(), grid.width());
    }
    std::string text;
    for (std::size_t first = 0; first < letters.size(); first += grid.width()) {
        text += letters[first];
        for (const char letter : letters.substr(first + 1, grid.width() - 1)) text.append(separator) += letter;
        text += '\n';
    }
    return text;
}

}  // namespace mazecat
