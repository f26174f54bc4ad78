#pragma once

// With fmt/core.h alone, clang would look for format_to() in the library, under a name that GCC does not give it.
#include <fmt/format.h>

#include <iterator>
#include <string>

namespace mazecat {

template <class... Values>
void append(std::string& text, fmt::format_string<Values...> pattern, Values&&... values) {
    fmt::format_to(std::back_inserter(text), pattern, std::forward<Values>(values)...);
}

}  // namespace mazecat
