#include <algorithm>

#include "maze/maze.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/oracle.hpp"

namespace mazecat::test {
namespace {

// Whether the order is a preorder of true breadth-first trees, each rooted at its first cell.
bool is_sound(const Maze& maze) {
    const auto& [grid, forest, shape] = maze;
    std::vector<Steps> from_root;
    std::vector<CellId> ancestors;
    std::vector<bool> listed(grid.area());
    std::uint32_t roots = 0;
    for (const CellId cell : forest.order) {
        const std::uint32_t depth = forest.depth[cell];
        if (listed[cell] || !grid.is_open(cell) || depth > ancestors.size()) return false;
        listed[cell] = true;
        ancestors.resize(depth);
        if (depth == 0) {
            ++roots;
            from_root = true_distances(grid, cell);
            if (forest.parent[cell] != 0) return false;
        } else if (!grid.has_passage(cell, forest.parent[cell]) || cell < ancestors[0] ||
                   grid.neighbour(cell, forest.parent[cell]) != ancestors.back()) {
            return false;
        }
        if (from_root[cell].straight != depth) return false;
        ancestors.push_back(cell);
    }
    const auto blocked = std::count(grid.exits().begin(), grid.exits().end(), 0);
    return roots == shape.components && forest.order.size() + blocked == grid.area();
}

TEST_CASE("every 3x3 maze gets a sound forest, and its diameter if it has no loop") {
    for_each_wall_layout(3, 3, [](const Grid& grid) {
        const Maze maze = survey(grid);
        REQUIRE(is_sound(maze));
        REQUIRE(forest_diameter(maze) ==
                (maze.shape.loops == 0 ? std::optional(true_diameter(grid).value().straight) : std::nullopt));
    });
}

TEST_CASE("random mazes get sound forests") {
    Random random(1);
    for (std::uint32_t round = 0; round < 100; ++round) {
        const std::uint32_t height = 1 + random.below(20), width = 1 + random.below(20);
        REQUIRE(is_sound(survey(random_walls(height, width, round, random))));
        REQUIRE(is_sound(survey(random_blocks(height, width, round, random))));
        const Maze forest = survey(damaged(random_tree(height, width, round % 2 == 0, random), round % 10, random));
        REQUIRE(is_sound(forest));
        REQUIRE(forest_diameter(forest) == true_diameter(forest.grid).value_or(Steps{0, 0}).straight);
    }
}

TEST_CASE("a shape counts cells, components, loops, dead ends and junctions") {
    const Maze maze = survey(from_blocks({"...#.", "..###", "###.."}));
    CHECK(maze.shape == Shape{.cells = 8, .components = 3, .loops = 1, .dead_ends = 3, .junctions = 1});
    CHECK(survey(from_blocks({"#"})).shape == Shape{});
}

TEST_CASE("a million-cell corridor needs no deep stack") {
    const Maze maze = survey(snake(1000, 1000));
    CHECK(maze.forest.depth[999'000] == 999'999);
    CHECK(forest_diameter(maze) == 999'999U);
}

}  // namespace
}  // namespace mazecat::test
