#pragma once

#include <optional>

#include "host/answering.hpp"
#include "isolation/diversion.hpp"
#include "run/choice.hpp"
#include "run/forecast.hpp"

namespace mazecat {

// A solver that is ready for one maze, in this process, for commands that record nothing. The maze outlives it.
class LocalSolver {
public:
    // Takes the first named solver or, with none, the cheapest for the workload that accepts the maze.
    // Throws, with the reasons, if none does.
    LocalSolver(const SolverChoice& choice, const Workload& workload, SolverSettings settings, bool needs_paths);
    ~LocalSolver();

    std::vector<Steps> lengths(std::span<const Leg> legs);
    // Both ends included; empty if there is none. Throws unless it is legal, and of the length that lengths() gave.
    std::vector<CellId> path(Leg leg, Steps length);

    // Nothing if the solver does not say.
    std::optional<std::uint64_t> index_bytes() const { return index_->bytes(); }

private:
    Query& query();

    // First, so that it also covers what a plugin prints as the other members are destroyed.
    std::optional<OutputDiversion> diversion_;
    LoadedPlugins plugins_;
    std::uint32_t threads_;
    std::optional<Index> index_;
    std::optional<Query> query_;
};

}  // namespace mazecat
