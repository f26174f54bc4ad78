#include "formats/route_file.hpp"

#include <algorithm>
#include <cctype>

#include "support/log.hpp"
#include "support/words.hpp"
#include "text/fields.hpp"

namespace mazecat {
namespace {

// Where the numbers are in a line: the row and the column of each cell in turn.
struct Layout {
    std::vector<std::size_t> places;
    std::size_t fields = 0;  // in each line; 0 if a header names the columns, and so others may stand beside them
};

// Not "#N/A", which a spreadsheet puts in place of a number.
bool is_comment(const Line& line) {
    return line.trimmed() == "#" || line.trimmed().starts_with("# ");
}

bool is_ignored(const Line& line) {
    return is_comment(line) || !Fields(line.text).next();
}

// Unlike Fields, it keeps empty cells, so that they line up with a header's.
std::vector<std::string_view> cells_of(std::string_view text, char separator) {
    if (separator == ' ') return split(text, " ");
    std::vector<std::string_view> cells;
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at < text.size() && text[at] == '"') quoted = !quoted;
        if (at < text.size() && (quoted || text[at] != separator)) continue;
        cells.push_back(text.substr(start, at - start));
        start = at + 1;
    }
    return cells;
}

char separator_of(const Line& line) {
    const std::size_t at = line.trimmed().find_first_of(",;\t");
    return at == std::string_view::npos ? ' ' : line.trimmed()[at];
}

// A title has no number, or is mostly words. So a first waypoint with a slip in it is not skipped as one.
bool is_data(const Line& line) {
    const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0 || c >= 0x80; };
    std::size_t words = 0, numbers = 0;
    for (Fields fields(line.text); const auto field = fields.next();) {
        words += std::count_if(field->begin(), field->end(), is_letter) > 1 && !field->starts_with('#') ? 1 : 0;
        numbers += parse_number<double>(field->substr(field->starts_with('+') ? 1 : 0)) ? 1 : 0;
    }
    return !is_comment(line) && numbers != 0 && words < numbers + (separator_of(line) == ' ' ? 0 : 1);
}

using Words = std::initializer_list<std::string_view>;
const Words start_words{"from", "start", "source", "src", "origin", "s", "pos", "cell", ""};
const Words goal_words{"to", "goal", "end", "target", "destination", "dest", "dst", "finish", "g", "t"};

// Whether a heading is one of `axes` with one of `ends` before or after it: "from_row", "Row 2", "startX", "sx".
bool names(std::string_view heading, Words ends, Words axes) {
    std::string letters = lower_case(heading);
    std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
    for (const std::string_view end : ends) {
        for (const std::string_view axis : axes) {
            if (letters == std::string(end).append(axis) || letters == std::string(axis).append(end)) return true;
        }
    }
    return false;
}

// Also where the axis is a word of its own among others: "waypoint row".
bool names_axis(std::string_view heading, Words axes) {
    const std::string lower = lower_case(heading);
    const std::vector<std::string_view> words = split(lower, " \t_-.\"'()#0123456789");
    return names(heading, start_words, axes) || names(heading, goal_words, axes) ||
           std::find_first_of(words.begin(), words.end(), axes.begin(), axes.end()) != words.end();
}

// Nothing unless the line names as many row columns as column columns, for one or two cells.
std::optional<Layout> named_layout(const Line& header) {
    // NumPy writes its header as a comment.
    const std::string_view text = is_comment(header) ? header.trimmed().substr(1) : header.text;
    const std::vector<std::string_view> headings = cells_of(text, separator_of(header));
    const Words row_words{"row", "rows", "r", "y"}, col_words{"col", "cols", "column", "columns", "c", "x"};
    std::vector<std::size_t> rows, cols;
    for (std::size_t place = 0; place < headings.size(); ++place) {
        if (names_axis(headings[place], row_words)) rows.push_back(place);
        if (names_axis(headings[place], col_words)) cols.push_back(place);
    }
    if (rows.size() != cols.size() || rows.empty() || rows.size() > 2 || rows == cols) return std::nullopt;
    if (names(headings[rows.front()], goal_words, row_words)) std::swap(rows.front(), rows.back());
    if (names(headings[cols.front()], goal_words, col_words)) std::swap(cols.front(), cols.back());
    Layout layout;
    for (std::size_t cell = 0; cell < rows.size(); ++cell)
        layout.places.insert(layout.places.end(), {rows[cell], cols[cell]});
    // With no other columns, any separator will do in the lines below.
    if (headings.size() == layout.places.size()) layout.fields = headings.size();
    if (layout.fields == 0 && is_comment(header)) return std::nullopt;
    return layout;
}

