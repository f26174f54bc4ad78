#include "conformance/trial.hpp"

#include <algorithm>

#include "maze/move.hpp"
#include "support/words.hpp"

namespace mazecat::conformance {
namespace {

std::string describe(const Grid& grid, Leg leg) {
    return fmt::format("from {} to {}", to_string(grid.cell(leg.from)), to_string(grid.cell(leg.to)));
}

std::string describe(Steps steps) {
    if (steps == unanswered) return "no answer";
    if (steps.diagonal == 0) return to_string(length_of(steps));
    return fmt::format("{} straight and {}", steps.straight, counted(steps.diagonal, "diagonal step"));
}

// What is wrong with the path, or "".
std::string path_flaw(const Grid& grid, Leg leg, Steps truth, std::span<const CellId> path) {
    if (path.empty()) return truth.reachable() ? "is empty, but the goal can be reached" : "";
    if (*std::max_element(path.begin(), path.end()) >= grid.area()) return "leaves the grid";
    if (Leg{path.front(), path.back()} != leg) return "runs " + describe(grid, {path.front(), path.back()});
    Steps walked{0, 0};
    for (std::size_t at = 1; at < path.size(); ++at) {
        const std::optional<Steps> move = move_between(grid, path[at - 1], path[at]);
        if (!move) return fmt::format("steps {}, which is no move", describe(grid, {path[at - 1], path[at]}));
        walked = {walked.straight + move->straight, walked.diagonal + move->diagonal};
    }
    if (walked == truth) return "";
    return fmt::format("has length {}, but the shortest has {}", describe(walked), describe(truth));
}

}  // namespace

void skip_unless(bool implemented, std::string_view function) {
    if (!implemented) throw SolverError(MAZECAT_DECLINED, fmt::format("it has no {}()", function));
}

Picks Trial::cycle(std::size_t count, std::size_t first) const {
    Picks picks(count);
    for (std::size_t& pick : picks) pick = first++ % specimen.legs.size();
    return picks;
}

void Trial::expect_lengths(Query& query, const Picks& picks, std::string_view when) const {
    // Room for a solver that rounds the batch up to its vector width.
    constexpr std::size_t margin = 64;
    std::vector<Leg> legs(picks.size() + margin, specimen.legs.front());
    std::transform(picks.begin(), picks.end(), legs.begin(), [&](std::size_t pick) { return specimen.legs[pick]; });
    std::vector<Steps> answers(legs.size(), unanswered);
    query.lengths(std::span(legs).first(picks.size()), std::span(answers).first(picks.size()));

    if (std::count(answers.end() - margin, answers.end(), unanswered) != margin) {
        throw Error("lengths() wrote past the end of the answers to a batch of {}", counted(picks.size(), "leg"));
    }
    for (std::size_t at = 0; at < picks.size(); ++at) {
        if (legs[at] != specimen.legs[picks[at]]) throw Error("lengths() changed the legs, which are read-only");
        if (answers[at] == specimen.truth[picks[at]]) continue;
        throw WrongAnswer("{}{}{}: expected {}, got {}", describe(specimen.maze.grid, legs[at]),
                          picks.size() > 1 ? fmt::format(", leg {} of a batch of {}", at + 1, picks.size()) : "", when,
                          describe(specimen.truth[picks[at]]), describe(answers[at]));
    }
}

void Trial::expect_lengths(const Index& index, std::string_view when) const {
    Query query(index);
    expect_lengths(query, all_legs(), when);
}

void Trial::expect_path(Query& query, std::size_t pick, std::string_view when) const {
    const Grid& grid = specimen.maze.grid;
    const Leg leg = specimen.legs[pick];
    const std::string flaw = path_flaw(grid, leg, specimen.truth[pick], query.path(leg));
    if (!flaw.empty()) throw WrongAnswer("the path {}{} {}", describe(grid, leg), when, flaw);
}

}  // namespace mazecat::conformance
