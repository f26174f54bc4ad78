#include "conformance/shapes.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "maze/maze.hpp"

namespace mazecat::conformance {

Grid open_room(std::uint32_t height, std::uint32_t width) {
    Grid grid(height, width);
    std::fill(grid.draft().begin(), grid.draft().end(), open_cell | east | south);
    grid.complete_passages();
    return grid;
}

std::vector<Grid> wall_layouts(std::uint32_t height, std::uint32_t width) {
    const Grid room = open_room(height, width);
    std::vector<Grid> layouts{Grid(height, width)};
    for (CellId cell = 0; cell < room.area(); ++cell) layouts.front().open(cell);
    for (CellId cell = 0; cell < room.area(); ++cell) {
        for (const std::uint8_t direction : {east, south}) {
            if (!room.has_passage(cell, direction)) continue;
            for (Grid layout : std::vector(layouts)) {
                layout.carve(cell, direction);
                layouts.push_back(std::move(layout));
            }
        }
    }
    return layouts;
}

Grid balanced_tree(std::uint32_t side) {
    side = std::bit_ceil(side + 1) - 1;
    Grid grid(side, side);
    std::vector<CellId> tips{grid.area() / 2};
    const auto branch = [&](std::uint8_t one_way, std::uint32_t length) {
        for (const CellId fork : std::exchange(tips, {})) {
            for (const std::uint8_t direction : {one_way, opposite(one_way)}) {
                CellId tip = fork;
                for (std::uint32_t step = 0; step < length; ++step, tip = grid.neighbour(tip, direction)) {
                    grid.carve(tip, direction);
                }
                tips.push_back(tip);
            }
        }
    };
    for (std::uint32_t length = (side + 1) / 4; length > 0; length /= 2) {
        branch(east, length);
        branch(south, length);
    }
    return grid;
}

Grid eroded(Grid grid, std::uint32_t percent, Random& random) {
    for (std::uint8_t& exits : grid.draft()) {
        if (random.below(100) < percent) exits = 0;
    }
    grid.complete_passages();
    return grid;
}

// In preorder, each component is one stretch that starts at its root.
Grid largest_piece(const Grid& grid) {
    const Forest forest = survey(grid).forest;
    std::span<const CellId> largest;
    for (auto root = forest.order.begin(); root != forest.order.end();) {
        const auto next = std::find_if(root + 1, forest.order.end(), [&](CellId at) { return forest.depth[at] == 0; });
        if (next - root > std::ssize(largest)) largest = {root, next};
        root = next;
    }
    Grid piece(grid.height(), grid.width());
    for (const CellId cell : largest) piece.draft()[cell] = grid.exits()[cell];
    return piece;
}

}  // namespace mazecat::conformance
