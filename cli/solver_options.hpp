// Parameters of the commands that use solvers.
#pragma once

#include "command.hpp"
#include "run/choice.hpp"
#include "run/recorder.hpp"
#include "run/tasks.hpp"

namespace mazecat {

inline constexpr Parameter plugin_dir_option{"--plugin-dir", "FOLDER", "Look for plugins here first", Times::any};
inline constexpr Parameter solver_option{"--solver", "SOLVER|all", "A name, a path to a library, 'auto' or 'all'",
                                         Times::any};
inline constexpr Parameter option_option{"--option", "KEY=VALUE", "An option for the solvers that declare it",
                                         Times::any};
inline constexpr Parameter jobs_option{"-j,--jobs", "N", "Cores to use; else all"};
inline constexpr Parameter timeout_option{"--timeout", "SECONDS", "Stop a solver that takes longer on one route"};

// --solver, --plugin-dir, --option and --memory: for chosen_solvers(), and for one_solver().
std::vector<Parameter> solver_parameters();
std::vector<Parameter> one_solver_parameters();

// With no --solver, `fallback`. Checks --option against them. `meanwhile` is as for installed_solvers().
SolverChoice chosen_solvers(const Arguments& arguments, const std::string& fallback = "auto",
                            const std::function<void()>& meanwhile = {});
// For a command that uses one solver.
SolverChoice one_solver(const Arguments& arguments, const std::function<void()>& meanwhile = {});

Execution execution(const Arguments& arguments);

ExitStatus exit_status(const RunSummary& summary);

}  // namespace mazecat
