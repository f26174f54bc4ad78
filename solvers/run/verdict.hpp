#pragma once

#include "catalogue/results.hpp"

namespace mazecat {

// "leg 3, from 1,1 to 2,5".
std::string describe_leg(const Grid& grid, const Route& route, std::size_t leg);

// Sets the verdict of an ok result, if the route has expected lengths. A wrong one's message shows the first bad leg.
void judge_by_expectations(const Grid& grid, const Route& route, Result& result);

}  // namespace mazecat
