// Running out of memory.
#pragma once

#include <string_view>

namespace mazecat {

inline constexpr std::string_view out_of_memory = "out of memory; free some, or allow this program more";

// A std::bad_alloc that cannot be caught, as from a destructor, then ends the program with that error and status 1,
// where it would abort.
void report_uncaught_out_of_memory();

}  // namespace mazecat
