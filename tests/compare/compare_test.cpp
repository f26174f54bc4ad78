#include <cmath>

#include "compare/referee.hpp"
#include "compare/standings.hpp"
#include "compare/units.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace mazecat::test {
namespace {

using Answers = std::vector<Steps>;
using Testimony = std::vector<std::pair<std::string, Answers>>;
using Verdicts = std::vector<Verdict>;

constexpr Verdict right = Verdict::right, wrong = Verdict::wrong, unchecked = Verdict::unchecked;

// Short legs on a large maze: the host reckons 3,000 of them too many to search, and yet each is quick.
struct Hearing {
    Maze maze = survey(snake(1, 250'000));
    Route route{"r", RouteKind::pairs};
    Answers truth;
    std::vector<std::string> messages;

    explicit Hearing(std::uint32_t legs) {
        for (std::uint32_t leg = 0; leg < legs; ++leg) {
            route.legs.push_back({leg, leg + leg % 7});
            truth.push_back({leg % 7, 0});
        }
    }

    Answers spoiled(std::size_t first, std::size_t count = 1) const {
        Answers answers = truth;
        for (Steps& answer : std::span(answers).subspan(first, count)) ++answer.straight;
        return answers;
    }

    Verdicts verdicts(const Testimony& testimony, std::optional<std::uint64_t> sample = 4) {
        Referee referee(maze, route, sample);
        std::vector<Referee::ClaimId> claims;
        for (const auto& [solver, answers] : testimony) claims.push_back(referee.hear(solver, answers));
        referee.settle([] {});
        Verdicts given;
        messages.clear();
        for (const Referee::ClaimId claim : claims) {
            Result result;
            referee.judge(claim, result);
            given.push_back(result.verdict);
            messages.push_back(result.message);
        }
        return given;
    }
};

Trial trial(const std::string& name, double prepare_ms, const std::vector<double>& query_ms, Verdict verdict = right) {
    return {.solver = {name, "1", "hash"},
            .verdict = verdict,
            .prepare_ms = std::vector(query_ms.size(), prepare_ms),
            .query_ms = query_ms};
}

}  // namespace

TEST_CASE("the host settles one disputed leg among thousands, even against a majority") {
    Hearing hearing(3000);
    const Answers lie = hearing.spoiled(1234);
    CHECK(hearing.verdicts({{"a", lie}, {"b", lie}, {"c", hearing.truth}}) == Verdicts{wrong, wrong, right});
    CHECK_CONTAINS(hearing.messages[0], "leg 1235, from 1,1235 to 1,1237: the host's search finds 2, got 3");
    CHECK(hearing.verdicts({{"a", lie}, {"b", hearing.spoiled(77)}}) == Verdicts{wrong, wrong});
}

TEST_CASE("solvers that are wrong alike are caught by the sample") {
    Hearing hearing(3000);
    const Answers long_legs_wrong = hearing.spoiled(2250, 750), one_wrong = hearing.spoiled(5);
    CHECK(hearing.verdicts({{"a", long_legs_wrong}, {"b", long_legs_wrong}}) == Verdicts{wrong, wrong});
    CHECK(hearing.verdicts({{"a", one_wrong}, {"b", one_wrong}}, max_legs) == Verdicts{wrong, wrong});
}

TEST_CASE("an answer is right only if something else confirms every leg") {
    Hearing hearing(3000);
    const Answers& truth = hearing.truth;
    CHECK(hearing.verdicts({{"a", truth}, {"b", truth}}) == Verdicts{right, right});
    CHECK(hearing.verdicts({{"a", truth}, {"a", truth}}) == Verdicts{unchecked, unchecked});
    CHECK_CONTAINS(hearing.messages[0], "nothing confirms 2996 of 3000 legs");
    CHECK(hearing.verdicts({{"a", truth}, {"b", hearing.spoiled(0, 3000)}}) == Verdicts{unchecked, wrong});
    CHECK(hearing.verdicts({{"a", truth}}, max_legs) == Verdicts{right});

    Hearing few(50);
    CHECK(few.verdicts({{"a", few.truth}}) == Verdicts{right});
    CHECK(few.verdicts({{"a", few.spoiled(31)}}) == Verdicts{wrong});
}

TEST_CASE("published lengths confirm and condemn, and the host says when it doubts them") {
    Hearing hearing(3000);
    for (const Steps answer : hearing.truth) hearing.route.expected.push_back({true, 1.0 * answer.straight, 0});
    CHECK(hearing.verdicts({{"a", hearing.truth}}) == Verdicts{right});
    CHECK(hearing.verdicts({{"a", hearing.spoiled(9)}}) == Verdicts{wrong});
    CHECK_CONTAINS(hearing.messages[0], "the host's search finds 2, got 3");

    ++hearing.route.expected[9].length;
    CHECK(hearing.verdicts({{"a", hearing.truth}, {"b", hearing.spoiled(9)}}) == Verdicts{wrong, wrong});
    CHECK_CONTAINS(hearing.messages[0], "the host's search agrees with the solver");
}

TEST_CASE("nothing is right while a new answer is unsettled") {
    const Hearing hearing(10);
    Referee referee(hearing.maze, hearing.route, 1);
    const Referee::ClaimId claim = referee.hear("a", hearing.spoiled(3));
    referee.hear("b", hearing.spoiled(3));
    Result result;
    referee.judge(claim, result);
    CHECK(result.verdict == unchecked);
}

TEST_CASE("standings rank sound solvers by medians, and find where an index pays") {
    const MazeEntry maze;
    const Standings standings =
        standings_of({{&maze,
                       "a",
                       1000,
                       {trial("cheat", 0, {0.5}, wrong), trial("index", 50, {2, 1, 9}), trial("search", 1, {1002})}},
                      {&maze, "b", 1000, {trial("index", 50, {8}), trial("search", 1, {4}, unchecked)}}});
    const std::vector<Score>& scores = standings.routes[0].scores;
    REQUIRE(scores.size() == 3);
    CHECK(scores[0].trial.solver.name == "index");
    CHECK(scores[0].timing->leg_ns == 2000);
    CHECK(scores[0].timing->spread_percent == 400);
    CHECK(scores[0].pays_after == 50U);  // they tie at 49 legs
    CHECK(scores[1].relative == 501);
    CHECK_FALSE(scores[1].pays_after);
    CHECK(scores[2].outcome() == "wrong");
    CHECK_FALSE(scores[2].relative);
    CHECK_FALSE(standings.routes[1].scores[1].pays_after);

    CHECK(standings.ranking() == std::vector<std::size_t>{1, 2, 0});
    CHECK(std::abs(*standings.solvers[2].relative - std::sqrt(501.0)) < 1e-9);
    CHECK(standings.solvers[2].unchecked == 1);
    CHECK_FALSE(standings.is_too_brief());
}

TEST_CASE("two builds with one name are told apart") {
    const MazeEntry maze;
    Trial rebuilt = trial("mine", 0, {0});
    rebuilt.solver.hash = "0123456789";
    rebuilt.options = "k=2";
    const Standings standings = standings_of({{&maze, "a", 1, {trial("mine", 0, {0}), rebuilt}}});
    CHECK(standings.solvers[0].label == "mine@hash");
    CHECK(standings.solvers[1].label == "mine@012345 k=2");
    CHECK(standings.solvers[1].relative == 1);
    CHECK(standings.is_too_brief());
}

TEST_CASE("measurements are written to three digits") {
    CHECK(duration_text(0.1234) == "0.123 ns");
    CHECK(duration_text(999.7) == "1 µs");
    CHECK(duration_text(12'345'678) == "12.3 ms");
    CHECK(duration_text(9e10) == "1.5 min");
    CHECK(size_text(0) == "0 B");
    CHECK(number_text(1234567) == "1,234,567");
}

}  // namespace mazecat::test
