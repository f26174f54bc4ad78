// A* search, with the octile or the Manhattan heuristic. Both are consistent and costs are exact, so no cell is
// expanded twice and every length is the shortest.
#include <mazecat/sdk.hpp>

#include <bit>
#include <vector>

#include "common/components.hpp"
#include "common/forecast.hpp"
#include "common/marks.hpp"
#include "open_list.hpp"

namespace mazecat::astar {
namespace {

bool has_diagonals(const sdk::Maze& maze) {
    return maze.moves == 8 && maze.loops != 0;
}

// The grid as a graph.
class Graph {
public:
    Graph(const sdk::Maze& maze, const sdk::Call& call) : width_(maze.width), legal_(sdk::area(maze)) {
        for (std::size_t move = 0; move < moves.size(); ++move) {
            strides_[move] = moves[move].rows * width_ + moves[move].columns;
        }
        const bool diagonals = has_diagonals(maze);
        common::for_each_polling(legal_.size(), call, [&](std::size_t cell) {
            std::uint32_t legal = maze.exits[cell] & 15;
            for (std::uint32_t side = 0; diagonals && side < 4; ++side) {
                if (sdk::has_diagonal(maze, cell, 1U << side, 1U << (side + 1) % 4)) legal |= 16U << side;
            }
            legal_[cell] = static_cast<std::uint8_t>(legal);
        });
    }

    // Calls visit(move, the cell that it leads to) for each legal move.
    template <class Visit>
    void for_each_move(std::uint32_t cell, Visit visit) const {
        for (std::uint32_t legal = legal_[cell]; legal != 0; legal &= legal - 1) {
            const std::size_t move = std::countr_zero(legal);
            visit(move, cell + strides_[move]);
        }
    }

    Offset offset(std::uint32_t from, std::uint32_t to) const {
        return {static_cast<std::int32_t>(to / width_ - from / width_),
                static_cast<std::int32_t>(to % width_ - from % width_)};
    }

    std::uint64_t bytes() const { return legal_.bytes(); }

private:
    std::uint32_t width_;
    std::array<std::uint32_t, moves.size()> strides_{};
    common::RawArray<std::uint8_t> legal_;  // by cell: a bit for each move
};

class AStar {
public:
    static constexpr sdk::About about{
        .name = "astar",
        .version = "1.0",
        .description = "A* search with exact costs",
        .abilities = MAZECAT_HANDLES_COMPONENTS | MAZECAT_HANDLES_LOOPS | MAZECAT_HANDLES_DIAGONALS};

    AStar(const sdk::Setup& setup, const sdk::Call& call)
        : maze_(setup.maze()), graph_(maze_, call), components_(maze_, call) {}

    std::uint64_t bytes() const { return graph_.bytes() + components_.bytes(); }

    static sdk::Cost estimate(const sdk::Setup& setup, std::span<const sdk::Leg> sample) {
        const sdk::Maze& maze = setup.maze();
        return {.prepare_ns = 500 + 2.0 * sdk::area(maze) + common::Components::prepare_ns(maze),
                .leg_ns = 50 + 20 * common::cells_within_reach(maze, sample)};
    }

    class Query {
    public:
        explicit Query(const AStar& index)
            : graph_(index.graph_),
              components_(index.components_),
              heuristic_(has_diagonals(index.maze_) ? octile : manhattan),
              promises_(sdk::area(index.maze_)) {}

        void lengths(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers, const sdk::Call& call) {
            const std::uint64_t before = expanded_;
            common::for_each_polling(legs.size(), call, [&](std::size_t leg) {
                answers[leg] = components_.joins(legs[leg]) ? steps_of(search(legs[leg], call)) : sdk::unreachable;
            });
            call.count("expanded", expanded_ - before);
        }

        // Searches from the goal, so that the way back runs forwards.
        void path(sdk::Leg leg, const sdk::Call& call) {
            if (!components_.joins(leg)) return;
            const sdk::Steps steps = steps_of(search({leg.to, leg.from}, call));
            std::vector<std::uint32_t> cells{leg.from};
            common::for_each_polling(steps.straight + steps.diagonal, call,
                                     [&](std::size_t) { cells.push_back(step_back(cells.back(), leg.from)); });
            call.add_cells(cells);
        }

    private:
        // Both ends are in one component.
        Cost search(sdk::Leg leg, const sdk::Call& call) {
            promises_.forget(open_.least() + detours.back());
            open_.reset(leg.from, heuristic_.bound(graph_.offset(leg.from, leg.to)));
            promises_.set(leg.from, open_.least());
            for (std::uint32_t cell = open_.pop(); cell != leg.to; cell = open_.pop()) {
                if (promises_[cell] != open_.least()) continue;  // It was reached again by a shorter way.
                expand(cell, leg.to);
                if (++expanded_ % common::poll_interval == 0) call.poll();
            }
            return open_.least();
        }

        void expand(std::uint32_t cell, std::uint32_t goal) {
            const Heuristic::Detours& kinds = heuristic_.detours_at(graph_.offset(cell, goal));
            graph_.for_each_move(cell, [&](std::size_t move, std::uint32_t beyond) {
                const Cost promise = open_.least() + detours[kinds[move]];
                if (promise >= promises_[beyond]) return;
                promises_.set(beyond, promise);
                open_.push(beyond, kinds[move]);
            });
        }

        // The cell before `cell` on a shortest path of the last search.
        std::uint32_t step_back(std::uint32_t cell, std::uint32_t goal) const {
            const auto cost_to = [&](std::uint32_t at) {
                return promises_[at] - heuristic_.bound(graph_.offset(at, goal));
            };
            std::uint32_t previous = cell;
            graph_.for_each_move(cell, [&](std::size_t move, std::uint32_t beyond) {
                const bool reached = promises_[beyond] < Marks::far;
                if (reached && cost_to(beyond) + cost_of(move) == cost_to(cell)) previous = beyond;
            });
            return previous;
        }

        using Marks = common::Marks<Cost>;

        const Graph& graph_;
        const common::Components& components_;
        const Heuristic& heuristic_;
        Marks promises_;
        OpenList open_;
        std::uint64_t expanded_ = 0;
    };

private:
    const sdk::Maze& maze_;
    Graph graph_;
    common::Components components_;
};

}  // namespace
}  // namespace mazecat::astar

MAZECAT_EXPORT(mazecat::astar::AStar)
