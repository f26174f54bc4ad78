// Binary lifting: a table of each cell's 1st, 2nd, 4th... ancestor.
//
// Cells go by their rank in preorder, so only the later end of a leg climbs: its highest ancestor that still comes
// after the other end is a child of their lowest common ancestor. Time and memory are cells * log2(depth).
#include <mazecat/sdk.hpp>

#include <array>
#include <bit>
#include <string>
#include <vector>

#include "common/tree_path.hpp"

namespace mazecat::lifting {
namespace {

// Ranks start at 1. Rank 0 lies above every root, and is its own parent.
using Rank = std::uint32_t;

struct Record {
    Rank rank;
    std::uint32_t depth;
};

// Choices without branches, which would be mispredicted half of the time.
constexpr std::uint32_t mask_if(bool condition) {
    return -static_cast<std::uint32_t>(condition);
}
constexpr std::uint32_t choose(std::uint32_t mask, std::uint32_t if_set, std::uint32_t if_clear) {
    return if_clear ^ ((if_set ^ if_clear) & mask);
}

// Enough for jumps that add up to the greatest of every `stride`th depth.
std::uint32_t levels_needed(const sdk::Maze& maze, std::uint32_t stride) {
    std::uint32_t bits = 1;
    for (std::uint32_t cell = 0, area = sdk::area(maze); cell < area; cell += stride) bits |= maze.depth[cell];
    return std::bit_width(bits);
}

std::uint64_t index_bytes(const sdk::Maze& maze, std::uint64_t levels) {
    return sdk::area(maze) * sizeof(Record) + levels * (maze.cells + 1) * sizeof(Rank);
}

// Returns `levels`, or declines.
std::uint32_t within_budget(const sdk::Setup& setup, std::uint32_t levels) {
    const std::uint64_t bytes = index_bytes(setup.maze(), levels);
    if (bytes <= setup.memory_budget()) return levels;
    throw sdk::Declined("its table of ancestors needs " + std::to_string(bytes) + " bytes, and the memory budget is " +
                        std::to_string(setup.memory_budget()));
}

class Lifting {
public:
    static constexpr sdk::About about{
        .name = "lifting", .version = "1.0", .description = "Binary lifting", .abilities = MAZECAT_HANDLES_COMPONENTS};

    Lifting(const sdk::Setup& setup, const sdk::Call& call)
        : maze_(setup.maze()),
          levels_(within_budget(setup, levels_needed(maze_, 1))),
          ranks_(maze_.cells + 1),
          records_(sdk::area(maze_)),
          ancestors_(levels_ * ranks_) {
        Rank* const parents = ancestors_.data();
        parents[0] = 0;
        common::for_each_polling(maze_.cells, call, [&](std::size_t place) {
            const std::uint32_t cell = maze_.order[place];
            records_[cell] = {static_cast<Rank>(place + 1), maze_.depth[cell]};
            parents[place + 1] = maze_.parent[cell] == 0 ? 0 : records_[sdk::parent_of(maze_, cell)].rank;
        });
        for (std::uint32_t level = 1; level < levels_; ++level) {
            const Rank* const half = jumps(level - 1);
            Rank* const whole = &ancestors_[level * ranks_];
            common::for_each_polling(ranks_, call, [&](std::size_t rank) { whole[rank] = half[half[rank]]; });
        }
    }

    std::uint64_t bytes() const { return index_bytes(maze_, levels_); }

    static sdk::Cost estimate(const sdk::Setup& setup, std::span<const sdk::Leg> /*sample*/) {
        const sdk::Maze& maze = setup.maze();
        const double levels = within_budget(setup, levels_needed(maze, sdk::area(maze) / 61 + 1));
        return {.prepare_ns = 300 + (3 + levels) * maze.cells, .leg_ns = 10 + 3 * levels};
    }

    class Query {
    public:
        explicit Query(const Lifting& index) : index_(index) {}

        void lengths(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers, const sdk::Call& call) {
            common::in_batches(batch_size, legs, answers, call, [&](auto batch, auto steps) { answer(batch, steps); });
        }

        void path(sdk::Leg leg, const sdk::Call& call) { common::add_tree_path(*this, index_.maze_, leg, call); }

    private:
        static constexpr std::size_t batch_size = 1 << 16;

        void answer(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers) {
            for (auto* column : {&at_, &depth_, &other_end_}) column->resize(legs.size());
            common::with_records(index_.records_, legs, [&](std::size_t leg, const Record& a, const Record& b) {
                const std::uint32_t a_climbs = mask_if(a.rank > b.rank);
                answers[leg] = {a.depth + b.depth, 0};
                at_[leg] = choose(a_climbs, a.rank, b.rank);
                depth_[leg] = choose(a_climbs, a.depth, b.depth);
                other_end_[leg] = choose(a_climbs, b.rank, a.rank);
            });
            for (std::uint32_t level = index_.levels_; level-- > 0;) jump_all(level);
            for (std::size_t leg = 0; leg < legs.size(); ++leg) {
                std::uint32_t& steps = answers[leg].straight;
                steps = depth_[leg] == 0 ? MAZECAT_UNREACHABLE : steps - 2 * (depth_[leg] - 1);
                if (at_[leg] == other_end_[leg]) steps = 0;
            }
        }

        // One level for the whole batch, which stays within one row of the table. The reads have a loop to themselves,
        // where many of them overlap.
        void jump_all(std::uint32_t level) {
            const Rank* const jumps = index_.jumps(level);
            std::array<Rank, 512> ancestors;
            for (std::size_t first = 0; first < at_.size(); first += ancestors.size()) {
                const std::size_t count = std::min(ancestors.size(), at_.size() - first);
                for (std::size_t leg = 0; leg < count; ++leg) ancestors[leg] = jumps[at_[first + leg]];
                for (std::size_t leg = first; leg < first + count; ++leg) {
                    const std::uint32_t taken = mask_if(ancestors[leg - first] > other_end_[leg]);
                    at_[leg] = choose(taken, ancestors[leg - first], at_[leg]);
                    depth_[leg] -= taken & 1U << level;
                }
            }
        }

        const Lifting& index_;
        // By leg: where its climbing end is, how deep that is, and the rank that it must stay after.
        std::vector<std::uint32_t> at_, depth_, other_end_;
    };

private:
    // By rank: the ancestor 2^level steps up.
    const Rank* jumps(std::uint32_t level) const { return &ancestors_[level * ranks_]; }

    const sdk::Maze& maze_;
    std::uint32_t levels_;
    std::size_t ranks_;
    common::RawArray<Record> records_;  // by cell
    common::RawArray<Rank> ancestors_;  // a row for each level
};

}  // namespace
}  // namespace mazecat::lifting

MAZECAT_EXPORT(mazecat::lifting::Lifting)
