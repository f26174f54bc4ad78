#include "compare/compare.hpp"

#include "compare/heat.hpp"
#include "support/words.hpp"

namespace mazecat {
namespace {

std::string title_of(std::span<const Subject> subjects) {
    const std::string& first = subjects.front().entry->name;
    if (subjects.size() == 1) return fmt::format("'{}'", first);
    return fmt::format("'{}' and {}", first, counted(subjects.size() - 1, "other"));
}

}  // namespace

RunSummary compare_solvers(Catalogue& catalogue, std::span<const MazeEntry> mazes, CompareRequest request) {
    request.run.cache_indexes = false;
    Recorder recorder(catalogue, request.run.command);
    const auto wanted = [&](const MazeEntry& maze, const RouteEntry& route) {
        return is_wanted(catalogue, request.run, maze, route);
    };
    return recorder.record([&] {
        for_each_batch(catalogue, mazes, std::nullopt, wanted, recorder, [&](std::span<const Subject> batch) {
            // Given many mazes, run_tasks() would spend the jobs on rival processes, not on one solver's threads.
            const std::size_t at_once = request.run.execution.jobs == 1 ? batch.size() : 1;
            for (; !batch.empty(); batch = batch.subspan(at_once)) {
                const std::span<const Subject> subjects = batch.first(at_once);
                run_heat(plan_batch(catalogue, request.run, subjects, recorder), request, title_of(subjects), recorder);
            }
        });
    });
}

}  // namespace mazecat
