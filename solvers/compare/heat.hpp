#pragma once

#include "compare/compare.hpp"

namespace mazecat {

// Compares solvers on mazes that are in memory together: a warm-up, and then the repeats, in each of which every solver
// has the machine to itself in turn. Each repeat is judged and recorded when all have had their turn, or on Ctrl-C.
// `title` names the mazes in messages.
void run_heat(std::span<const Assignment> assignments, const CompareRequest& request, const std::string& title,
              Recorder& recorder);

}  // namespace mazecat
