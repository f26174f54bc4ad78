#include "run/discovery.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "host/plugin.hpp"
#include "isolation/isolate.hpp"
#include "isolation/wire.hpp"
#include "support/hash.hpp"
#include "support/log.hpp"
#include "support/words.hpp"

namespace mazecat {
namespace {

namespace fs = std::filesystem;

constexpr double load_timeout_seconds = 10;

struct Inspection {
    SolverInfo solver;
    std::string problem;
};

template <class Wire>
void fields(Wire& wire, Inspection& found) {
    SolverInfo& solver = found.solver;
    wire(solver.path, solver.hash, solver.name, solver.version, solver.description, solver.options, solver.abilities,
         solver.index_format, solver.gives_paths, solver.saves_index, found.problem);
}

Inspection inspect_here(const std::string& path) {
    try {
        // Never unloaded: that would run more of its code, for nothing.
        SolverInfo solver = (new Plugin(path))->info();
        solver.hash = Hasher().add(read_file(path)).hex();
        return {solver};
    } catch (const Error& error) {
        return {.problem = error.what()};
    }
}

std::vector<Inspection> inspect(std::span<const std::string> paths, const std::function<void()>& meanwhile = {}) {
    const Work work = [&](std::size_t item) { return to_wire(inspect_here(paths[item])); };
    std::vector<Inspection> found;
    for (const Outcome& outcome : run_isolated(paths.size(), work, load_timeout_seconds, meanwhile)) {
        found.push_back(outcome.kind == Outcome::Kind::replied
                            ? from_wire<Inspection>(outcome.text)
                            : Inspection{.problem = fmt::format("{} failed while being loaded: {}", paths[found.size()],
                                                                outcome.text)});
    }
    return found;
}

std::vector<std::string> libraries_in(std::span<const std::string> folders) {
    std::vector<std::string> paths;
    for (const std::string& folder : folders) {
        const auto earlier = std::ssize(paths);
        std::error_code missing;
        for (const fs::directory_entry& file : fs::directory_iterator(folder, missing)) {
            if (file.path().extension() == ".so") paths.push_back(file.path().string());
        }
        std::sort(paths.begin() + earlier, paths.end());
    }
    return paths;
}

}  // namespace

std::string install_prefix() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path().parent_path().string();
}

std::vector<std::string> plugin_folders(std::span<const std::string> first) {
    std::error_code unknown;
    for (const std::string& folder : first) {
        if (!fs::is_directory(folder, unknown)) throw Error("--plugin-dir {} is not a folder", folder);
    }
    std::vector<std::string> folders(first.begin(), first.end());
    if (const char* path = std::getenv("MAZECAT_PLUGIN_PATH")) {
        for (const std::string_view folder : split(path, ":")) folders.emplace_back(folder);
    }
    if (const fs::path prefix = install_prefix(); !prefix.empty()) folders.push_back((prefix / "lib/mazecat").string());
    return folders;
}

SolverInfo inspect_library(const std::string& path) {
    Inspection found = std::move(inspect({&path, 1}).front());
    if (!found.problem.empty()) throw Error("{}", found.problem);
    return std::move(found.solver);
}

std::vector<SolverInfo> installed_solvers(std::span<const std::string> folders,
                                          const std::function<void()>& meanwhile) {
    std::map<std::string, SolverInfo> by_name;
    for (const auto& [solver, problem] : inspect(libraries_in(folders), meanwhile)) {
        if (!problem.empty()) {
            log::warning("{}", problem);
        } else if (const auto [first, is_new] = by_name.emplace(solver.name, solver); !is_new) {
            log::detail("{} is hidden by {}, which has the same name", solver.path, first->second.path);
        }
    }
    if (by_name.empty()) throw Error("there is no solver plugin in {}; name a folder with --plugin-dir", join(folders));
    std::vector<SolverInfo> solvers;
    solvers.reserve(by_name.size());
    for (auto& [name, solver] : by_name) solvers.push_back(std::move(solver));
    return solvers;
}

}  // namespace mazecat
