#pragma once

#include "common/arrays.hpp"

namespace mazecat::common {

// Which cells can reach each other, so that no search floods a component to learn that its goal lies elsewhere.
// Free on a maze that is in one piece.
class Components {
public:
    Components(const sdk::Maze& maze, const sdk::Call& call) : root_(maze.components > 1 ? sdk::area(maze) : 0) {
        if (root_.size() == 0) return;
        std::uint32_t root = 0;
        for_each_polling(maze.cells, call, [&](std::size_t rank) {
            const std::uint32_t cell = maze.order[rank];
            if (maze.parent[cell] == 0) root = cell;
            root_[cell] = root;
        });
    }

    bool joins(sdk::Leg leg) const { return root_.size() == 0 || root_[leg.from] == root_[leg.to]; }
    std::uint64_t bytes() const { return root_.bytes(); }

    static double prepare_ns(const sdk::Maze& maze) { return maze.components > 1 ? 1.5 * maze.cells : 0; }

private:
    RawArray<std::uint32_t> root_;  // by cell
};

}  // namespace mazecat::common
