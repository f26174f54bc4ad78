#include "catalogue/integrity/vetting.hpp"

#include <fmt/core.h>

#include "catalogue/content/grids.hpp"
#include "catalogue/content/statistics.hpp"
#include "catalogue/integrity/damage.hpp"
#include "catalogue/integrity/result_checks.hpp"
#include "catalogue/schema/schema.hpp"

namespace mazecat {

void vet_maze(Catalogue& catalogue, const MazeEntry& maze) {
    if (statistics_are_intact(catalogue, maze) || !still_exists(catalogue, maze)) return;
    load_grid(catalogue, maze);  // it may be worse
    throw Damage(catalogue, fmt::format("maze '{}'", maze.name), "its statistics do not match their checksum",
                 run_repair);
}

void vet_legs(Catalogue& catalogue, const MazeEntry& maze, const RouteEntry& route) {
    load_route(catalogue, maze, route, load_grid(catalogue, maze));
    if (!counts_up_to(catalogue, route.legs)) throw Damage(catalogue, "'numbers'", "the table has gaps", run_repair);
}

void vet_leg_results(Catalogue& catalogue, std::span<const RowId> results) {
    std::optional<RouteEntry> route;
    for (const RowId result : results) {
        verify_result(catalogue, result);  // so its route and its maze are there
        Cursor names = catalogue.query(R"(SELECT r.id, m.name, r.name FROM result_entries x
            JOIN route_entries r ON r.id = x.route JOIN maze_entries m ON m.id = r.maze WHERE x.id = ?)",
                                       {result});
        names.next();
        if (!route || route->id != names.integer(0)) {
            const MazeEntry maze = maze_named(catalogue, names.bytes(1));
            route = route_named(catalogue, maze, names.bytes(2));
            vet_legs(catalogue, maze, *route);
        }
        verified_answers(catalogue, result, *route);
    }
}

}  // namespace mazecat
