#include "sql/adaptive_solver.hpp"

#include "support/stopwatch.hpp"

namespace mazecat {

AdaptiveSolver::AdaptiveSolver(Maze maze, const SolverChoice& choice, const SolverSettings& settings)
    : maze_(std::move(maze)), choice_(choice), settings_(settings) {}

Steps AdaptiveSolver::length(Leg leg) {
    prepare_for(leg, false);
    const Stopwatch stopwatch;
    const Steps steps = solver_->lengths({&leg, 1}).front();
    answering_ms_ += stopwatch.milliseconds();
    return steps;
}

std::vector<CellId> AdaptiveSolver::path(Leg leg) {
    prepare_for(leg, true);
    const Stopwatch stopwatch;
    std::vector<CellId> cells = solver_->path(leg, solver_->lengths({&leg, 1}).front());
    answering_ms_ += stopwatch.milliseconds();
    return cells;
}

std::uint64_t AdaptiveSolver::bytes() const {
    // The grid, the forest, and a guess at the solver's working space.
    constexpr std::uint64_t bytes_a_cell = 32, overhead = 1 << 18;
    return overhead + bytes_a_cell * maze_.grid.area() + index_bytes_;
}

// It chooses again when there have been more legs than it chose for, but not before answering them has taken as long
// as choosing did: so choices that change nothing at most double the time.
void AdaptiveSolver::prepare_for(Leg leg, bool needs_path) {
    constexpr std::size_t sample_size = 64;
    constexpr std::uint64_t growth = 4;
    if (recent_.size() < sample_size) recent_.emplace_back();
    recent_[legs_++ % sample_size] = leg;

    const bool outgrown = legs_ > expected_legs_ && answering_ms_ >= choosing_ms_;
    if (solver_ && !outgrown && (gives_paths_ || !needs_path)) return;
    gives_paths_ |= needs_path;
    expected_legs_ = legs_ == 1 ? 1 : growth * legs_;
    const Stopwatch stopwatch;
    solver_.emplace(choice_, Workload{&maze_, expected_legs_, recent_}, settings_, gives_paths_);
    index_bytes_ = solver_->index_bytes().value_or(0);
    choosing_ms_ = stopwatch.milliseconds();
    answering_ms_ = 0;
}

}  // namespace mazecat
