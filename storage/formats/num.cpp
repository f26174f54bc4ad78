// Micromouse text files: a line `X Y N E S W` for each cell, in any order, where 1 is a wall.
#include <algorithm>
#include <iterator>

#include "formats/drafts.hpp"
#include "formats/marks.hpp"
#include "support/words.hpp"
#include "text/body.hpp"
#include "text/fields.hpp"

namespace mazecat {
namespace {

constexpr std::string_view a_row = "a line `X Y N E S W`: a cell from 0 0, then a 0 or a 1 for each of its walls";

struct Entry {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::uint8_t ways = 0;
};

std::optional<Entry> parse_entry(std::string_view text) {
    std::array<std::int64_t, 6> numbers{};
    if (read_integers(text, numbers) != numbers.size()) return std::nullopt;
    Entry entry{numbers[0], numbers[1]};
    if (static_cast<std::uint64_t>(entry.x | entry.y) >= max_cells) return std::nullopt;
    for (std::size_t side = 0; side < directions.size(); ++side) {
        if (numbers[2 + side] != 0 && numbers[2 + side] != 1) return std::nullopt;
        entry.ways |= numbers[2 + side] == 0 ? directions[side] : 0;
    }
    return entry;
}

// Enough for the reader, which finds a lost row by counting.
Likeness judge_start(std::string_view text) {
    const std::optional<std::string_view> first = Fields(text.substr(0, judged_bytes)).next();
    if (!first) return Likeness::filler;
    return parse_integer(*first) ? Likeness::damaged : Likeness::prose;
}

Likeness judge(std::string_view text) {
    return parse_entry(text.substr(0, judged_bytes)) ? Likeness::sound : judge_start(text);
}

// Up to 2x2 cells, a file has nothing but 0s and 1s, as a matrix has. Only its outer wall tells it from one.
bool is_tiny_maze(std::span<const Entry> entries) {
    const Entry last = entries.back();
    return std::ssize(entries) == (last.x + 1) * (last.y + 1) &&
           std::all_of(entries.begin(), entries.end(), [&](Entry entry) {
               const int outer = (entry.x == 0 ? west : 0) | (entry.x == last.x ? east : 0) |
                                 (entry.y == 0 ? south : 0) | (entry.y == last.y ? north : 0);
               return (entry.ways & outer) == 0;
           });
}

Match recognise(const Source& source) {
    const std::optional<Body> head = glimpse_body(source, judge);
    if (!head) return Match::no;
    std::vector<Entry> entries;
    for (const Line& row : head->rows) {
        if (const std::optional<Entry> entry = parse_entry(row.text)) entries.push_back(*entry);
    }
    const auto is_past_one = [](Entry entry) { return entry.x > 1 || entry.y > 1; };
    if (std::none_of(entries.begin(), entries.end(), is_past_one)) {
        if (entries.empty() || entries.size() != head->rows.size() || !is_tiny_maze(entries)) return Match::no;
        return head->rows.front().text.find(',') == std::string_view::npos ? Match::certain : Match::likely;
    }
    // Unlike other tables of numbers, it walks from a cell to its neighbour.
    std::size_t steps = 0;
    for (std::size_t at = 1; at < entries.size(); ++at) {
        const Entry from = entries[at - 1], to = entries[at];
        steps += std::abs(to.x - from.x) + std::abs(to.y - from.y) == 1 ? 1 : 0;
    }
    const bool often_past_one = 4 * std::count_if(entries.begin(), entries.end(), is_past_one) >= std::ssize(entries);
    const auto is_on_edge = [](Entry entry) { return entry.x == 0 && (entry.ways & west) == 0; };
    return often_past_one && std::any_of(entries.begin(), entries.end(), is_on_edge) && 2 * steps + 1 >= entries.size()
               ? Match::certain
               : Match::no;
}

Grid fill_draft(const Source& source, std::span<const Line> rows, std::span<const Entry> entries) {
    std::uint64_t width = 0, height = 0;
    for (const Entry entry : entries) {
        width = std::max<std::uint64_t>(width, entry.x + 1);
        height = std::max<std::uint64_t>(height, entry.y + 1);
    }
    if (width * height > entries.size()) {
        throw source.error_at_end(fmt::format("cells are missing: x runs to {} and y to {}, which takes {}, not {}",
                                              width - 1, height - 1, counted(width * height, "line"), entries.size()));
    }
    Grid grid = new_draft(source, rows.front(), height, width);
    for (std::size_t at = 0; at < entries.size(); ++at) {
        std::uint8_t& cell = grid.draft()[micromouse_cell(grid, entries[at].x, entries[at].y)];
        if (cell != 0) throw source.error_at(rows[at], rows[at].indent(), "an earlier line has this cell already");
        cell = open_cell | entries[at].ways;
    }
    return grid;
}

Reading read(const Source& source) {
    const std::vector<Line> rows = read_body(source, judge_start, a_row).rows;
    std::vector<Entry> entries;
    entries.reserve(rows.size());
    for (const Line& row : rows) {
        const std::optional<Entry> entry = parse_entry(row.text);
        if (!entry) throw source.error_at(row, row.indent(), fmt::format("expected {}", a_row));
        entries.push_back(*entry);
    }
    Grid grid = fill_draft(source, rows, entries);
    if (const std::optional<Side> wall = one_sided_wall(grid)) {
        std::size_t at = 0;
        while (micromouse_cell(grid, entries[at].x, entries[at].y) != wall->cell) ++at;
        throw source.error_at(rows[at], rows[at].indent(), one_sided_wall_problem(*wall));
    }
    check_outer_wall(source, grid);
    return micromouse_reading(source, std::move(grid));
}

std::string write(const MazeCase& maze, std::string_view /*name*/) {
    const Grid& grid = maze.grid;
    require_pure_walls(grid);
    require_four_moves(grid);
    std::string text;
    for (std::uint32_t x = 0; x < grid.width(); ++x) {
        for (std::uint32_t y = 0; y < grid.height(); ++y) {
            fmt::format_to(std::back_inserter(text), "{} {}", x, y);
            for (const std::uint8_t side : directions) {
                text += grid.has_passage(micromouse_cell(grid, x, y), side) ? " 0" : " 1";
            }
            text += '\n';
        }
    }
    return text;
}

}  // namespace

extern const Format num_format{"num", ".num", recognise, read, write};

}  // namespace mazecat
