#pragma once

#include "maze/length.hpp"
#include "support/rows.hpp"

namespace mazecat {

// For a row: an integer if there is no diagonal step, else a real number; NULL for nothing.
inline Value length_value(const std::optional<Length>& length) {
    if (!length) return {};
    return length->diagonal == 0 ? Value(length->straight) : Value(length->value());
}

}  // namespace mazecat
