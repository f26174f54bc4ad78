// The CSV that pyamaze saves: `cell,E,W,N,S`, then a line for each cell, where 1 is a passage.
#include <algorithm>

#include "formats/cell_list.hpp"
#include "formats/drafts.hpp"
#include "text/body.hpp"
#include "text/fields.hpp"

namespace mazecat {
namespace {

constexpr Spelling spelling{
    .description = "a line `\"(ROW, COL)\",E,W,N,S`: a cell from 1,1, then a 0 or a 1 for each of its passages",
    .sides = {east, west, north, south}};

bool is_header(std::string_view text) {
    constexpr std::array<std::string_view, 5> names{"cell", "e", "w", "n", "s"};
    std::array<std::string_view, names.size() + 1> store;
    const std::span<const std::string_view> fields = first_fields(text.substr(0, judged_bytes), store);
    return std::equal(fields.begin(), fields.end(), names.begin(), names.end(), is_word);
}

Match recognise(const Source& source) {
    return find_near_start(source, is_header) ? Match::certain : Match::no;
}

Reading read(const Source& source) {
    return drawn_reading(source, read_cell_list(source, spelling), {});
}

std::string write(const MazeCase& maze, std::string_view /*name*/) {
    return "  cell  ,E,W,N,S\n" + write_cell_list(maze.grid, spelling, "\"({}, {})\"", ',');
}

}  // namespace

extern const Format pyamaze_format{"pyamaze", ".csv", recognise, read, write};

}  // namespace mazecat
