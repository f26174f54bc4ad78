// Lengths of the form a + b * sqrt(2), as integers that add and compare exactly.
#pragma once

#include <mazecat/sdk_types.hpp>

namespace mazecat::astar {

using Cost = std::uint64_t;

// diagonal / straight is a convergent of sqrt(2), so no fraction with a smaller denominator lies between the two.
// Costs therefore order just as true lengths do, while they have fewer than `straight` diagonal steps: twice the cells
// of the largest maze.
inline constexpr Cost straight = 543'339'720;
inline constexpr Cost diagonal = 768'398'401;
static_assert(diagonal * diagonal == 2 * straight * straight + 1 && straight > Cost{1} << 29);

// By the equation above, `diagonal` is its own inverse modulo `straight`.
constexpr sdk::Steps steps_of(Cost cost) {
    const Cost diagonals = cost % straight * diagonal % straight;
    return {static_cast<std::uint32_t>((cost - diagonals * diagonal) / straight),
            static_cast<std::uint32_t>(diagonals)};
}

}  // namespace mazecat::astar
