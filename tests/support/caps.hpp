// Caps on memory and processor time, for the scripts that a Sandbox runs.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace mazecat::test {

// `script`, with each of its processes held to that much. A sanitizer reserves terabytes of address space, so there it
// keeps the cap itself, with room for its own costs, and ends a program that passes it.
inline std::string capped(std::string_view script, unsigned megabytes, unsigned seconds = 5) {
#ifdef MAZECAT_SANITIZED
    // Its usual status is 1, which would pass for a refusal.
    return fmt::format(
        "ulimit -t {}; export "
        "ASAN_OPTIONS=$ASAN_OPTIONS:exitcode=99:max_allocation_size_mb={}:hard_rss_limit_mb={}\n{}",
        6 * seconds, megabytes, 2 * megabytes + 500, script);
#else
    return fmt::format("ulimit -t {} -v {}\n{}", seconds, megabytes * 1024, script);
#endif
}

}  // namespace mazecat::test
