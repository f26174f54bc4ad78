#include "run/local_solver.hpp"

#include "maze/moves.hpp"
#include "support/log.hpp"
#include "support/words.hpp"

namespace mazecat {

LocalSolver::LocalSolver(const SolverChoice& choice, const Workload& workload, SolverSettings settings,
                         bool needs_paths)
    : diversion_(std::in_place), threads_(workload.threads) {
    settings.expected_legs = workload.legs;
    std::vector<std::string> refusals;
    std::vector<Forecast> forecasts;
    for (const SolverInfo& solver :
         choice.named.empty() ? std::span(choice.installed) : std::span(choice.named).first(1)) {
        std::string refusal = why_unsupported(solver, *workload.maze);
        if (needs_paths && !solver.gives_paths) refusal = solver.name + " gives no paths";
        if (refusal.empty()) {
            forecasts.push_back({&solver, forecast_ns(plugins_.get(solver), workload, settings, std::nullopt)});
        } else {
            refusals.push_back(refusal);
        }
    }
    std::string failure;
    for (const SolverInfo* solver : cheapest_first(forecasts)) {
        try {
            index_.emplace(plugins_.get(*solver), *workload.maze, settings);
            if (!failure.empty()) log::warning("{}; {} stands in, and may be far slower", failure, solver->name);
            log::detail("solving with {}", solver->name);
            diversion_.reset();
            return;
        } catch (const SolverError& error) {
            refusals.push_back(fmt::format("{}: {}", solver->name, error.what()));
            if (!error.declined() && failure.empty()) failure = refusals.back();
        }
    }
    throw Error("{}; {}", join(refusals, "; "),
                choice.named.empty() ? "no installed solver takes this maze" : "--solver auto picks one that suits");
}

LocalSolver::~LocalSolver() {
    diversion_.emplace();
}

std::vector<Steps> LocalSolver::lengths(std::span<const Leg> legs) {
    const OutputDiversion diversion;
    if (legs.size() > 1) return answer_legs(*index_, legs, threads_).steps;
    // A context can cost far more to make than one leg does to answer.
    std::vector<Steps> steps = query().lengths(legs);
    check_possible(index_->maze(), steps);
    return steps;
}

std::vector<CellId> LocalSolver::path(Leg leg, Steps length) {
    const OutputDiversion diversion;
    std::vector<CellId> cells = query().path(leg);
    const Grid& grid = index_->maze().grid;
    const std::string problem = path_problem(grid, leg, length, cells);
    if (problem.empty()) return cells;
    throw Error("the solver's path {} {}; try another --solver", to_string(grid, leg), problem);
}

Query& LocalSolver::query() {
    if (!query_) query_.emplace(*index_);
    return *query_;
}

}  // namespace mazecat
