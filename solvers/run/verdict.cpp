#include "run/verdict.hpp"

#include <fmt/core.h>

namespace mazecat {

std::string describe_leg(const Grid& grid, const Route& route, std::size_t leg) {
    return fmt::format("leg {}, {}", leg + 1, to_string(grid, route.legs[leg]));
}

void judge_by_expectations(const Grid& grid, const Route& route, Result& result) {
    if (result.status != Status::ok || route.expected.empty()) return;
    std::size_t wrong = 0, first = 0;
    for (std::size_t leg = 0; leg < route.expected.size(); ++leg) {
        if (!route.expected[leg].met_by(result.answers[leg]) && wrong++ == 0) first = leg;
    }
    result.verdict = wrong == 0 ? Verdict::right : Verdict::wrong;
    if (wrong == 0) return;
    const Expectation& expected = route.expected[first];
    result.message = fmt::format("{}: expected {}, got {} ({} of {} legs wrong)", describe_leg(grid, route, first),
                                 expected.reachable ? fmt::format("{}", expected.length) : "unreachable",
                                 to_string(length_of(result.answers[first])), wrong, route.legs.size());
}

}  // namespace mazecat
