// The index: a forest's depths in preorder, which is the order of an Euler tour's first visits, cut into blocks.
#pragma once

#include <numeric>
#include <vector>

#include "block.hpp"
#include "common/groups.hpp"
#include "common/simd.hpp"
#include "sparse_table.hpp"

namespace mazecat::euler {

// block * block_size + place in the block.
using Place = std::uint32_t;

// What a leg needs to know of one end. The rises share a word so that loops over records are vectorised.
struct Record {
    Place place;
    std::uint32_t rises;

    static Record make(Place place, Rise rise, Rise least_up_to, Rise least_after) {
        // Counting a child of the cell, real or not, gives the last cell of a block a least_after() too.
        const std::uint32_t after = std::min<std::uint32_t>(least_after, rise + 1);
        return {place, after << 16 | std::uint32_t{least_up_to} << 8 | rise};
    }

    std::uint32_t block() const { return place / block_size; }
    std::uint32_t rise() const { return rises & 0xFF; }
    // From the start of the block to this cell.
    std::uint32_t least_up_to() const { return rises >> 8 & 0xFF; }
    // From after this cell to the end of the block.
    std::uint32_t least_after() const { return rises >> 16; }
};

class Tour {
public:
    // Without `store_records` it is built sooner and in less memory, and works each record out when it is wanted.
    Tour(const sdk::Maze& maze, bool store_records, common::Simd simd, const sdk::Call& call)
        : records_(store_records ? sdk::area(maze) : 0), places_(store_records ? 0 : sdk::area(maze)) {
        // Depth climbs one step at a time, so the falls that end a block early are few.
        const std::size_t most_blocks = maze.cells / block_size + maze.cells / (max_rise - block_size) + 1;
        std::vector<std::uint32_t> floors;
        floors.reserve(most_blocks);
        blocks_.reserve(most_blocks);
        simd.run([&] {
            for (std::span rest(maze.order, maze.cells); !rest.empty();) {
                if (blocks_.size() % (common::poll_interval / block_size) == 0) call.poll();
                if (rest.size() >= 3 * block_size) prefetch(maze, rest.subspan(2 * block_size, block_size));
                const auto [count, floor] = blocks_.emplace_back().fill(maze.depth, rest);
                floors.push_back(floor);
                note_cells(rest.first(count));
                rest = rest.subspan(count);
            }
        });
        table_ = SparseTable(floors, call);
    }

    void read_ends(const common::Group& group, Record* from, Record* to) const {
        if (records_.size() != 0) return group.read_ends(records_, from, to);
        common::ByLeg<Place> from_places, to_places;
        group.read_ends(places_, from_places.data(), to_places.data());
        for (std::size_t leg = 0; leg < group.size(); ++leg) {
            __builtin_prefetch(&blocks_[from_places[leg] / block_size]);
            __builtin_prefetch(&blocks_[to_places[leg] / block_size]);
        }
        for (std::size_t leg = 0; leg < group.size(); ++leg) {
            from[leg] = record_at(from_places[leg]);
            to[leg] = record_at(to_places[leg]);
        }
    }

    const Block& block(std::uint32_t number) const { return blocks_[number]; }
    const SparseTable& table() const { return table_; }

    std::uint64_t bytes() const {
        return records_.bytes() + places_.bytes() + blocks_.size() * sizeof(Block) + table_.bytes();
    }

private:
    // Inlined by force: a function that only prefetches has no effect, and GCC drops the call.
    [[gnu::always_inline]] void prefetch(const sdk::Maze& maze, std::span<const std::uint32_t> cells) const {
        const auto fetch = [&](const auto* by_cell) __attribute__((always_inline)) {
#pragma GCC unroll 8
            for (const std::uint32_t cell : cells) __builtin_prefetch(by_cell + cell);
        };
        fetch(maze.depth);
        records_.size() != 0 ? fetch(records_.data()) : fetch(places_.data());
    }

    // Of the newest block.
    void note_cells(std::span<const std::uint32_t> cells) {
        const auto start = static_cast<Place>((blocks_.size() - 1) * block_size);
        if (records_.size() == 0) {
#pragma GCC unroll 8
            for (Place at = 0; at < cells.size(); ++at) places_[cells[at]] = start + at;
            return;
        }
        const auto& rises = blocks_.back().rises;
        std::array<Rise, block_size> least_after;
        std::exclusive_scan(rises.rbegin(), rises.rend(), least_after.rbegin(), no_rise,
                            [](Rise a, Rise b) { return std::min(a, b); });
        Rise least = no_rise;
        for (Place at = 0; at < cells.size(); ++at) {
            least = std::min(least, rises[at]);
            records_[cells[at]] = Record::make(start + at, rises[at], least, least_after[at]);
        }
    }

    Record record_at(Place place) const {
        const Block& block = blocks_[place / block_size];
        const Place at = place % block_size;
        return Record::make(place, block.rises[at], block.least(0, at + 1), block.least(at + 1, block_size));
    }

    common::RawArray<Record> records_;  // by cell
    common::RawArray<Place> places_;    // by cell, if there are no records
    std::vector<Block> blocks_;
    SparseTable table_;
};

}  // namespace mazecat::euler
