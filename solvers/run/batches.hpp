// Loading mazes for solvers, a few megabytes at a time: one large maze, or many small ones that share a process.
#pragma once

#include <functional>
#include <span>

#include "run/recorder.hpp"

namespace mazecat {

// Which of a maze's routes are wanted. A maze with none is not loaded.
using RouteFilter = std::function<bool(const MazeEntry& maze, const RouteEntry& route)>;

// Shows progress. A maze that cannot be loaded is reported to `recorder`, and the others go on.
// `first` is the first of the mazes, if that is loaded already.
void for_each_batch(Catalogue& catalogue, std::span<const MazeEntry> mazes, std::optional<Maze> first,
                    const RouteFilter& wanted, Recorder& recorder,
                    const std::function<void(std::span<const Subject>)>& visit);

}  // namespace mazecat
