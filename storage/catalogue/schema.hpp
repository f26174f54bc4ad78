// The catalogue's format. docs/architecture.md explains it.
#pragma once

#include <cstdint>
#include <string>

#include "catalogue/database.hpp"

namespace mazecat {

inline constexpr std::int64_t format_version = 1;

// Cells, legs and answers are stored this many to a row.
inline constexpr std::size_t chunk_size = 1000;

// The `cells` view finds a cell by index in mazes up to this high and wide, and by a scan in longer ones.
inline constexpr std::uint32_t longest_indexed_side = 1 << 16;

// The time now in SQL, as every table holds it.
inline constexpr std::string_view sql_now = "strftime('%Y-%m-%dT%H:%M:%fZ', 'now')";

std::string table_definitions();
std::string view_definitions();

// Grows the table of numbers, which the views count rows, columns and legs with, to reach `last`.
void count_up_to(Database& database, std::uint64_t last);

}  // namespace mazecat