// Moves to the first line of data.
Layout read_layout(const Source& source, Lines& lines) {
    std::optional<Line> above;
    for (std::optional<Line> line = lines.peek(); line; above = lines.next(), line = lines.peek()) {
        if (!is_data(*line)) {
            const std::optional<Layout> named = named_layout(*line);
            if (!named) continue;
            lines.next();
            return *named;
        }
        std::size_t fields = 0;
        for (Fields all(line->text); all.next();) ++fields;
        if (above && !is_comment(*above) && cells_of(above->text, separator_of(*line)).size() == fields) {
            log::warning("{}:{}: this header does not say which is row and which is column; taking ROW COL",
                         source.name(), above->number);
        }
        if (fields == 2) return {{0, 1}, 2};
        if (fields == 4) return {{0, 1, 2, 3}, 4};
        throw source.error_at(*line, line->indent(),
                              fmt::format("expected ROW COL, or two cells for a pair, but this line has {}; a header "
                                          "row can name the columns to use",
                                          counted(fields, "field")));
    }
    throw source.error(
        "there are no cells in this file; it should have ROW COL, or two cells for a pair, on each line");
}

void read_cells(const Source& source, const Line& line, const Layout& layout, const Grid& grid,
                std::vector<std::string_view>& fields, std::vector<CellId>& cells) {
    fields.clear();
    if (layout.fields == 0) fields = cells_of(line.text, separator_of(line));
    for (Fields all(line.text); const auto field = layout.fields == 0 ? std::nullopt : all.next();)
        fields.push_back(*field);
    if (layout.fields != 0 && fields.size() != layout.fields) {
        throw source.error_at(line, line.indent(),
                              fmt::format("expected {} numbers on this line, as on the others", layout.fields));
    }
    const auto number = [&](std::size_t place) {
        std::int64_t value = 0;
        const std::string_view field = place < fields.size() ? fields[place] : line.text.substr(line.text.size());
        if (read_integers(field, {&value, 1}) != 1U) throw source.error_at(line, field, "expected a whole number here");
        return value;
    };
    for (std::size_t at = 0; at < layout.places.size(); at += 2) {
        const Cell cell{number(layout.places[at]), number(layout.places[at + 1])};
        if (const std::string problem = endpoint_problem(grid, cell); !problem.empty()) {
            throw source.error_at(line, fields[std::min(layout.places[at], layout.places[at + 1])], problem);
        }
        cells.push_back(grid.id(cell));
    }
}

// Pairs are a tour if they join up, and a `nearest` if they have one start.
Route pairs_as(Route pairs, RouteKind kind) {
    pairs.kind = kind;
    if (make_route(pairs.name, kind, listed_cells(pairs)) == pairs) return pairs;
    if (kind == RouteKind::tour) throw Error("these pairs are no tour: each must start where the last one ended");
    throw Error("the pairs of a 'nearest' route must all have the same start");
}

}  // namespace

Route read_route_file(const Source& source, std::string_view name, std::optional<RouteKind> kind, const Grid& grid) {
    Lines lines = source.lines();
    const Layout layout = read_layout(source, lines);
    std::vector<std::string_view> fields;
    std::vector<CellId> cells;
    while (const std::optional<Line> line = lines.next()) {
        if (!is_ignored(*line)) read_cells(source, *line, layout, grid, fields, cells);
    }
    if (cells.empty()) throw source.error_at_end("there are no cells under the header");
    try {
        if (layout.places.size() == 2) return make_route(name, kind.value_or(RouteKind::tour), cells);
        return pairs_as(make_route(name, RouteKind::pairs, cells), kind.value_or(RouteKind::pairs));
    } catch (const Error& unsuited) {
        throw source.error(unsuited.what());
    }
}

}  // namespace mazecat
