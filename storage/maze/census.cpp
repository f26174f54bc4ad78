#include "maze/census.hpp"

#include <algorithm>

#include "support/wide.hpp"

namespace mazecat {

MAZECAT_WIDE Census take_census(const Grid& grid) {
    Census census;
    std::uint32_t passage_ends = 0;
    // In stretches whose counts fit in 16 bits, so that a vector holds twice as many.
    constexpr std::size_t stretch = 8192;
    for (std::size_t first = 0; first < grid.area(); first += stretch) {
        std::uint16_t ends = 0, cells = 0, dead_ends = 0, junctions = 0;
        for (const std::uint8_t exits : grid.exits().subspan(first, std::min(stretch, grid.area() - first))) {
            const auto degree =
                static_cast<std::uint8_t>((exits & 1) + (exits >> 1 & 1) + (exits >> 2 & 1) + (exits >> 3 & 1));
            ends += degree;
            cells += exits != 0 ? 1 : 0;
            dead_ends += degree == 1 ? 1 : 0;
            junctions += degree >= 3 ? 1 : 0;
        }
        passage_ends += ends;
        census.cells += cells;
        census.dead_ends += dead_ends;
        census.junctions += junctions;
    }
    census.passages = passage_ends / 2;
    return census;
}

}  // namespace mazecat
