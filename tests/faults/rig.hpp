// What the fault tests share: running mazecat under a fault, and looking at what is left.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "support/sandbox.hpp"

namespace mazecat::test {

// Shell functions to begin a script with.
//   spoiled KIND N ARG...  mazecat under a fault of shim.c; or, for the kind `limit`, with files limited to N KiB
//   await COMMAND...       polls until the command succeeds
//   plain COMMAND...       bound by files' permissions, even as root
inline const std::string shell_tools = R"sh(
spoiled() (
    [[ $1 != limit ]] || ulimit -f "$2"
    FAULT="$1 $2" LD_PRELOAD=$BUILD/tests/faults/libfault_shim.so \
        ASAN_OPTIONS=${ASAN_OPTIONS:-}:verify_asan_link_order=0 exec mazecat "${@:3}"
)
await() { for _ in {1..3000}; do "$@" && return; sleep 0.02; done; return 1; }
plain() { if ((EUID)); then "$@"; else setpriv --bounding-set=-dac_override,-dac_read_search,-fowner "$@"; fi; }
)sh";

// The N of the shim's "[N steps]".
int steps_taken(const std::string& error_output);

// Some of 1 to `last`, in a seeded order: `usual` of them, or fewer under sanitizers, times $MAZECAT_FAULT_SCALE.
std::vector<int> moments(int last, int usual);

// A line for each maze, route and result, with its cells (to row 12), legs or answers, and without ids and times.
using Contents = std::multiset<std::string>;

// Read through the views by plain SQLite, which must find the file sound, with no write left to roll back. A missing
// or blank file holds nothing.
Contents contents(const Sandbox& box, const std::string& catalogue = "mazecat.db");

// Whether every process that a finished script left behind ends within a few seconds.
bool no_process_is_left();

bool contains(std::string_view text, std::string_view part);

}  // namespace mazecat::test
