#pragma once

#include <string>

#include "catalogue/catalogue.hpp"

namespace mazecat {

// Runs each statement of `sql` in turn, and sends a table for each that has columns. A statement that writes is
// refused unless the catalogue is open for writing.
void run_user_sql(Catalogue& catalogue, const std::string& sql, RowSink& sink);

}  // namespace mazecat
