#pragma once

#include <cstdint>
#include <vector>

#include "maze/grid.hpp"

namespace mazecat {

// A spanning forest of the straight passages. Each component's root is its first open cell in reading order; where
// there are loops, its tree is breadth-first.
struct Forest {
    std::vector<std::uint8_t> parent;  // by cell: the direction of its parent; 0 for a root or a blocked cell
    std::vector<std::uint32_t> depth;  // by cell; 0 for a blocked cell
    std::vector<CellId> order;         // the open cells in depth-first preorder
    std::uint32_t roots = 0;

    bool operator==(const Forest&) const = default;
};

// Linear in the cells, with no recursion. The counts are those of the grid's open cells and passages.
Forest span_forest(const Grid& grid, std::uint32_t cells, std::uint32_t passages);

}  // namespace mazecat
