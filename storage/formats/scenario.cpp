// Moving AI scenarios: `version 1`, then for each leg `bucket map width height x y x y length`, from 0 at the top left.
#include <algorithm>
#include <cmath>
#include <map>

#include "formats/format.hpp"
#include "support/append.hpp"
#include "support/words.hpp"
#include "text/body.hpp"
#include "text/fields.hpp"

namespace mazecat {
namespace {

constexpr std::string_view a_row = "a line `bucket map width height start-x start-y goal-x goal-y length`";
constexpr std::size_t numbers_after_map = 7;

// Published lengths are rounded, not always correctly, from sums that drift.
constexpr double drift = 1e-6, whole_number_error = 0.005;

double tolerance_of(std::string_view printed) {
    const std::size_t point = printed.find('.'), end = std::min(printed.find_first_of("eE"), printed.size());
    if (point == std::string_view::npos) return whole_number_error + drift;
    const std::int64_t exponent = end < printed.size() ? parse_integer(printed.substr(end + 1)).value_or(0) : 0;
    return std::pow(10.0, static_cast<double>(exponent) - static_cast<double>(end - point - 1)) + drift;
}

// The reverse: with as many digits as the tolerance vouches for.
std::string printed_length(const Expectation& expected) {
    const double unit = std::max(expected.tolerance - drift, 1e-8);
    if (expected.length == std::floor(expected.length) &&
        (!expected.reachable || std::abs(unit - whole_number_error) < drift)) {
        return fmt::format("{:.0f}", expected.length);
    }
    return fmt::format("{:.{}f}", expected.length, std::max(static_cast<int>(0.001 - std::log10(unit)), 1));
}

Likeness judge(std::string_view text) {
    std::array<std::string_view, 2 + numbers_after_map> store;
    const std::span<const std::string_view> fields = first_fields(text.substr(0, 4 * judged_bytes), store);
    if (fields.empty()) return Likeness::filler;
    const auto numbers = std::count_if(fields.begin(), fields.end(), parse_integer);
    if (!parse_integer(fields[0])) return numbers > 4 ? Likeness::damaged : Likeness::prose;
    return fields.size() >= numbers_after_map ? Likeness::sound : Likeness::damaged;
}

bool is_version(std::string_view text) {
    Fields fields(text.substr(0, judged_bytes));
    return is_word(fields.next().value_or(""), "version") && fields.next() && !fields.next();
}

Match recognise(const Source& source) {
    const bool versioned = find_near_start(source, is_version).has_value();
    if (!versioned && source.text().substr(0, 4 * judged_bytes).find(".map") == std::string_view::npos)
        return Match::no;
    const std::optional<Body> head = glimpse_body(source, judge);
    if (!head) return Match::no;
    std::array<std::string_view, 2> store;
    const std::string_view map = first_fields(head->rows.front().text, store).back();
    return (versioned && !parse_integer(map)) || map.ends_with(".map") ? Match::certain : Match::no;
}

void check_version(const Source& source) {
    const std::optional<Line> line = find_near_start(source, is_version);
    if (!line) return;
    std::array<std::string_view, 2> store;
    const std::string_view version = first_fields(line->text, store).back();
    if (parse_number<double>(version) != 1.0)
        throw source.error_at(*line, version, "only version 1 of scenarios is supported");
}

struct Row {
    std::string_view map;
    std::uint64_t width = 0;
    std::uint64_t height = 0;
    Scenario::Entry entry;
};

// From the right, because a map's name may have spaces. `fields` is scratch space.
Row read_row(const Source& source, const Line& line, std::vector<std::string_view>& fields) {
    fields.clear();
    for (Fields cursor(line.text); const std::optional<std::string_view> field = cursor.next();)
        fields.push_back(*field);
    if (fields.size() < 2 + numbers_after_map)
        throw source.error_at(line, line.text.size(), fmt::format("too few fields for {}", a_row));
    const std::span<const std::string_view> tail = std::span(fields).last(numbers_after_map);
    if (fields.size() > 2 + numbers_after_map && parse_integer(fields[fields.size() - numbers_after_map - 1])) {
        throw source.error_at(
            line, tail.back(),
            fmt::format("too many numbers for {}; write decimals with a point, and no separator of thousands", a_row));
    }
    std::array<std::int64_t, numbers_after_map - 1> numbers{};
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        numbers[at] = parse_integer(tail[at]).value_or(-1);
        if (numbers[at] < 0) throw source.error_at(line, tail[at], "expected a whole number from 0 up here");
        if (at >= 2 && numbers[at] >= numbers[at % 2]) {
            throw source.error_at(
                line, tail[at],
                fmt::format("this is outside the map, which is {} wide and {} high; x and y count from 0", numbers[0],
                            numbers[1]));
        }
    }
    const double length = parse_number<double>(tail.back()).value_or(-1);
    if (!std::isfinite(length) || length < 0) throw source.error_at(line, tail.back(), "expected a length here");

    std::string_view map(fields[0].end(), tail[0].begin());
    constexpr std::string_view separators = " \t,;\"";
    map.remove_prefix(map.find_first_not_of(separators));
    map.remove_suffix(map.size() - map.find_last_not_of(separators) - 1);
    const Cell from{numbers[3] + 1, numbers[2] + 1}, to{numbers[5] + 1, numbers[4] + 1};
    const Expectation expected = length == 0 && from != to ? Expectation{.reachable = false}
                                                           : Expectation{true, length, tolerance_of(tail.back())};
    return {map,
            static_cast<std::uint64_t>(numbers[0]),
            static_cast<std::uint64_t>(numbers[1]),
            {from, to, expected, line.number}};
}

Reading read(const Source& source) {
    check_version(source);
    Reading reading;
    std::map<std::string_view, std::size_t> by_map;
    std::vector<std::string_view> fields;
    const std::vector<Line> lines = read_body(source, judge, a_row).rows;
    if (lines.size() > max_legs) {
        throw source.error_at(lines[max_legs], lines[max_legs].indent(),
                              fmt::format("too many lines: the limit is {} legs; split the file here", max_legs));
    }
    for (const Line& line : lines) {
        const Row row = read_row(source, line, fields);
        const auto [known, is_new] = by_map.try_emplace(row.map, by_map.size());
        if (is_new) reading.scenarios.push_back({std::string(row.map), row.height, row.width});
        Scenario& scenario = reading.scenarios[known->second];
        if (scenario.height != row.height || scenario.width != row.width) {
            throw source.error_at(line, row.map,
                                  fmt::format("line {} gives this map another size", scenario.entries.front().line));
        }
        scenario.entries.push_back(row.entry);
    }
    return reading;
}

std::string write(const MazeCase& maze, std::string_view name) {
    const auto route = std::find_if(maze.routes.begin(), maze.routes.end(),
                                    [](const Route& candidate) { return !candidate.expected.empty(); });
    if (route == maze.routes.end()) throw Error("it has no route with expected lengths, which a scenario lists");
    const Grid& grid = maze.grid;
    std::string text = "version 1\n";
    for (std::size_t leg = 0; leg < route->legs.size(); ++leg) {
        const Cell from = grid.cell(route->legs[leg].from), to = grid.cell(route->legs[leg].to);
        const Expectation& expected = route->expected[leg];
        append(text, "{:.0f}\t{}.map\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", std::floor(expected.length / 4), name,
               grid.width(), grid.height(), from.col - 1, from.row - 1, to.col - 1, to.row - 1,
               printed_length(expected));
    }
    return text;
}

}  // namespace

extern const Format scenario_format{"scenario", ".scen", recognise, read, write};

}  // namespace mazecat
