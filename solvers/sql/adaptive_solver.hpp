#pragma once

#include "run/local_solver.hpp"

namespace mazecat {

// Answers legs that come one at a time, with no word of how many will follow. It starts with the solver that is
// cheapest for one leg, and chooses again as they mount up.
class AdaptiveSolver {
public:
    // The choice and the settings outlive it.
    AdaptiveSolver(Maze maze, const SolverChoice& choice, const SolverSettings& settings);
    AdaptiveSolver(const AdaptiveSolver&) = delete;
    AdaptiveSolver& operator=(const AdaptiveSolver&) = delete;

    Steps length(Leg leg);
    // Both ends included; empty if there is none.
    std::vector<CellId> path(Leg leg);

    const Grid& grid() const { return maze_.grid; }
    // An estimate of all that it holds.
    std::uint64_t bytes() const;

private:
    void prepare_for(Leg leg, bool needs_path);

    Maze maze_;
    const SolverChoice& choice_;
    const SolverSettings& settings_;
    std::optional<LocalSolver> solver_;
    bool gives_paths_ = false;
    std::uint64_t index_bytes_ = 0;

    std::uint64_t legs_ = 0;
    std::uint64_t expected_legs_ = 0;
    std::vector<Leg> recent_;
    double choosing_ms_ = 0;   // the last time, with the building of the index
    double answering_ms_ = 0;  // since then
};

}  // namespace mazecat
