#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace mazecat {

// A failure that the user can act on. Its text names the cause, the place and the way out.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> text, Args&&... args)
        : std::runtime_error(fmt::format(text, std::forward<Args>(args)...)) {}
};

// The command line itself is wrong.
class UsageError : public Error {
public:
    using Error::Error;
};

}  // namespace mazecat
