#include "run/choice.hpp"

#include <algorithm>

#include "support/words.hpp"

namespace mazecat {
namespace {

bool is_path(const std::string& word) {
    return word.find('/') != std::string::npos || word.ends_with(".so");
}

const SolverInfo& solver_named(const std::string& name, std::span<const SolverInfo> installed) {
    std::vector<std::string> names;
    for (const SolverInfo& solver : installed) {
        if (solver.name == name) return solver;
        names.push_back(solver.name);
    }
    throw Error("there is no solver '{}' (installed: {}){}", name, join(names), did_you_mean(name, names));
}

}  // namespace

SolverChoice choose_solvers(std::span<const std::string> words, std::span<const std::string> folders,
                            const std::function<void()>& meanwhile) {
    SolverChoice choice{.automatic = words.empty()};
    if (words.empty() || !std::all_of(words.begin(), words.end(), is_path))
        choice.installed = installed_solvers(folders, meanwhile);
    for (const std::string& word : words) {
        choice.all |= word == "all";
        choice.automatic |= word == "auto";
        if (word == "all" || word == "auto") continue;
        SolverInfo solver = is_path(word) ? inspect_library(word) : solver_named(word, choice.installed);
        const auto same = [&](const SolverInfo& other) { return other.hash == solver.hash; };
        if (std::none_of(choice.named.begin(), choice.named.end(), same)) choice.named.push_back(std::move(solver));
    }
    if (!choice.all && !choice.automatic) choice.installed.clear();
    return choice;
}

void check_options(const SolverChoice& choice, const SolverSettings& settings) {
    std::vector<std::string> known;
    for (const auto* solvers : {&choice.named, &choice.installed}) {
        for (const SolverInfo& solver : *solvers)
            known.insert(known.end(), solver.options.begin(), solver.options.end());
    }
    for (const std::string& option : settings.options) {
        const std::string key = option.substr(0, option.find('='));
        if (std::count(known.begin(), known.end(), key) != 0) continue;
        throw UsageError("none of these solvers has an option '{}' ('mazecat solvers' lists them){}", key,
                         did_you_mean(key, known));
    }
}

}  // namespace mazecat
