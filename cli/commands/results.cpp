#include "catalogue/trials.hpp"
#include "common.hpp"

namespace mazecat {
namespace {

constexpr Parameter solver{"--solver", "SOLVER_NAME", "Only this solver's", Times::any};
constexpr Parameter run{"--run", "ID", "Only this run's"};
constexpr Parameter all{"--all", "", "The whole history, and not only the latest"};
constexpr Parameter legs{"--legs", "", "A row for each leg"};

ExitStatus results(const Arguments& arguments) {
    const ResultFilter filter{arguments.text(route_option), arguments.all(solver), arguments.number(run, 1, INT64_MAX),
                              arguments.has(all)};
    Catalogue catalogue(catalogue_path(arguments), Access::read);
    if (filter.run) load_run(catalogue, *filter.run);  // throws if there is none
    const std::vector<MazeEntry> mazes = select_mazes(catalogue, selection(arguments));
    if (arguments.has(legs)) {
        list_leg_results(catalogue, mazes, filter, *printer(arguments));
    } else {
        list_results(catalogue, mazes, filter, detail_level(arguments), *printer(arguments));
    }
    return ExitStatus::done;
}

}  // namespace

Command results_command() {
    return {"results", "Show the latest result for each route and solver",
            "mazecat results alpha --all\nmazecat results alpha --legs --format csv",
            selection_parameters() + std::vector{route_option, solver, run, all, legs}, results};
}

}  // namespace mazecat
