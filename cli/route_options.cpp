#include "route_options.hpp"

#include "common.hpp"
#include "support/words.hpp"

namespace mazecat {

std::array<Cell, 2> parse_corners(const Arguments& arguments, const Parameter& parameter) {
    const std::string text = arguments.text(parameter);
    const std::vector<std::string_view> corners = split(text, ":");
    if (corners.size() != 2) throw UsageError("{} takes two corners, as in 1,1:20,30, not '{}'", parameter.name, text);
    return {parse_cell(corners[0]), parse_cell(corners[1])};
}

void save_route(const Arguments& arguments, Catalogue& catalogue, const MazeEntry& maze, const Route& route) {
    Transaction transaction(catalogue);
    check_storable(catalogue, maze, route, overwrite_policy(arguments));
    const bool added = store_route(catalogue, maze.id, route);
    transaction.commit();
    log::info("'{}' {} the route '{}': {}, {}", maze.name, added ? "now has" : "already had", route.name,
              to_string(route.kind), counted(route.legs.size(), "leg"));
}

}  // namespace mazecat
