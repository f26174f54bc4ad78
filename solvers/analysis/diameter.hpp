#pragma once

#include <optional>

#include "maze/route.hpp"

namespace mazecat {

struct Diameter {
    Leg leg;  // from the end that is first in reading order
    Length length;
    std::uint64_t searches = 0;  // that it took to find and prove
};

// The longest of all shortest paths, in any component, with the grid's moves; nothing if no cell is open. It is exact.
// Most maps take some tens of searches; the worst case is one for each cell.
std::optional<Diameter> find_diameter(const Grid& grid);

}  // namespace mazecat
