#include "run/backlog.hpp"

#include <unistd.h>

#include "catalogue/arrivals.hpp"
#include "run/batches.hpp"
#include "support/words.hpp"

namespace mazecat {

void Backlog::add(const Subject& subject, std::size_t route, Result result) {
    const MazeEntry& maze = *subject.entry;
    const RouteEntry& entry = subject.route_entries[route];
    if (!questions_.contains(maze.id)) questions_.emplace(maze.id, Question{maze, subject.maze.grid});
    questions_.at(maze.id).routes.try_emplace(entry.id, subject.routes[route]);
    entries_.push_back({maze.id, entry, std::move(result)});
}

std::string Backlog::rescue(std::string_view path, const RunInfo& run) const {
    if (path.ends_with(".db")) path.remove_suffix(3);
    const std::string spare = fmt::format("{}-rescued-{:.8}.db", path, run.uid);
    const std::string results = counted(entries_.size(), "finished result");
    try {
        store_in(spare, run);
        return fmt::format("Saved {} in {}; 'mazecat merge' brings that file in.", results, spare);
    } catch (const std::exception&) {
        unlink(spare.c_str());
        unlink((spare + "-journal").c_str());
        return fmt::format("Could not save {} elsewhere either; 'mazecat run --missing' makes up for that.", results);
    }
}

void Backlog::store_in(const std::string& new_catalogue, const RunInfo& info) const {
    Catalogue spare(new_catalogue, Access::create);
    Transaction transaction(spare);
    for (const auto& [id, question] : questions_) {
        Arrival arrival(question.maze.name, question.maze.source, "", question.grid, {});
        for (const auto& [route_id, route] : question.routes) arrival.routes.push_back(route);
        store_arrival(spare, arrival, {});
    }
    const RowId run = begin_run(spare, info);
    for (const auto& [maze, route, result] : entries_) {
        const MazeEntry copy = maze_named(spare, questions_.at(maze).maze.name);
        store_result(spare, run, route_named(spare, copy, route.name), result);
    }
    finish_run(spare, run);
    transaction.commit();
}

}  // namespace mazecat
