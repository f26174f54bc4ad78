// A mazecat solver to start from: one breadth-first search for each leg.
// <mazecat/sdk.hpp> lists what else a solver may do, and <mazecat/plugin.h> has the rules.
#include <mazecat/sdk.hpp>

#include <vector>

namespace {

namespace sdk = mazecat::sdk;

// The index: built once for a maze, never changed, and shared by all threads. Precompute here.
class Solver {
public:
    // mazecat hands over only the mazes that `abilities` allows.
    static constexpr sdk::About about{.name = "@NAME@",
                                      .version = "0.1",
                                      .description = "Breadth-first search",
                                      .abilities = MAZECAT_HANDLES_COMPONENTS | MAZECAT_HANDLES_LOOPS};

    Solver(const sdk::Setup& setup, const sdk::Call& /*call*/) : maze_(setup.maze()) {}

    class Query;

private:
    const sdk::Maze& maze_;
};

// The working memory of one thread.
class Solver::Query {
public:
    explicit Query(const Solver& solver) : maze_(solver.maze_), steps_(sdk::area(maze_), MAZECAT_UNREACHABLE) {}

    void lengths(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers, const sdk::Call& call) {
        std::uint64_t visited = 0;
        for (std::size_t leg = 0; leg < legs.size(); ++leg) {
            answers[leg] = {.straight = search(legs[leg], call), .diagonal = 0};
            visited += queue_.size();
        }
        call.count("visited", visited);  // It shows in the view `counters`.
    }

private:
    std::uint32_t search(sdk::Leg leg, const sdk::Call& call) {
        for (const std::uint32_t cell : queue_) steps_[cell] = MAZECAT_UNREACHABLE;
        queue_ = {leg.from};
        steps_[leg.from] = 0;
        for (std::size_t head = 0; head < queue_.size() && steps_[leg.to] == MAZECAT_UNREACHABLE; ++head) {
            if (head % 65536 == 0) call.poll();  // It throws if the work is cancelled.
            const std::uint32_t cell = queue_[head];
            for (const std::uint32_t exit : {MAZECAT_NORTH, MAZECAT_EAST, MAZECAT_SOUTH, MAZECAT_WEST}) {
                if ((maze_.exits[cell] & exit) == 0) continue;
                const std::uint32_t next = sdk::neighbour(maze_, cell, exit);
                if (steps_[next] != MAZECAT_UNREACHABLE) continue;
                queue_.push_back(next);
                steps_[next] = steps_[cell] + 1;
            }
        }
        return steps_[leg.to];
    }

    const sdk::Maze& maze_;
    std::vector<std::uint32_t> steps_;  // by cell, from the start of the last search
    std::vector<std::uint32_t> queue_;  // all the cells that it visited
};

}  // namespace

MAZECAT_EXPORT(Solver)
