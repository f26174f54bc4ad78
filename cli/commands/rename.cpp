#include "common.hpp"

namespace mazecat {
namespace {

constexpr Parameter new_name{"NEW_NAME", "", "A name that no other maze has", Times::once};

ExitStatus rename(const Arguments& arguments) {
    const std::string name = checked_name(arguments.text(new_name), "maze");
    Catalogue catalogue(catalogue_path(arguments), Access::write);
    Transaction transaction(catalogue);
    rename_maze(catalogue, maze_named(catalogue, arguments.text(one_maze)), name);
    transaction.commit();
    log::info("renamed '{}' to '{}'", arguments.text(one_maze), name);
    return ExitStatus::done;
}

}  // namespace

Command rename_command() {
    return {"rename",
            "Rename a maze; its routes and results stay with it",
            "mazecat rename alpha first",
            {one_maze, new_name},
            rename};
}

}  // namespace mazecat
