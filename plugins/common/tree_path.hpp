#pragma once

#include <vector>

#include "common/arrays.hpp"

namespace mazecat::common {

// Gives the host the one path of a leg in a forest. Its length, from `query`, tells how far each end climbs.
template <class Query>
void add_tree_path(Query& query, const sdk::Maze& maze, sdk::Leg leg, const sdk::Call& call) {
    sdk::Steps steps{};
    query.lengths({&leg, 1}, {&steps, 1}, call);
    if (steps.straight == MAZECAT_UNREACHABLE) return;

    std::vector<std::uint32_t> cells(steps.straight + 1);
    const std::uint32_t ascent = (steps.straight + maze.depth[leg.from] - maze.depth[leg.to]) / 2;
    for_each_polling(ascent, call, [&](std::size_t step) {
        cells[step] = leg.from;
        leg.from = sdk::parent_of(maze, leg.from);
    });
    for_each_polling(cells.size() - ascent, call, [&](std::size_t step) {
        cells[steps.straight - step] = leg.to;
        leg.to = sdk::parent_of(maze, leg.to);
    });
    call.add_cells(cells);
}

}  // namespace mazecat::common
