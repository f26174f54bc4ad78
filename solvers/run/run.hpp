#pragma once

#include "run/plan.hpp"

namespace mazecat {

// The first of the mazes, if the request needs it whatever its solvers are, and it loads without an error.
std::optional<Maze> load_ahead(Catalogue& catalogue, std::span<const MazeEntry> mazes, const RunRequest& request);

// Answers the stored routes of these mazes and records the results, as one run. On Ctrl-C it keeps those that are
// finished, and throws Interrupted. `first` is from load_ahead().
RunSummary run_routes(Catalogue& catalogue, std::span<const MazeEntry> mazes, const RunRequest& request,
                      std::optional<Maze> first);

}  // namespace mazecat
