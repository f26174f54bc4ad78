#pragma once

#include "maze/maze.hpp"

namespace mazecat {

// What can be counted of a grid without walking it.
struct Census {
    std::uint32_t cells = 0;  // open ones
    std::uint32_t passages = 0;
    std::uint32_t dead_ends = 0;
    std::uint32_t junctions = 0;

    Shape shape(std::uint32_t components) const {
        return {cells, components, passages + components - cells, dead_ends, junctions};
    }
};

Census take_census(const Grid& grid);

}  // namespace mazecat
