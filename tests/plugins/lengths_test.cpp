// Every built plugin, on every maze that it says it supports, against the oracle.
#include <filesystem>

#include "host/index.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/oracle.hpp"

namespace mazecat::test {
namespace {

const std::vector<Plugin>& built_plugins() {
    static const std::vector<Plugin> plugins = [] {
        std::vector<Plugin> found;
        for (const auto& file : std::filesystem::directory_iterator(MAZECAT_BUILD_DIR "/lib/mazecat")) {
            found.emplace_back(file.path().string());
        }
        return found;
    }();
    REQUIRE_FALSE(plugins.empty());
    return plugins;
}

// Checks all the lengths, and the paths of about `paths` legs.
void check_solvers(Grid grid, const std::vector<Leg>& legs, std::size_t paths) {
    const Maze maze = survey(std::move(grid));
    const std::vector<Steps> truth = true_lengths(maze.grid, legs);
    for (const Plugin& plugin : built_plugins()) {
        if (!why_unsupported(plugin.info(), maze).empty()) continue;
        INFO(plugin.info().name << " on " << maze.grid.height() << "x" << maze.grid.width());
        const Index index(plugin, maze, {.expected_legs = legs.size()});
        Query query(index);
        REQUIRE(query.lengths(legs) == truth);
        for (std::size_t leg = 0; leg < legs.size(); leg += legs.size() / paths + 1) {
            const std::vector<CellId> path = query.path(legs[leg]);
            REQUIRE(walk(maze.grid, path) == truth[leg]);
            if (!path.empty()) REQUIRE(Leg{path.front(), path.back()} == legs[leg]);
        }
    }
}

// A few starts with many goals each, which keeps the oracle quick.
std::vector<Leg> some_legs(const Grid& grid, Random& random) {
    std::vector<Leg> legs;
    for (int start = 0; start < 6 && survey(grid).shape.cells != 0; ++start) {
        const Route fan = random_route("", RouteKind::nearest, grid, 1 + random.below(60), random.next());
        legs.insert(legs.end(), fan.legs.begin(), fan.legs.end());
    }
    return legs;
}

TEST_CASE("solvers are right on every tiny maze") {
    for (const Cell size : {Cell{1, 1}, Cell{1, 5}, Cell{5, 1}, Cell{2, 4}, Cell{3, 3}}) {
        for_each_wall_layout(static_cast<std::uint32_t>(size.row), static_cast<std::uint32_t>(size.col), [](Grid grid) {
            for (const std::uint32_t moves : {4, 8}) {
                grid.set_moves(moves);
                check_solvers(grid, all_legs(grid), 8);
            }
        });
    }
}

TEST_CASE("solvers are right on random trees and forests") {
    for (std::uint32_t seed = 0; seed < 120; ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        const Grid tree = random_tree(1 + random.below(70), 1 + random.below(70), seed % 2 == 0, random);
        const Grid grid = damaged(tree, seed % 3 * 2, random);
        check_solvers(grid, some_legs(grid, random), 10);
    }
}

TEST_CASE("solvers are right on random mazes with loops") {
    for (std::uint32_t seed = 0; seed < 120; ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        const std::uint32_t height = 1 + random.below(40), width = 1 + random.below(40);
        for (Grid grid :
             {braided(random_tree(height, width, seed % 4 < 2, random), 1 + seed % 20, random),
              random_walls(height, width, 40 + seed / 2, random), random_blocks(height, width, seed / 3, random)}) {
            grid.set_moves(seed % 2 == 0 ? 4 : 8);
            check_solvers(grid, some_legs(grid, random), 10);
        }
    }
}

TEST_CASE("solvers are right on a million-cell corridor") {
    const std::vector<Leg> legs{{0, 999'000}, {0, 0}, {0, 500'500}, {999'000, 1}, {999'000, 999'001}};
    check_solvers(snake(1000, 1000), legs, 2);
    check_solvers(snake(1, 1'000'000), legs, 2);
}

}  // namespace
}  // namespace mazecat::test
