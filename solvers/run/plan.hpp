// Deciding which solver is to answer which route.
#pragma once

#include "run/batches.hpp"
#include "run/choice.hpp"
#include "run/tasks.hpp"

namespace mazecat {

struct RunRequest {
    SolverChoice solvers;
    Execution execution;
    std::string route;          // only this one; "" for all
    bool missing_only = false;  // only where this build of the solver has no good result
    bool cache_indexes = true;  // load saved indexes, and save new ones
    std::uint64_t shard = 0;    // from 0
    std::uint64_t shards = 1;
    std::string command;  // as typed, for the record
};

// Some routes of a maze, and the solvers to try on them in turn, until one does not decline.
struct Assignment {
    const Subject* subject = nullptr;
    std::vector<std::size_t> routes;
    std::vector<const SolverInfo*> solvers;
    bool optional = false;  // as under `all`: if the solver declines, nothing is recorded
};

// Whether the request asks anything of this route. It needs no maze loaded.
bool is_wanted(Catalogue& catalogue, const RunRequest& request, const MazeEntry& maze, const RouteEntry& route);

// Those of `auto` come last, and may hold a solver that is also named.
std::vector<Assignment> plan_batch(Catalogue& catalogue, const RunRequest& request, std::span<const Subject> batch,
                                   Recorder& recorder);

IndexKey index_key(const Subject& subject, const SolverInfo& solver, const SolverSettings& settings);
// Nothing unless the request allows loading the saved index, and there is one within the memory budget.
std::optional<std::uint64_t> loadable_size(Catalogue& catalogue, const RunRequest& request, const Subject& subject,
                                           const SolverInfo& solver);

}  // namespace mazecat
