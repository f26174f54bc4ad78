#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace mazecat::test {

// The library of a plugin of tests/faulty, as a word for a Sandbox's script.
inline std::string faulty(std::string_view name) {
    return fmt::format(R"("$BUILD"/tests/faulty/{}.so)", name);
}

}  // namespace mazecat::test
