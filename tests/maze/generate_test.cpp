#include <map>
#include <set>

#include "generate/recipe.hpp"
#include "maze/maze.hpp"
#include "maze/walls.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace mazecat::test {
namespace {

// Pearson's statistic for how evenly an algorithm makes the 192 perfect mazes of 3x3.
double unevenness(const std::string& algorithm) {
    constexpr int kinds = 192, each = 100;
    std::map<std::string, int> made;
    for (int index = 0; index < kinds * each; ++index) {
        ++made[pack_walls(generate(batch_member({algorithm, 3, 3}, index)))];
    }
    REQUIRE(made.size() <= kinds);
    double sum = static_cast<double>(kinds - made.size()) * each;
    for (const auto& [walls, count] : made) sum += static_cast<double>((count - each) * (count - each)) / each;
    return sum;
}

TEST_CASE("every algorithm makes perfect mazes of every shape") {
    for (const std::string& algorithm : algorithm_names()) {
        for (const std::uint32_t height : {1, 2, 3, 8, 41}) {
            for (const std::uint32_t width : {1, 2, 3, 9, 40}) {
                for (std::uint64_t seed = 0; seed < 5; ++seed) {
                    CAPTURE(algorithm, height, width, seed);
                    const Maze maze = survey(generate({algorithm, height, width, seed}));
                    REQUIRE(maze.shape.cells == height * width);
                    REQUIRE(maze.shape.components == 1);
                    REQUIRE(maze.shape.loops == 0);
                    REQUIRE(unpack_walls(height, width, pack_walls(maze.grid)) == maze.grid);
                }
            }
        }
    }
    CHECK(generate({"snake", 5, 4}) == snake(5, 4));
}

TEST_CASE("a seed means the same maze everywhere") {
    const std::map<std::string, std::string> pinned{
        {"backtracker", "4fb6e30be39d5873a8e4b19613cde5e2"}, {"kruskal", "f0c48ff047729921e0632ad395ef0b4f"},
        {"prim", "3d9a69c582d30128c8d6d6ec1edd8a4d"},        {"wilson", "5196fa2bf9114917e023e19a448e22ab"},
        {"eller", "8084a81e29f4840b7d7aa353ac4299a4"},       {"snake", "0436dde47f874d4dfdd426541fd3401c"},
    };
    for (const std::string& algorithm : algorithm_names()) {
        CHECK(grid_hash(generate({algorithm, 20, 30, 7, 2.5})) == pinned.at(algorithm));
    }
    CHECK(batch_member({"prim", 2, 2, 7}, 1).seed == 2875738036014693257U);
}

// With 191 degrees of freedom, a fair algorithm passes 270 about once in 7,000 tries.
TEST_CASE("wilson makes every maze equally often, and the others do not") {
    CHECK(unevenness("wilson") < 270);
    CHECK(unevenness("kruskal") > 270);
    CHECK(unevenness("prim") > 270);
}

TEST_CASE("loops take an exact share of the walls that are left, and move no passage") {
    const Grid perfect = generate({"kruskal", 21, 11, 3});
    for (const double percent : {0.0, 0.5, 10.0, 99.5, 100.0}) {
        const Maze maze = survey(generate({"kruskal", 21, 11, 3, percent}));
        CHECK(maze.shape.loops == 2 * percent);
        for (CellId cell = 0; cell < perfect.area(); ++cell) {
            REQUIRE((perfect.exits()[cell] & ~maze.grid.exits()[cell]) == 0);
        }
    }
}

TEST_CASE("batches with neighbouring seeds share no seed") {
    std::set<std::uint64_t> seeds;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CHECK(batch_member({"prim", 2, 2, seed}, 0).seed == seed);
        for (int index = 0; index < 50; ++index) seeds.insert(batch_member({"prim", 2, 2, seed}, index).seed);
    }
    CHECK(seeds.size() == 1000);
}

TEST_CASE("a recipe that cannot be followed is refused") {
    const auto refusal = [](const Recipe& recipe) { return error_of([&] { generate(recipe); }); };
    CHECK_CONTAINS(refusal({"kruskall", 2, 2}), "did you mean 'kruskal'?");
    CHECK_CONTAINS(refusal({"recursive division", 2, 2}), "use backtracker, kruskal");
    CHECK_CONTAINS(refusal({"prim", 0, 2}), "has no cells");
    CHECK_CONTAINS(refusal({"prim", 1ULL << 32, 1ULL << 32}), "too large");
    CHECK_CONTAINS(refusal({"prim", 2, 2, 1, 101}), "from 0 to 100");
    CHECK_CONTAINS(refusal({"wilson", 2, 1'000'000}), "too slow");
    CHECK(refusal({"wilson", 1, 1'000'000}).empty());
}

}  // namespace
}  // namespace mazecat::test
