// A sound catalogue, and copies of it to spoil.
#pragma once

#include "support/sandbox.hpp"

namespace mazecat::test {

// Leaves a copy in sound.db. The route `long` has two chunks. No index is saved, however long one takes to build.
inline void fill(const Sandbox& box) {
    box.ok(R"(cp "$SOURCE"/docs/examples/courtyard.* .
        mazecat import alpha.in courtyard.map courtyard.map.scen --tag first; mazecat import alpha.in --name twin
        mazecat route add alpha long --random 1001 --seed 1; mazecat run --solver labels --no-cache
        mazecat diameter courtyard; cp mazecat.db sound.db)");
}

inline void damage(const Sandbox& box, std::string_view edit) {
    box.ok("cp sound.db mazecat.db");
    box.sql(edit);
}

}  // namespace mazecat::test
