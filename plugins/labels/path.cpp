#include "path.hpp"

#include <stdexcept>

#include "common/moves.hpp"

namespace mazecat::labels {
namespace {

class Walker {
public:
    Walker(const sdk::Maze& maze, Oracle& oracle, sdk::Leg leg, const sdk::Call& call)
        : maze_(maze), oracle_(oracle), call_(call), goal_(leg.to), cell_(leg.from), left_(length_from(cell_)) {}

    bool can_arrive() const { return left_.straight != MAZECAT_UNREACHABLE; }

    // Returns the cell that it reaches.
    std::uint32_t step() {
        bool moved = false;
        const auto try_move = [&](std::uint32_t next, sdk::Steps cost) {
            if (moved || next == previous_) return;
            const sdk::Steps rest = length_from(next);
            moved = rest.straight + cost.straight == left_.straight && rest.diagonal + cost.diagonal == left_.diagonal;
            if (!moved) return;
            previous_ = std::exchange(cell_, next);
            left_ = rest;
        };
        const std::uint32_t here = cell_;
        common::for_each_diagonal(maze_, here, [&](std::uint32_t next) { try_move(next, {0, 1}); });
        for (const std::uint32_t exit : common::directions) {
            if ((maze_.exits[here] & exit) != 0) try_move(sdk::neighbour(maze_, here, exit), {1, 0});
        }
        if (!moved) throw std::logic_error("the index contradicts the maze");
        return cell_;
    }

private:
    sdk::Steps length_from(std::uint32_t cell) {
        const sdk::Leg leg{cell, goal_};
        sdk::Steps length{};
        oracle_.lengths({&leg, 1}, {&length, 1}, call_);
        return length;
    }

    const sdk::Maze& maze_;
    Oracle& oracle_;
    sdk::Call call_;
    std::uint32_t goal_, cell_, previous_ = none;
    sdk::Steps left_;
};

}  // namespace

void trace_path(const sdk::Maze& maze, Oracle& oracle, sdk::Leg leg, const sdk::Call& call) {
    Walker walker(maze, oracle, leg, call);
    if (!walker.can_arrive()) return;
    std::vector<std::uint32_t> cells{leg.from};
    while (cells.back() != leg.to) cells.push_back(walker.step());
    call.add_cells(cells);
}

}  // namespace mazecat::labels
