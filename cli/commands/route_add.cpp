#include "catalogue/grids.hpp"
#include "common.hpp"
#include "formats/route_file.hpp"
#include "support/words.hpp"

namespace mazecat {
namespace {

constexpr Parameter cells{"CELL", "", "Its cells in order, each as ROW,COL", Times::any};
constexpr Parameter file{"--file", "FILE", "Read it from a file: a waypoint or a pair of cells a line"};
constexpr Parameter random{"--random", "N", "Make N legs between random open cells"};
constexpr Parameter seed{"--seed", "S", "The seed for --random; else 1"};
constexpr Parameter kind_option{"--kind", "KIND",
                                "tour (waypoints), pairs (from, to, ...) or nearest (a start, then goals)"};

std::optional<RouteKind> chosen_kind(const Arguments& arguments) {
    if (!arguments.has(kind_option)) return std::nullopt;
    if (const std::optional<RouteKind> kind = parse_route_kind(arguments.text(kind_option))) return kind;
    throw UsageError("--kind takes tour, pairs or nearest, not '{}'", arguments.text(kind_option));
}

Route new_route(const Arguments& arguments, const MazeEntry& maze, const Grid& grid) {
    const std::string route = checked_name(arguments.text(one_route), "route");
    const std::optional<RouteKind> kind = chosen_kind(arguments);
    if (arguments.has(file)) return read_route_file(Source::read(arguments.text(file)), route, kind, grid);
    if (const auto legs = arguments.number(random, 1, max_legs)) {
        return random_route(route, kind.value_or(RouteKind::pairs), grid, *legs,
                            arguments.number(seed, 0, UINT64_MAX).value_or(1));
    }
    return make_route(route, kind.value_or(RouteKind::tour), open_cells(grid, arguments.all(cells), maze.name));
}

ExitStatus route_add(const Arguments& arguments) {
    if (int{arguments.has(cells)} + int{arguments.has(file)} + int{arguments.has(random)} != 1) {
        throw UsageError("give the route one way: MAZE ROUTE and then its cells, --file or --random");
    }
    if (arguments.has(seed) && !arguments.has(random)) throw UsageError("--seed goes with --random");
    Catalogue catalogue(catalogue_path(arguments), Access::write);
    const MazeEntry maze = maze_named(catalogue, arguments.text(one_maze));
    const Route route = new_route(arguments, maze, load_grid(catalogue, maze));

    Transaction transaction(catalogue);
    check_storable(catalogue, maze, route, overwrite_policy(arguments));
    const bool added = store_route(catalogue, maze.id, route);
    transaction.commit();
    log::info("'{}' {} the route '{}': {}, {}", maze.name, added ? "now has" : "already had", route.name,
              to_string(route.kind), counted(route.legs.size(), "leg"));
    return ExitStatus::done;
}

}  // namespace

Command route_add_command() {
    return {"route add",
            "Store a route on a maze",
            "mazecat route add alpha patrol 1,1 5,5 3,2\nmazecat route add alpha sample --random 1000 --seed 7",
            {one_maze, one_route, cells, file, random, seed, kind_option, replace_flag, force_flag},
            route_add};
}

}  // namespace mazecat
