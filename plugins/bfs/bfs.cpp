// Breadth-first search from the start of each leg, which stops at the goal. Legs in a row with one start share a
// search.
#include <mazecat/sdk.hpp>

#include <array>
#include <vector>

#include "common/components.hpp"
#include "common/forecast.hpp"
#include "common/marks.hpp"

namespace mazecat::bfs {
namespace {

constexpr std::array<std::uint32_t, 4> exits{MAZECAT_NORTH, MAZECAT_EAST, MAZECAT_SOUTH, MAZECAT_WEST};

// A search that spreads from one cell, as far as it is asked to.
class Flood {
public:
    explicit Flood(const sdk::Maze& maze) : maze_(maze), steps_(sdk::area(maze)), queue_(maze.cells + 1) {}

    void start_at(std::uint32_t cell) {
        steps_.forget(tail_ == 0 ? 0 : steps_[queue_[tail_ - 1]]);
        steps_.set(cell, 0);
        queue_[0] = cell;
        head_ = 0;
        tail_ = 1;
    }

    // Returns how many more cells were expanded. The goal is in the component of the start.
    std::size_t spread_to(std::uint32_t goal, const sdk::Call& call) {
        const std::size_t before = head_;
        while (steps_[goal] >= Marks::far) {
            expand(queue_[head_++]);
            if (++work_ % common::poll_interval == 0) call.poll();
        }
        return head_ - before;
    }

    std::uint32_t steps_to(std::uint32_t reached) const { return steps_[reached]; }

    // A neighbour one step nearer to the start; for the start, itself.
    std::uint32_t step_back(std::uint32_t reached) const {
        for (const std::uint32_t exit : exits) {
            const std::uint32_t beyond = sdk::neighbour(maze_, reached, maze_.exits[reached] & exit);
            if (steps_[beyond] < steps_[reached]) return beyond;
        }
        return reached;
    }

private:
    using Marks = common::Marks<std::uint32_t>;

    // No branches, since walls are unpredictable: a wall leads back to the cell itself.
    void expand(std::uint32_t cell) {
        const std::uint32_t open = maze_.exits[cell], onward = steps_[cell] + 1;
        for (const std::uint32_t exit : exits) {
            const std::uint32_t beyond = sdk::neighbour(maze_, cell, open & exit);
            const std::uint32_t known = steps_[beyond];
            steps_.set(beyond, std::min(known, onward));
            queue_[tail_] = beyond;
            tail_ += known > onward ? 1 : 0;
        }
    }

    const sdk::Maze& maze_;
    Marks steps_;
    common::RawArray<std::uint32_t> queue_;
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
    std::size_t work_ = 0;
};

class BreadthFirst {
public:
    static constexpr sdk::About about{.name = "bfs",
                                      .version = "1.0",
                                      .description = "Breadth-first search",
                                      .abilities = MAZECAT_HANDLES_COMPONENTS | MAZECAT_HANDLES_LOOPS};

    BreadthFirst(const sdk::Setup& setup, const sdk::Call& call) : maze_(setup.maze()), components_(maze_, call) {}

    std::uint64_t bytes() const { return components_.bytes(); }

    static sdk::Cost estimate(const sdk::Setup& setup, std::span<const sdk::Leg> sample) {
        const sdk::Maze& maze = setup.maze();
        return {.prepare_ns = 200 + 0.3 * sdk::area(maze) + common::Components::prepare_ns(maze),
                .leg_ns = 20 + 8 * common::cells_within_reach(maze, sample)};
    }

    class Query {
    public:
        explicit Query(const BreadthFirst& index) : components_(index.components_), flood_(index.maze_) {}

        void lengths(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers, const sdk::Call& call) {
            std::uint64_t expanded = 0;
            common::for_each_polling(legs.size(), call, [&](std::size_t at) {
                const sdk::Leg leg = legs[at];
                if (at == 0 || leg.from != legs[at - 1].from) flood_.start_at(leg.from);
                answers[at] = sdk::unreachable;
                if (!components_.joins(leg)) return;
                expanded += flood_.spread_to(leg.to, call);
                answers[at] = {flood_.steps_to(leg.to), 0};
            });
            call.count("expanded", expanded);
        }

        // Searches from the goal, so that the way back runs forwards.
        void path(sdk::Leg leg, const sdk::Call& call) {
            if (!components_.joins(leg)) return;
            flood_.start_at(leg.to);
            flood_.spread_to(leg.from, call);
            std::vector<std::uint32_t> cells{leg.from};
            common::for_each_polling(flood_.steps_to(leg.from), call,
                                     [&](std::size_t) { cells.push_back(flood_.step_back(cells.back())); });
            call.add_cells(cells);
        }

    private:
        const common::Components& components_;
        Flood flood_;
    };

private:
    const sdk::Maze& maze_;
    common::Components components_;
};

}  // namespace
}  // namespace mazecat::bfs

MAZECAT_EXPORT(mazecat::bfs::BreadthFirst)
