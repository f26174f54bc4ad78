#include "common.hpp"

namespace mazecat {
namespace {

constexpr Parameter sort{"--sort", "COLUMN", "Order by this column, or by SQL such as 'loops DESC'"};

ExitStatus list(const Arguments& arguments) {
    Catalogue catalogue(catalogue_path(arguments), Access::read);
    list_mazes(catalogue, select_mazes(catalogue, selection(arguments)), arguments.text(sort), detail_level(arguments),
               *printer(arguments));
    return ExitStatus::done;
}

}  // namespace

Command list_command() {
    return {"list", "List the mazes in the catalogue", "mazecat list 'classic/*' --where 'loops > 0' --sort dead_ends",
            selection_parameters() + std::vector{sort}, list};
}

}  // namespace mazecat
