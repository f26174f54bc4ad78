#include "transfer/export.hpp"
#include "common.hpp"
#include "formats/registry.hpp"
#include "support/words.hpp"

namespace mazecat {
namespace {

constexpr Parameter as{"--as", "FORMAT", "The format to write; json holds everything", Times::once};
constexpr Parameter output{"-o,--output", "PATH", "A file, a folder, or - for standard output", Times::once};

ExitStatus export_mazes(const Arguments& arguments) {
    const Format& format = format_named(arguments.text(as));
    Catalogue catalogue(catalogue_path(arguments), Access::read);
    const std::vector<MazeEntry> mazes = select_mazes(catalogue, selection(arguments));
    if (arguments.has(route_option)) check_route_exists(catalogue, mazes, arguments.text(route_option));
    Destination destination(output_path(arguments.text(output), selection(arguments), mazes), mazes.size(),
                            OutputGuard(catalogue.path()));

    std::uint64_t written = 0;
    log::Progress progress("exporting", mazes.size());
    for (const MazeEntry& maze : mazes) {
        const std::optional<std::string> refusal = failure_of([&] {
            const MazeCase content = load_maze_case(catalogue, maze, arguments.text(route_option));
            export_maze(content, maze.name, format, destination);
            ++written;
        });
        if (refusal) log::error("{}", *refusal);
        progress.advance();
    }
    if (destination.is_folder()) log::info("wrote {} in {}", counted(written, "file"), arguments.text(output));
    return written == mazes.size() ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace

Command export_command() {
    return {"export", "Write mazes and their routes back out as files",
            "mazecat export alpha --as png -o alpha.png\nmazecat export --tag research --as json -o backup/",
            selection_parameters() + std::vector{as, output, route_option}, export_mazes};
}

}  // namespace mazecat
