#pragma once

#include "conformance/suite.hpp"

namespace mazecat {

// Draws the maze that a solver fails on, saves it with the right lengths, and says how to try it again. For "" as the
// path, the file is named after the solver.
void show_counterexample(const conformance::Candidate& candidate, const conformance::Specimen& specimen,
                         std::string path);

}  // namespace mazecat
