// Stage 3: order the junctions by nested dissection, with cuts taken from the decomposition. The order of elimination
// itself would not do: it eats a wide corridor from one end, which makes labels as long as the corridor.
#pragma once

#include "decomposition.hpp"

namespace mazecat::labels {

// Each junction's turn to be eliminated. A cut has later turns than the parts that it leaves.
std::vector<std::uint32_t> dissect(const Decomposition& tree, std::uint32_t junctions, Budget budget, Pacer& pacer);

}  // namespace mazecat::labels
