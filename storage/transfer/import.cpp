#include "transfer/import.hpp"

#include <algorithm>

#include "catalogue/grids.hpp"
#include "support/log.hpp"
#include "support/words.hpp"
#include "transfer/input_files.hpp"
#include "transfer/scenarios.hpp"

namespace mazecat {
namespace {

struct ScenarioFile {
    const InputFile* file;
    std::vector<Scenario> scenarios;
};

std::string maze_name(const ImportOptions& options, const std::string& from_file) {
    return options.prefix + (options.name.empty() ? from_file : options.name);
}

Delivery maze_delivery(const InputFile& file, Reading& reading, const ImportOptions& options) {
    const std::string name = maze_name(options, file.name);
    Delivery delivery{file.path};
    for (MazeCase& maze : reading.mazes) {
        delivery.arrivals.emplace_back(
            reading.mazes.size() == 1 ? name : fmt::format("{}-{}", name, delivery.arrivals.size() + 1), file.source,
            reading.format, std::move(maze.grid), std::move(maze.routes));
    }
    return delivery;
}

// The map that a scenario means: from this import, from beside the scenario, or from the catalogue, in that order.
Arrival find_map(const Scenario& scenario, const InputFile& file, const ImportOptions& options, Intake& intake) {
    Catalogue* const catalogue = intake.existing_catalogue();
    const std::vector<MazeEntry> stored =
        catalogue ? stored_maps(*catalogue, scenario, file.path) : std::vector<MazeEntry>();
    const auto again = [&](std::span<const MazeEntry> candidates) {
        const MazeEntry& map = choose_map(candidates, scenario, file);
        return Arrival(map.name, map.source, "", load_grid(*catalogue, map), {});
    };

    std::vector<MazeEntry> imported = stored;
    std::erase_if(imported, [&](const MazeEntry& map) { return !intake.sources().contains(map.name); });
    const std::optional<std::string> beside = map_beside(scenario, file.path);
    // In a folder, a map beside the scenario is part of the import, even if it was refused.
    if (!beside || (!imported.empty() && !file.in_folder)) return again(imported.empty() ? stored : imported);

    Reading reading = read_map(*beside, options.reading);
    const std::string name = maze_name(options, folder_of(file.name) + without_extension(file_name(*beside)));
    Arrival map(name, absolute_path(*beside), reading.format, std::move(reading.mazes[0].grid), {});
    const auto is_this_map = [&](const MazeEntry& entry) { return entry.hash == map.hash; };
    const std::vector<MazeEntry>& known =
        imported.empty() && name == without_extension(file_name(*beside)) ? stored : imported;
    const bool name_is_its_own =
        std::any_of(known.begin(), known.end(), [&](const MazeEntry& entry) { return entry.name == name; });
    const auto twin = std::find_if(known.begin(), known.end(), is_this_map);
    if (twin != known.end() && !name_is_its_own) return again({&*twin, 1});
    if (!intake.sources().contains(name)) log_warnings(reading);
    return map;
}

Delivery scenario_delivery(const ScenarioFile& scenarios, const ImportOptions& options, Intake& intake) {
    Delivery delivery{.label = scenarios.file->path, .is_scenario = true};
    for (const Scenario& scenario : scenarios.scenarios) {
        Arrival& map = delivery.arrivals.emplace_back(find_map(scenario, *scenarios.file, options, intake));
        map.routes.push_back(scenario_route(scenario, scenarios.file->path, map.maze.grid));
    }
    return delivery;
}

void count_failure(const Error& error, Intake& intake) {
    log::error("{}", error.what());
    ++intake.summary.failed;
}

// Nothing for a file that is bad, or no maze.
std::optional<Reading> try_reading(const InputFile& file, const ImportOptions& options, Intake& intake) {
    try {
        Reading reading = read_mazes(Source::read(file.path), options.reading);
        log_warnings(reading);
        return reading;
    } catch (const Error& error) {
        if (file.in_folder && dynamic_cast<const NotAMaze*>(&error) != nullptr) {
            log::detail("skipped {}: it is no maze", file.path);
            ++intake.summary.skipped;
        } else {
            count_failure(error, intake);
        }
        return std::nullopt;
    }
}

}  // namespace

void import_paths(std::span<const std::string> paths, const ImportOptions& options, Intake& intake) {
    const std::vector<InputFile> files = list_input_files(paths, options.reading);
    if (!options.name.empty() && files.size() > 1) {
        const auto mazes = std::count_if(files.begin(), files.end(),
                                         [&](const InputFile& file) { return holds_a_maze(file, options.reading); });
        if (mazes > 1) throw UsageError("--name is for one maze file, and there are {}; try --prefix", mazes);
    }

    log::Progress progress("importing", files.size());
    std::vector<ScenarioFile> scenario_files;
    for (const InputFile& file : files) {
        std::optional<Reading> reading = try_reading(file, options, intake);
        if (reading && !reading->mazes.empty()) intake.add(maze_delivery(file, *reading, options));
        if (reading && !reading->scenarios.empty()) {
            scenario_files.push_back({&file, std::move(reading->scenarios)});
        } else {
            progress.advance();
        }
    }
    intake.flush();

    for (const ScenarioFile& scenarios : scenario_files) {
        std::optional<Delivery> delivery;
        try {
            delivery = scenario_delivery(scenarios, options, intake);
        } catch (const Error& error) {
            count_failure(error, intake);
        }
        if (delivery) intake.add(std::move(*delivery));
        intake.flush();
        progress.advance();
    }
}

}  // namespace mazecat
