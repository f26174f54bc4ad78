#include "common.hpp"

namespace mazecat {
namespace {

ExitStatus route_show(const Arguments& arguments) {
    Catalogue catalogue(catalogue_path(arguments), Access::read);
    const MazeEntry maze = maze_named(catalogue, arguments.text(one_maze));
    list_legs(catalogue, maze, route_named(catalogue, maze, arguments.text(one_route)), *printer(arguments));
    return ExitStatus::done;
}

}  // namespace

Command route_show_command() {
    return {
        "route show", "Show the legs of a route", "mazecat route show alpha main", {one_maze, one_route}, route_show};
}

}  // namespace mazecat
