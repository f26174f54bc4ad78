#pragma once

#include <mazecat/plugin.h>

#include <cstdint>

namespace mazecat::test {

// A host that cancels after some polls.
inline mazecat_call impatient_host(int& polls_left) {
    return {.size = sizeof(mazecat_call),
            .host = &polls_left,
            .cancelled = [](void* host) -> std::int32_t { return --*static_cast<int*>(host) < 0 ? 1 : 0; },
            .explain = [](void*, const char*) {},
            .count = [](void*, const char*, std::uint64_t) {}};
}

}  // namespace mazecat::test
