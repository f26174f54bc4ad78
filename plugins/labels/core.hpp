// Stage 1: strip the dead ends, and collapse the corridors of what is left into links between junctions.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/budget.hpp"
#include "pacer.hpp"

namespace mazecat::labels {

using common::Budget, common::bytes_held;

// Where a cell is: in a dead end, perhaps of no depth, that opens on a corridor.
struct Place {
    std::uint32_t corridor = 0;
    std::uint32_t along = 0;  // steps from the corridor's first end to that opening
    std::uint32_t aside = 0;  // steps from the opening to the cell
    std::uint32_t rank = 0;   // in the maze's preorder
};

// A way from one junction to another, or to itself, that passes no third.
struct Link {
    std::array<std::uint32_t, 2> ends{};
    std::uint32_t straight = 0;  // steps; 0 for a link that is one diagonal step
};

struct Core {
    // Cells on loops, or between them, where there is a choice of moves; and each component's root.
    std::uint32_t junctions = 0;
    // In straight steps: no link, and no shortest path between cells outside dead ends, is longer.
    std::uint32_t longest = 0;
    std::vector<Place> places;  // by cell
    std::vector<Link> links;
    // Junction j is corridor j, of no length. Then come the links that have cells inside.
    std::vector<Link> corridors;
};

// Linear in the cells.
Core find_core(const sdk::Maze& maze, Budget budget, Pacer& pacer);

}  // namespace mazecat::labels
