#pragma once

#include "run/plan.hpp"

namespace mazecat {

// Answers the stored routes of these mazes and records the results, as one run. On Ctrl-C it keeps those that are
// finished, and throws Interrupted.
RunSummary run_routes(Catalogue& catalogue, std::span<const MazeEntry> mazes, const RunRequest& request);

}  // namespace mazecat
