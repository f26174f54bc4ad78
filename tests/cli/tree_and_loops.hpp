#pragma once

#include <string>

namespace mazecat::test {

// Makes a catalogue with a maze that every solver takes, and one that the tree solvers do not.
inline const std::string tree_and_loops = R"(mazecat import alpha.in
mazecat generate --size 12x12 --loops 20 --name loopy
mazecat route add loopy pairs --random 200 --seed 1
)";

}  // namespace mazecat::test
