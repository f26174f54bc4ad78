// The algorithms that grow one tree. A cell is open once it is part of the tree.
#include <algorithm>

#include "generate/algorithms.hpp"

namespace mazecat {
namespace {

// For each set of directions, its members in turn. Every size of set divides 12, so any column is a fair pick.
constexpr std::uint32_t pick_columns = 12;
constexpr auto picks = [] {
    std::array<std::array<std::uint8_t, pick_columns>, any_exit + 1> table{};
    for (std::uint32_t set = 1; set <= any_exit; ++set) {
        for (std::uint32_t column = 0, turn = 0; column < pick_columns; ++turn) {
            if ((set & directions[turn % 4]) != 0) table[set][column++] = directions[turn % 4];
        }
    }
    return table;
}();

std::uint8_t pick(std::uint32_t choices, Random& random) {
    return picks[choices][random.below(pick_columns)];
}

// Those of `sides` that lead to a cell of the tree. A missing side looks at the cell itself, which saves a branch.
inline std::uint32_t sides_to_tree(const Grid& grid, CellId cell, std::uint32_t sides) {
    std::uint32_t found = 0;
    for (const std::uint8_t direction : directions) {
        found |= direction * std::uint32_t{grid.is_open(grid.neighbour(cell, sides & direction))};
    }
    return found & sides;
}

}  // namespace

std::vector<std::uint8_t> inner_sides(const Grid& grid) {
    std::vector<std::uint8_t> sides(grid.area(), any_exit);
    for (CellId top = 0; top < grid.width(); ++top) {
        sides[top] &= ~north;
        sides[grid.area() - 1 - top] &= ~south;
    }
    for (CellId left = 0; left < grid.area(); left += grid.width()) {
        sides[left] &= ~west;
        sides[left + grid.width() - 1] &= ~east;
    }
    return sides;
}

void carve_backtracker(Grid& grid, Random& random) {
    const std::vector<std::uint8_t> sides = inner_sides(grid);
    // Only cells that had another way on are worth backing up to.
    std::vector<CellId> forks{random.below(grid.area())};
    while (!forks.empty()) {
        CellId cell = forks.back();
        forks.pop_back();
        while (const std::uint32_t ways = sides[cell] ^ sides_to_tree(grid, cell, sides[cell])) {
            const std::uint8_t direction = pick(ways, random);
            if (ways != direction) forks.push_back(cell);
            grid.carve(cell, direction);
            cell = grid.neighbour(cell, direction);
        }
    }
}

void carve_prim(Grid& grid, Random& random) {
    const std::vector<std::uint8_t> sides = inner_sides(grid);
    std::vector<bool> reached(grid.area());
    std::vector<CellId> frontier;
    CellId cell = random.below(grid.area());
    grid.open(cell);
    reached[cell] = true;
    while (true) {
        for (const std::uint8_t direction : directions) {
            const CellId next = grid.neighbour(cell, sides[cell] & direction);
            if (!reached[next]) frontier.push_back(next);
            reached[next] = true;
        }
        if (frontier.empty()) return;
        std::swap(frontier[random.below(static_cast<std::uint32_t>(frontier.size()))], frontier.back());
        cell = frontier.back();
        frontier.pop_back();
        grid.carve(cell, pick(sides_to_tree(grid, cell, sides[cell]), random));
    }
}

// Keeping only the last way out of each cell erases the loops. Any root gives the same odds; the centre is hit soonest.
void carve_wilson(Grid& grid, Random& random) {
    const std::vector<std::uint8_t> sides = inner_sides(grid);
    std::vector<std::uint8_t> last_way_out(grid.area());
    grid.open(grid.height() / 2 * grid.width() + grid.width() / 2);
    for (CellId start = 0; start < grid.area(); ++start) {
        CellId cell = start;
        while (!grid.is_open(cell)) {
            const std::uint8_t direction = directions[random.next() % directions.size()];
            if ((sides[cell] & direction) == 0) continue;
            last_way_out[cell] = direction;
            cell = grid.neighbour(cell, direction);
        }
        const CellId end = cell;
        for (cell = start; cell != end; cell = grid.neighbour(cell, last_way_out[cell])) {
            grid.carve(cell, last_way_out[cell]);
        }
    }
}

void carve_snake(Grid& grid, Random& /*random*/) {
    const std::span<std::uint8_t> cells = grid.draft();
    std::fill(cells.begin(), cells.end(), open_cell | east);
    for (std::uint32_t row = 0; row < grid.height(); ++row) {
        cells[row * grid.width() + (row % 2 == 0 ? grid.width() - 1 : 0)] |= south;
    }
    grid.complete_passages();
}

}  // namespace mazecat
