// A path needs no more than lengths: from each cell, take a step that leaves exactly the rest of the length.
#pragma once

#include "query.hpp"

namespace mazecat::labels {

// Gives the cells to the call.
void trace_path(const sdk::Maze& maze, Oracle& oracle, sdk::Leg leg, const sdk::Call& call);

}  // namespace mazecat::labels
