#include "catalogue/mazes.hpp"

#include <algorithm>
#include <unordered_set>

#include "catalogue/schema.hpp"
#include "catalogue/statistics.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

namespace mazecat {
namespace {

std::vector<MazeEntry> entries_where(Catalogue& catalogue, std::string_view condition, Parameters parameters) {
    constexpr std::string_view select = R"(
        SELECT m.id, g.id, name, hash, source, height, width, moves, cells, components, loops, dead_ends, junctions
        FROM maze_entries m JOIN grids g ON g.id = m.grid WHERE )";
    std::vector<MazeEntry> entries;
    for (Cursor rows = catalogue.query(std::string(select).append(condition), parameters); rows.next();) {
        const auto count = [&](int column) { return static_cast<std::uint32_t>(rows.integer(column)); };
        entries.push_back({rows.integer(0), rows.integer(1), rows.text(2), rows.text(3), rows.text(4), count(5),
                           count(6), count(7), Shape{count(8), count(9), count(10), count(11), count(12)}});
    }
    return entries;
}

Error no_such_maze(Catalogue& catalogue, std::string_view name) {
    const std::string hint = did_you_mean(name, catalogue.texts("SELECT name FROM maze_entries"));
    return Error("there is no maze '{}' in {}{}", name, catalogue.path(),
                 hint.empty() ? "; 'mazecat list' shows what is there" : hint);
}

// A name that exists is never taken for a glob.
std::vector<MazeEntry> matching(Catalogue& catalogue, const std::string& pattern) {
    std::vector<MazeEntry> found = entries_where(catalogue, "name = ?", {pattern});
    if (found.empty()) found = entries_where(catalogue, "name GLOB ?", {pattern});
    if (found.empty()) throw no_such_maze(catalogue, pattern);
    return found;
}

std::vector<std::string> names_with_tag(Catalogue& catalogue, const std::string& tag) {
    std::vector<std::string> names = catalogue.texts("SELECT maze FROM tags WHERE tag = ?", {tag});
    if (!names.empty()) return names;
    throw Error("no maze has the tag '{}'{}", tag,
                did_you_mean(tag, catalogue.texts("SELECT DISTINCT tag FROM maze_tags")));
}

std::vector<std::string> names_meeting(Catalogue& catalogue, const std::string& condition) {
    try {
        return catalogue.texts(fmt::format("SELECT name FROM mazes WHERE ({}\n)", condition));
    } catch (const Error& error) {
        throw Error("{}; --where takes a condition on the view 'mazes', such as \"loops = 0\"{}", error.what(),
                    column_hint(catalogue, error.what()));
    }
}

void keep_only(std::vector<MazeEntry>& entries, const std::vector<std::string>& names) {
    const std::unordered_set<std::string_view> kept(names.begin(), names.end());
    std::erase_if(entries, [&](const MazeEntry& entry) { return !kept.contains(entry.name); });
}

}  // namespace

std::optional<MazeEntry> find_maze(Catalogue& catalogue, std::string_view name) {
    std::vector<MazeEntry> found = entries_where(catalogue, "name = ?", {name});
    if (found.empty()) return std::nullopt;
    return std::move(found.front());
}

MazeEntry maze_named(Catalogue& catalogue, std::string_view name) {
    if (std::optional<MazeEntry> found = find_maze(catalogue, name)) return std::move(*found);
    throw no_such_maze(catalogue, name);
}

std::vector<MazeEntry> select_mazes(Catalogue& catalogue, const Selection& selection) {
    const Snapshot snapshot(catalogue);
    std::vector<MazeEntry> chosen;
    if (selection.patterns.empty()) chosen = entries_where(catalogue, "1", {});
    std::unordered_set<RowId> seen;
    for (const std::string& pattern : selection.patterns) {
        for (MazeEntry& entry : matching(catalogue, pattern)) {
            if (seen.insert(entry.id).second) chosen.push_back(std::move(entry));
        }
    }
    for (const std::string& tag : selection.tags) keep_only(chosen, names_with_tag(catalogue, tag));
    if (!selection.where.empty()) keep_only(chosen, names_meeting(catalogue, selection.where));
    std::sort(chosen.begin(), chosen.end(), [](const MazeEntry& a, const MazeEntry& b) { return a.name < b.name; });
    return chosen;
}

std::vector<MazeEntry> mazes_from_file(Catalogue& catalogue, std::string_view file_name, std::string_view stem) {
    return entries_where(catalogue, "name = ?2 OR substr('/' || source, -length(?1) - 1) = '/' || ?1 ORDER BY name",
                         {file_name, stem});
}

RowId add_maze_entry(Catalogue& catalogue, std::string_view name, RowId grid, std::string_view source,
                     std::string_view format) {
    static const std::string sql = fmt::format(
        "INSERT INTO maze_entries (name, grid, source, format, imported_at) VALUES (?, ?, ?, ?, {})", sql_now);
    return catalogue.insert(sql, {name, grid, source, format});
}

void rename_maze(Catalogue& catalogue, const MazeEntry& maze, std::string_view name) {
    if (name != maze.name && find_maze(catalogue, name)) {
        throw Error("there is already a maze '{}'; choose another name, or remove that one first", name);
    }
    catalogue.execute("UPDATE maze_entries SET name = ? WHERE id = ?", {name, maze.id});
}

void check_removable(Catalogue& catalogue, const MazeEntry& maze, bool force) {
    const std::int64_t results = *catalogue.integer("SELECT count(*) FROM results WHERE maze = ?", {maze.name});
    if (results == 0 || force) return;
    throw Error("maze '{}' has {}, which would go with it; add --force to allow that", maze.name,
                counted(results, "result"));
}

void remove_maze(Catalogue& catalogue, const MazeEntry& maze) {
    catalogue.execute("DELETE FROM maze_entries WHERE id = ?", {maze.id});
}

bool add_tag(Catalogue& catalogue, RowId maze, std::string_view tag) {
    return catalogue.execute("INSERT OR IGNORE INTO maze_tags (maze, tag) VALUES (?, ?)", {maze, tag}) != 0;
}

bool remove_tag(Catalogue& catalogue, RowId maze, std::string_view tag) {
    return catalogue.execute("DELETE FROM maze_tags WHERE maze = ? AND tag = ?", {maze, tag}) != 0;
}

}  // namespace mazecat
