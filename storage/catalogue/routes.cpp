#include "catalogue/routes.hpp"

#include <algorithm>

#include "catalogue/digits.hpp"
#include "catalogue/schema.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

namespace mazecat {
namespace {

// A chunk holds the two ends of each leg in turn.
using Ends = std::array<std::uint32_t, 2 * chunk_size>;

std::vector<RouteEntry> entries_where(Catalogue& catalogue, std::string_view condition, Parameters parameters) {
    constexpr std::string_view select =
        "SELECT r.id, l.id, name, hash, kind, legs FROM route_entries r JOIN leg_lists l ON l.id = r.list WHERE ";
    std::vector<RouteEntry> entries;
    for (Cursor rows = catalogue.query(std::string(select).append(condition), parameters); rows.next();) {
        entries.push_back({rows.integer(0), rows.integer(1), rows.text(2), rows.text(3),
                           parse_route_kind(rows.bytes(4)).value_or(RouteKind::tour),
                           static_cast<std::uint64_t>(rows.integer(5))});
    }
    return entries;
}

RowId store_legs(Catalogue& catalogue, const Route& route, const std::string& hash) {
    if (const auto twin = catalogue.integer("SELECT id FROM leg_lists WHERE hash = ?", {hash})) return *twin;
    const RowId list = catalogue.insert("INSERT INTO leg_lists (hash, kind, legs) VALUES (?, ?, ?)",
                                        {hash, to_string(route.kind), route.legs.size()});
    Ends ends{};
    for (std::size_t first = 0; first < route.legs.size(); first += chunk_size) {
        const std::size_t size = std::min(chunk_size, route.legs.size() - first);
        for (std::size_t at = 0; at < size; ++at) {
            ends[2 * at] = route.legs[first + at].from;
            ends[2 * at + 1] = route.legs[first + at].to;
        }
        catalogue.execute("INSERT INTO leg_chunks (list, chunk, size, digits) VALUES (?, ?, ?, ?)",
                          {list, first / chunk_size, size, Blob{pack_digits({ends.data(), 2 * size})}});
    }
    for (std::size_t leg = 0; leg < route.expected.size(); ++leg) {
        const auto [reachable, length, tolerance] = route.expected[leg];
        catalogue.execute("INSERT INTO expectations (list, leg, reachable, length, tolerance) VALUES (?, ?, ?, ?, ?)",
                          {list, leg + 1, reachable, reachable ? length : Value(), reachable ? tolerance : Value()});
    }
    count_up_to(catalogue, route.legs.size());
    return list;
}

bool load_legs(Catalogue& catalogue, const RouteEntry& entry, Route& route) {
    if (entry.legs > max_legs) return false;
    route.legs.resize(entry.legs);
    Ends ends{};
    Cursor chunks = catalogue.query("SELECT digits FROM leg_chunks WHERE list = ? ORDER BY chunk", {entry.list});
    for (std::size_t first = 0; first < entry.legs; first += chunk_size) {
        const std::size_t size = std::min(chunk_size, entry.legs - first);
        if (!chunks.next() || !unpack_digits(chunks.bytes(0), {ends.data(), 2 * size})) return false;
        for (std::size_t at = 0; at < size; ++at) route.legs[first + at] = {ends[2 * at], ends[2 * at + 1]};
    }
    Cursor expected = catalogue.query(
        "SELECT reachable, length, tolerance FROM expectations WHERE list = ? ORDER BY leg", {entry.list});
    while (expected.next()) route.expected.push_back({expected.integer(0) != 0, expected.real(1), expected.real(2)});
    return true;
}

bool lies_on(const Route& route, const Grid& grid) {
    const auto is_open = [&](CellId cell) { return cell < grid.area() && grid.is_open(cell); };
    return std::all_of(route.legs.begin(), route.legs.end(),
                       [&](Leg leg) { return is_open(leg.from) && is_open(leg.to); });
}

}  // namespace

std::vector<RouteEntry> routes_of(Catalogue& catalogue, RowId maze) {
    return entries_where(catalogue, "maze = ? ORDER BY name != ?, name", {maze, main_route});
}

std::optional<RouteEntry> find_route(Catalogue& catalogue, RowId maze, std::string_view name) {
    std::vector<RouteEntry> found = entries_where(catalogue, "maze = ? AND name = ?", {maze, name});
    if (found.empty()) return std::nullopt;
    return std::move(found.front());
}

RouteEntry route_named(Catalogue& catalogue, const MazeEntry& maze, std::string_view name) {
    if (std::optional<RouteEntry> found = find_route(catalogue, maze.id, name)) return std::move(*found);
    const std::string hint =
        did_you_mean(name, catalogue.texts("SELECT name FROM route_entries WHERE maze = ?", {maze.id}));
    throw Error("maze '{}' has no route '{}'{}", maze.name, name,
                hint.empty() ? "; 'mazecat route list' shows what is there" : hint);
}

Route load_route(Catalogue& catalogue, const MazeEntry& maze, const RouteEntry& entry, const Grid& grid) {
    const Snapshot snapshot(catalogue);
    Route route{entry.name, entry.kind};
    if (!load_legs(catalogue, entry, route) || route_hash(route) != entry.hash || !lies_on(route, grid)) {
        throw Error("route '{}' of maze '{}' in {} is damaged; remove it and add it again", entry.name, maze.name,
                    catalogue.path());
    }
    return route;
}

void check_storable(Catalogue& catalogue, const MazeEntry& maze, const Route& route, Overwrite overwrite) {
    const std::optional<RouteEntry> held = find_route(catalogue, maze.id, route.name);
    if (!held || held->hash == route_hash(route)) return;
    if (!overwrite.replace) {
        throw Error("maze '{}' already has a different route '{}'; use another name, or --replace it", maze.name,
                    route.name);
    }
    check_removable(catalogue, maze, *held, overwrite.force);
}

bool store_route(Catalogue& catalogue, RowId maze, const Route& route) {
    const std::string hash = route_hash(route);
    if (const std::optional<RouteEntry> held = find_route(catalogue, maze, route.name)) {
        if (held->hash == hash) return false;
        remove_route(catalogue, *held);
    }
    catalogue.execute("INSERT INTO route_entries (maze, name, list) VALUES (?, ?, ?)",
                      {maze, route.name, store_legs(catalogue, route, hash)});
    return true;
}

void check_removable(Catalogue& catalogue, const MazeEntry& maze, const RouteEntry& route, bool force) {
    const std::int64_t results = *catalogue.integer("SELECT count(*) FROM result_entries WHERE route = ?", {route.id});
    if (results == 0 || force) return;
    throw Error("route '{}' of maze '{}' has {}, which would go with it; add --force to allow that", route.name,
                maze.name, counted(results, "result"));
}

void remove_route(Catalogue& catalogue, const RouteEntry& route) {
    catalogue.execute("DELETE FROM route_entries WHERE id = ?", {route.id});
}

}  // namespace mazecat
