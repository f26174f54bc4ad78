// The index: a forest cut into chains. A cell continues the chain of its parent if it holds at least half of the
// parent's subtree, so a climb to the root changes chains at most log2(cells) times.
#pragma once

#include <array>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

#include "common/arrays.hpp"
#include "common/simd.hpp"

namespace mazecat::hld {

struct Spot {
    std::uint32_t chain;
    std::uint32_t depth;
};

// This chain has no cells and lies above every root.
inline constexpr std::uint32_t above_roots = 0;

// Chains are numbered from the largest subtree down. That keeps the busy ones together in the cache, and puts each
// after the one that it hangs from.
class Chains {
public:
    Chains(const sdk::Maze& maze, const sdk::Call& call) : spots_(sdk::area(maze)) {
        // By rank in preorder, where each pass reads straight through memory.
        common::RawArray<Cell> cells(maze.cells);
        std::uint32_t deepest = 0;
        common::for_each_polling(maze.cells, call, [&](std::size_t rank) {
            cells[rank].depth = maze.depth[maze.order[rank]];
            deepest = std::max(deepest, cells[rank].depth);
        });
        // By depth + 1, for the ancestors of the cell in hand.
        std::vector<std::uint32_t> ancestors(deepest + 2);
        measure_subtrees(cells, ancestors, call);
        lay_chains(maze, cells, mark_heads(cells, ancestors, call), ancestors, call);
    }

    const common::RawArray<Spot>& by_cell() const { return spots_; }
    // The parent of the chain's head.
    const Spot& above(std::uint32_t chain) const { return above_[chain]; }

    std::uint64_t bytes() const { return spots_.bytes() + above_.bytes(); }

private:
    struct Cell {
        std::uint32_t depth;
        std::uint32_t weight;  // the cells in its subtree, until mark_heads() makes it a class
    };

    // The class of a chain is the leading zeros in the weight of its head. The chain above has twice the weight, and
    // so a lower class. Cells that head no chain have a class of their own.
    static constexpr std::uint32_t no_head = 32;
    using ByClass = std::array<std::uint32_t, no_head + 1>;

    static void measure_subtrees(common::RawArray<Cell>& cells, std::span<std::uint32_t> under, const sdk::Call& call) {
        common::for_each_polling(cells.size(), call, [&](std::size_t done) {
            Cell& cell = cells[cells.size() - 1 - done];
            cell.weight = 1 + std::exchange(under[cell.depth + 1], 0);
            under[cell.depth] += cell.weight;
        });
    }

    // Returns how many cells each class has.
    static ByClass mark_heads(common::RawArray<Cell>& cells, std::span<std::uint32_t> weights, const sdk::Call& call) {
        ByClass counts{};
        weights[0] = ~0U;
        common::for_each_polling(cells.size(), call, [&](std::size_t rank) {
            Cell& cell = cells[rank];
            const bool light = 2 * cell.weight < weights[cell.depth];
            weights[cell.depth + 1] = cell.weight;
            cell.weight = common::choose(light, std::countl_zero(cell.weight | 1), no_head);
            ++counts[cell.weight];
        });
        return counts;
    }

    void lay_chains(const sdk::Maze& maze, const common::RawArray<Cell>& cells, ByClass next,
                    std::span<std::uint32_t> chains, const sdk::Call& call) {
        std::exclusive_scan(next.begin(), next.end(), next.begin(), above_roots + 1);
        above_ = common::RawArray<Spot>(next[no_head] + 1);  // The last is a spare, for cells that head no chain.
        above_[above_roots] = {};
        chains[0] = above_roots;
        common::for_each_polling(cells.size(), call, [&](std::size_t rank) {
            const auto [depth, size_class] = cells[rank];
            const std::uint32_t fresh = next[size_class], parent_chain = chains[depth];
            const bool is_head = size_class != no_head;
            next[size_class] += is_head ? 1 : 0;
            above_[fresh] = {parent_chain, depth - 1};
            chains[depth + 1] = common::choose(is_head, fresh, parent_chain);
            spots_[maze.order[rank]] = {chains[depth + 1], depth};
        });
    }

    common::RawArray<Spot> spots_;
    common::RawArray<Spot> above_;
};

}  // namespace mazecat::hld
