// How many paths join two cells, in straight steps. Counts are exact, as decimal digits.
#pragma once

#include <optional>
#include <string>

#include "maze/route.hpp"

namespace mazecat {

inline constexpr std::uint64_t max_count_digits = 1'000'000;

struct PathCount {
    std::optional<std::uint64_t> length;  // nothing if there is no path
    std::string paths;                    // of that length
};

// With no walls, where the length is the Manhattan distance. Throws at once for a row or column below 1, and for a
// count of more than about max_count_digits.
PathCount count_open_grid_paths(Cell from, Cell to);

// One search, and an addition for each passage that is on a shortest path.
PathCount count_shortest_paths(const Grid& grid, Leg leg);

}  // namespace mazecat
