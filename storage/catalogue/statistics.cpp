#include "catalogue/statistics.hpp"

#include <fmt/core.h>

#include "support/words.hpp"

namespace mazecat {

// The column's affinity turns a whole number back into an integer.
void store_diameter(Catalogue& catalogue, const MazeEntry& maze, Length diameter) {
    catalogue.execute("UPDATE grids SET diameter = ? WHERE id = ?", {diameter.value(), maze.grid});
}

std::string column_hint(Catalogue& catalogue, std::string_view complaint) {
    constexpr std::string_view lead = "no such column: ";
    const std::size_t at = complaint.find(lead);
    if (at == std::string_view::npos) return "";
    const std::vector<std::string> columns = catalogue.texts("SELECT name FROM pragma_table_info('mazes')");
    const std::string hint = did_you_mean(complaint.substr(at + lead.size()), columns);
    return hint.empty() ? fmt::format("; the columns are {}", join(columns)) : hint;
}

}  // namespace mazecat
