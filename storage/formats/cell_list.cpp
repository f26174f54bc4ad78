#include "formats/cell_list.hpp"

#include <algorithm>

#include "formats/drafts.hpp"
#include "formats/walls_or_blocks.hpp"
#include "support/append.hpp"
#include "support/words.hpp"
#include "text/body.hpp"
#include "text/fields.hpp"

namespace mazecat {
namespace {

// Loose, because a row that passes for prose is missed when the cells are counted.
Likeness judge(std::string_view text) {
    if (text[0] >= '0' && text[0] <= '9') return Likeness::sound;
    const std::optional<std::string_view> first = Fields(text.substr(0, judged_bytes)).next();
    if (!first) return Likeness::filler;
    return parse_integer(*first) ? Likeness::sound : Likeness::prose;
}

CellId id_of(const Grid& grid, ListedCell cell, const Spelling& spelling) {
    return spelling.cartesian ? micromouse_cell(grid, cell.x, cell.y) : grid.id({cell.y + 1, cell.x + 1});
}

Grid empty_draft(const Source& source, const Line& first, std::span<const ListedCell> cells) {
    std::uint64_t width = 0, height = 0;
    for (const ListedCell cell : cells) {
        width = std::max<std::uint64_t>(width, cell.x + 1);
        height = std::max<std::uint64_t>(height, cell.y + 1);
    }
    if (width * height > cells.size()) {
        throw source.error_at_end(fmt::format("cells are missing: {} and {} take {}, but there are {}",
                                              counted(height, "row"), counted(width, "column"),
                                              counted(width * height, "line"), cells.size()));
    }
    return new_draft(source, first, height, width);
}

}  // namespace

std::optional<ListedCell> parse_listed_cell(std::string_view text, const Spelling& spelling) {
    std::array<std::int64_t, 6> numbers{};
    if (read_integers(text, numbers) != numbers.size()) return std::nullopt;
    const std::int64_t least = spelling.cartesian ? 0 : 1;
    const auto [low, high] = std::minmax(numbers[0], numbers[1]);
    if (low < least || high > std::int64_t{max_cells}) return std::nullopt;
    ListedCell cell =
        spelling.cartesian ? ListedCell{numbers[0], numbers[1]} : ListedCell{numbers[1] - 1, numbers[0] - 1};
    for (std::size_t side = 0; side < spelling.sides.size(); ++side) {
        if ((numbers[2 + side] & ~std::int64_t{1}) != 0) return std::nullopt;
        cell.ways |= numbers[2 + side] == spelling.wall ? 0 : spelling.sides[side];
    }
    return cell;
}

Grid read_cell_list(const Source& source, const Spelling& spelling) {
    const std::vector<Line> rows = read_body(source, judge, spelling.description).rows;
    const auto error_at = [&](std::size_t at, std::string_view cause) {
        return source.error_at(rows[at], rows[at].indent(), cause);
    };
    std::vector<ListedCell> cells;
    cells.reserve(rows.size());
    for (const Line& row : rows) {
        const std::optional<ListedCell> cell = parse_listed_cell(row.text, spelling);
        if (!cell) throw error_at(cells.size(), fmt::format("expected {}", spelling.description));
        cells.push_back(*cell);
    }
    Grid grid = empty_draft(source, rows.front(), cells);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        std::uint8_t& ways = grid.draft()[id_of(grid, cells[at], spelling)];
        if (ways != 0) throw error_at(at, "an earlier line has this cell already");
        ways = open_cell | cells[at].ways;
    }
    const auto error_at_cell = [&](CellId cell, std::string_view cause) {
        std::size_t at = 0;
        while (id_of(grid, cells[at], spelling) != cell) ++at;
        return error_at(at, cause);
    };
    if (const std::optional<Side> wall = one_sided_wall(grid))
        throw error_at_cell(wall->cell, one_sided_wall_problem(*wall));
    if (const std::vector<CellId> gaps = outer_openings(grid); !gaps.empty()) {
        throw error_at_cell(gaps.front(), "this cell has no outer wall; was the file cut short?");
    }
    return grid;
}

std::string write_cell_list(const Grid& grid, const Spelling& spelling, std::string_view place, char separator) {
    require_pure_walls(grid);
    require_four_moves(grid);
    std::string text;
    for (std::uint32_t x = 0; x < grid.width(); ++x) {
        for (std::uint32_t y = 0; y < grid.height(); ++y) {
            append(text, fmt::runtime(place), spelling.cartesian ? x : y + 1, spelling.cartesian ? y : x + 1);
            for (const std::uint8_t side : spelling.sides) {
                const bool wall = !grid.has_passage(id_of(grid, {x, y}, spelling), side);
                text += {separator, wall == (spelling.wall == 1) ? '1' : '0'};
            }
            text += '\n';
        }
    }
    return text;
}

}  // namespace mazecat
