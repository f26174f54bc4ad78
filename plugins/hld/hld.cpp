// Heavy-light decomposition. A cell continues the chain of its parent if it holds at least half of the parent's
// subtree, so a climb to the root changes chains at most log2(cells) times.
//
// Chains are numbered from the largest subtree down. That keeps the busy ones together in the cache, and makes the end
// on the later chain the one to climb. Linear to build; 8 bytes a cell and 8 a chain.
#include <mazecat/sdk.hpp>

#include <array>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

#include "common/tree_path.hpp"

namespace mazecat::hld {
namespace {

// A chain and a depth on it, in one word that orders by chain first.
using Spot = std::uint64_t;

constexpr Spot spot_at(std::uint32_t chain, std::uint32_t depth) {
    return Spot{chain} << 32 | depth;
}
constexpr std::uint32_t chain_of(Spot spot) {
    return spot >> 32;
}
constexpr std::uint32_t depth_of(Spot spot) {
    return static_cast<std::uint32_t>(spot);
}

// Chain 0 has no cells and lies above every root. Ends that meet there are in different trees.
constexpr Spot above_roots = spot_at(0, 0);

// A chain's class is this function of the cells under its head. Its parent chain has twice as many, so a lower class.
std::uint32_t size_class(std::uint32_t cells) {
    return std::countl_zero(cells);
}
using ByClass = std::array<std::uint32_t, 33>;

class HeavyLight {
public:
    static constexpr sdk::About about{.name = "hld",
                                      .version = "1.0",
                                      .description = "Heavy-light decomposition",
                                      .abilities = MAZECAT_HANDLES_COMPONENTS};

    HeavyLight(const sdk::Setup& setup, const sdk::Call& call)
        : maze_(setup.maze()), spots_(sdk::area(maze_)) {
        lay_chains(subtree_sizes(call), call);
    }

    std::uint64_t bytes() const { return spots_.bytes() + above_.bytes(); }

    static sdk::Cost estimate(const sdk::Setup& setup, std::span<const sdk::Leg> /*sample*/) {
        return {.prepare_ns = 300 + 10.0 * setup.maze().cells, .leg_ns = 25};
    }

    class Query {
    public:
        explicit Query(const HeavyLight& index) : index_(index) {}

        void lengths(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers, const sdk::Call& call) {
            common::in_batches(batch_size, legs, answers, call, [&](auto batch, auto steps) { answer(batch, steps); });
        }

        void path(sdk::Leg leg, const sdk::Call& call) { common::add_tree_path(*this, index_.maze_, leg, call); }

    private:
        static constexpr std::size_t batch_size = 256;

        // All unfinished legs climb one chain in each round: their reads overlap, and no branch depends on the maze.
        void answer(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers) {
            std::size_t count = 0;
            common::with_records(index_.spots_, legs, [&](std::size_t leg, Spot a, Spot b) {
                answers[leg].straight = depth_of(a) + depth_of(b);
                count += place(leg, a, b, count);
            });
            const Spot* const above = index_.above_.data();
            while (count != 0) {
                for (const std::uint32_t leg : std::span(unfinished_.data(), std::exchange(count, 0))) {
                    count += place(leg, upper_[leg], above[lower_chain_[leg]], count);
                }
            }
            for (std::size_t leg = 0; leg < legs.size(); ++leg) {
                const sdk::Steps steps{answers[leg].straight - 2 * depth_of(upper_[leg]), 0};
                answers[leg] = upper_[leg] == above_roots ? sdk::unreachable : steps;
            }
        }

        // Notes where the ends of a leg are, and lists it at `slot`. Returns 1 if they are on different chains.
        std::size_t place(std::size_t leg, Spot a, Spot b, std::size_t slot) {
            const Spot upper = std::min(a, b);
            const std::uint32_t lower_chain = chain_of(a ^ b ^ upper);
            __builtin_prefetch(&index_.above_[lower_chain]);
            upper_[leg] = upper;
            lower_chain_[leg] = lower_chain;
            unfinished_[slot] = static_cast<std::uint32_t>(leg);
            return chain_of(upper) != lower_chain ? 1 : 0;
        }

        const HeavyLight& index_;
        std::array<Spot, batch_size> upper_;  // in the end, the lowest common ancestor
        std::array<std::uint32_t, batch_size> lower_chain_;
        std::array<std::uint32_t, batch_size> unfinished_;
    };

private:
    std::vector<std::uint32_t> subtree_sizes(const sdk::Call& call) const {
        std::vector<std::uint32_t> sizes(sdk::area(maze_));
        common::for_each_polling(maze_.cells, call, [&](std::size_t done) {
            const std::uint32_t cell = maze_.order[maze_.cells - 1 - done];
            const std::uint32_t size = ++sizes[cell];
            if (maze_.parent[cell] != 0) sizes[sdk::parent_of(maze_, cell)] += size;
        });
        return sizes;
    }

    void lay_chains(const std::vector<std::uint32_t>& sizes, const sdk::Call& call) {
        const auto heads_chain = [&](std::uint32_t cell) {
            return maze_.parent[cell] == 0 || 2 * sizes[cell] < sizes[sdk::parent_of(maze_, cell)];
        };
        ByClass next_chain{};
        common::for_each_polling(maze_.cells, call, [&](std::size_t rank) {
            const std::uint32_t cell = maze_.order[rank];
            next_chain[size_class(sizes[cell])] += heads_chain(cell) ? 1 : 0;
        });
        std::exclusive_scan(next_chain.begin(), next_chain.end(), next_chain.begin(), 1U);
        above_ = common::RawArray<Spot>(next_chain.back());
        common::for_each_polling(maze_.cells, call, [&](std::size_t rank) {
            const std::uint32_t cell = maze_.order[rank];
            const Spot parent = maze_.parent[cell] == 0 ? above_roots : spots_[sdk::parent_of(maze_, cell)];
            std::uint32_t chain = chain_of(parent);
            if (heads_chain(cell)) {
                chain = next_chain[size_class(sizes[cell])]++;
                above_[chain] = parent;
            }
            spots_[cell] = spot_at(chain, maze_.depth[cell]);
        });
    }

    const sdk::Maze& maze_;
    common::RawArray<Spot> spots_;  // by cell
    common::RawArray<Spot> above_;  // by chain: the parent of its head
};

}  // namespace
}  // namespace mazecat::hld

MAZECAT_EXPORT(mazecat::hld::HeavyLight)
