// What an index will cost, from a glance at the maze.
#pragma once

#include <mazecat/sdk_types.hpp>

namespace mazecat::labels {

struct Forecast {
    double junctions = 0;
    double bytes = 0;
    sdk::Cost cost;
};

// Constant time without loops; with them, it reads at most about a million cells.
Forecast forecast(const sdk::Maze& maze);

}  // namespace mazecat::labels
