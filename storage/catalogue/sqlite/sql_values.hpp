// Values to and from SQLite's C interface, for the parts of it that SQLiteCpp does not wrap.
#pragma once

#include "support/rows.hpp"

struct sqlite3_context;
struct sqlite3_value;

namespace mazecat {

// Its text lasts as long as the original.
Value from_sqlite(sqlite3_value* value);

// A function's arguments; nothing if one is NULL.
std::optional<std::vector<Value>> from_sqlite(int count, sqlite3_value** values);

// Text is copied.
void set_result(sqlite3_context* context, const Value& value);

}  // namespace mazecat
