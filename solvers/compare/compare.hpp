#pragma once

#include "run/plan.hpp"

namespace mazecat {

struct CompareRequest {
    RunRequest run;  // its jobs are the threads of each solver; saved indexes are never used
    std::uint32_t repeats = 5;
    std::optional<std::uint64_t> sample;  // legs of each route for the host to search; see Referee
};

// Times the solvers on the stored routes of these mazes, judges every answer, and records the repeats as one run.
// On Ctrl-C it keeps those that are finished, and throws Interrupted.
RunSummary compare_solvers(Catalogue& catalogue, std::span<const MazeEntry> mazes, CompareRequest request);

}  // namespace mazecat
