#include "maze/forest.hpp"

#include <algorithm>
#include <memory>

namespace mazecat {
namespace {

// A cell, its depth and the exits not yet taken from it, in one word so that one conditional move resumes it.
constexpr std::uint64_t fork_at(CellId cell, std::uint32_t depth, std::uint32_t exits) {
    return std::uint64_t{cell} << 32 | std::uint64_t{depth} << 4 | exits;
}

// What a walk does at a cell, for each set of exits that it has yet to take there. It takes the lowest.
struct Turns {
    std::array<std::uint64_t, 16> step{};  // added to a fork, gives that child with no exits
    std::array<std::uint8_t, 16> back{};   // from the child to this cell
    std::array<std::uint8_t, 16> ahead{};  // the child's other directions

    explicit Turns(const Grid& grid) {
        for (std::uint32_t exits = 1; exits < 16; ++exits) {
            const auto taken = static_cast<std::uint8_t>(exits & -exits);
            step[exits] = fork_at(grid.neighbour(0, taken), 1, 0) - exits;
            back[exits] = opposite(taken);
            ahead[exits] = any_exit ^ opposite(taken);
        }
    }
};

// Fills in the forest by walking `passages` depth first. It checks for no visited cells: a loop makes the walk
// endless, which shows as running out of room in the order, and then it returns false.
bool walk_trees(const Grid& grid, const std::uint8_t* passages, Forest& forest) {
    const Turns turns(grid);
    const CellId two_rows = 2 * grid.width(), last_cell = grid.area() - 1;
    std::uint8_t* const parents = forest.parent.data();
    std::uint32_t* const depths = forest.depth.data();
    CellId* next = forest.order.data();
    const CellId* const end = next + forest.order.size();
    // Left untouched, so that only the part in use takes memory. The bottom entry has no exits, and ends a tree.
    const auto forks = std::make_unique_for_overwrite<std::uint64_t[]>(forest.order.size() + 2);
    forks[0] = 0;

    forest.roots = 0;
    for (CellId root = 0; next != end; ++root) {
        if (!grid.is_open(root) || parents[root] != 0) continue;
        ++forest.roots;
        *next++ = root;
        std::uint64_t* top = forks.get();
        // No branch in here depends on the maze: they would be mispredicted at every other cell.
        for (std::uint64_t at = fork_at(root, 0, passages[root] & any_exit); (at & any_exit) != 0;) {
            if (next == end) return false;
            const std::uint32_t exits = at & any_exit;
            top[1] = at & (at - 1);
            top += (exits & (exits - 1)) != 0 ? 1 : 0;
            const std::uint64_t last_fork = *top, child = at + turns.step[exits];

            const auto cell = static_cast<CellId>(child >> 32);
            const std::uint32_t onward = passages[cell] & turns.ahead[exits];
            for (const CellId soon : {std::min(cell - two_rows, last_cell), std::min(cell + two_rows, last_cell)}) {
                __builtin_prefetch(passages + soon);
                __builtin_prefetch(depths + soon);
            }
            parents[cell] = turns.back[exits];
            depths[cell] = static_cast<std::uint32_t>(child) >> 4;
            *next++ = cell;

            // The even odds ask for a conditional move.
            at = __builtin_expect_with_probability(onward, 0, 0.5) == 0 ? last_fork : child | onward;
            top -= (onward - 1) >> 31;  // at a dead end
        }
    }
    return true;
}

// The passages of a breadth-first forest, from parents to children. `queue` has room for the open cells.
std::vector<std::uint8_t> breadth_first_passages(const Grid& grid, std::span<CellId> queue) {
    std::vector<std::uint8_t> kept(grid.area());  // open_cell marks the cells already seen
    for (CellId root = 0; root < grid.area(); ++root) {
        if (!grid.is_open(root) || kept[root] != 0) continue;
        kept[root] = open_cell;
        queue[0] = root;
        for (std::size_t head = 0, tail = 1; head < tail; ++head) {
            const CellId cell = queue[head];
            for (const std::uint8_t direction : directions) {
                const CellId beyond = grid.neighbour(cell, grid.exits()[cell] & direction);
                if (kept[beyond] != 0) continue;
                kept[beyond] = open_cell;
                kept[cell] |= direction;
                queue[tail++] = beyond;
            }
        }
    }
    return kept;
}

}  // namespace

Forest span_forest(const Grid& grid, std::uint32_t cells, std::uint32_t passages) {
    Forest forest{std::vector<std::uint8_t>(grid.area()), std::vector<std::uint32_t>(grid.area()),
                  std::vector<CellId>(cells)};
    const bool may_be_loopless = passages < cells;
    if (may_be_loopless && walk_trees(grid, grid.exits().data(), forest)) return forest;

    forest.parent.assign(grid.area(), 0);
    forest.depth.assign(grid.area(), 0);
    walk_trees(grid, breadth_first_passages(grid, forest.order).data(), forest);
    return forest;
}

}  // namespace mazecat
