// Lengths on a forest in constant time. In preorder, the order of an Euler tour's first visits, the shallowest cell
// after one end of a leg and up to the other is a child of their lowest common ancestor, or a root if they have none.
//
// The order is cut into blocks. A cell's record knows the least depth towards each end of its block, and a small sparse
// table covers the blocks between, so a leg waits for memory once at each end. Linear to build, in 11 bytes a cell.
// For a short route the records cost more to store than to work out, and the index keeps only their places, in 7.
#include <mazecat/sdk.hpp>

#include <vector>

#include "block.hpp"
#include "common/tree_path.hpp"
#include "sparse_table.hpp"

namespace mazecat::euler {
namespace {

// block * block_size + place in the block.
using Place = std::uint32_t;

struct alignas(8) Record {
    Place place;
    Rise rise;
    // The least from a child of this cell, real or not, to the end of the block; and from its start to this cell.
    std::array<Rise, 2> least;
};

bool stores_records(const sdk::Setup& setup) {
    return setup.expected_legs() == 0 || setup.expected_legs() > setup.maze().cells / 8;
}

// From the depths of the ends and the least depth between them.
sdk::Steps steps_from(std::uint32_t depths, std::uint32_t least) {
    return {(depths - 2 * (least - 1)) | (least == 0 ? MAZECAT_UNREACHABLE : 0), 0};
}

class Euler {
public:
    static constexpr sdk::About about{.name = "euler",
                                      .version = "1.0",
                                      .description = "Constant-time range minima over an Euler tour",
                                      .abilities = MAZECAT_HANDLES_COMPONENTS};

    Euler(const sdk::Setup& setup, const sdk::Call& call)
        : maze_(setup.maze()),
          records_(stores_records(setup) ? sdk::area(maze_) : 0),
          places_(stores_records(setup) ? 0 : sdk::area(maze_)) {
        std::vector<std::uint32_t> floors;
        // Depth climbs one step at a time, so the falls that end a block early are few.
        blocks_.reserve(maze_.cells / block_size + maze_.cells / (max_rise - block_size) + 1);
        for (std::span rest(maze_.order, maze_.cells); !rest.empty();) {
            if (floors.size() % (common::poll_interval / block_size) == 0) call.poll();
            const std::size_t count = add_block(rest.first(std::min<std::size_t>(block_size, rest.size())), floors);
            note_cells(rest.first(count));
            rest = rest.subspan(count);
        }
        table_ = SparseTable(floors, call);
    }

    std::uint64_t bytes() const {
        return records_.bytes() + places_.bytes() + blocks_.size() * sizeof(Block) + table_.bytes();
    }

    static sdk::Cost estimate(const sdk::Setup& setup, std::span<const sdk::Leg> /*sample*/) {
        const double cells = setup.maze().cells;
        if (stores_records(setup)) return {.prepare_ns = 400 + 5 * cells, .leg_ns = 8};
        return {.prepare_ns = 400 + 3 * cells, .leg_ns = 25};
    }

    class Query {
    public:
        explicit Query(const Euler& index) : index_(index) {}

        void lengths(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers, const sdk::Call& call) const {
            common::in_batches(common::poll_interval, legs, answers, call,
                               [&](auto batch, auto steps) { index_.answer(batch, steps); });
        }

        void path(sdk::Leg leg, const sdk::Call& call) { common::add_tree_path(*this, index_.maze_, leg, call); }

    private:
        const Euler& index_;
    };

private:
    // Makes a block of as many of these cells as fit, and returns how many.
    std::size_t add_block(std::span<const std::uint32_t> cells, std::vector<std::uint32_t>& floors) {
        std::array<std::int32_t, block_size> depths;
        std::size_t count = cells.size();
        for (std::size_t at = 0; at < count; ++at) depths[at] = static_cast<std::int32_t>(maze_.depth[cells[at]]);

        std::int32_t floor = depths[0], ceiling = floor;
        for (std::size_t at = 0; at < count; ++at) {
            floor = std::min(floor, depths[at]);
            ceiling = std::max(ceiling, depths[at]);
        }
        if (ceiling - floor > max_rise) {
            floor = ceiling = depths[0];
            for (count = 0; (ceiling = std::max(ceiling, depths[count])) - std::min(floor, depths[count]) <= max_rise;) {
                floor = std::min(floor, depths[count++]);
            }
        }

        floors.push_back(floor);
        Block& block = blocks_.emplace_back();
        block.rises.fill(no_rise);
        for (std::size_t at = 0; at < count; ++at) block.rises[at] = static_cast<Rise>(depths[at] - floor);
        return count;
    }

    // Of the newest block.
    void note_cells(std::span<const std::uint32_t> cells) {
        const auto start = static_cast<Place>((blocks_.size() - 1) * block_size);
        if (records_.size() == 0) {
            for (Place at = 0; at < cells.size(); ++at) places_[cells[at]] = start + at;
            return;
        }
        const Block& block = blocks_.back();
        Record* const records = records_.data();
        std::array<Rise, block_size> least_after;
        Rise least = no_rise;
        for (std::size_t at = cells.size(); at-- > 0;) {
            __builtin_prefetch(records + cells[at], 1);
            least_after[at] = std::min<Rise>(least, block.rises[at] + 1);
            least = std::min(least, block.rises[at]);
        }
        least = no_rise;
        for (Place at = 0; at < cells.size(); ++at) {
            least = std::min(least, block.rises[at]);
            records[cells[at]] = {start + at, block.rises[at], {least_after[at], least}};
        }
    }

    Record record_at(Place place) const {
        const Block& block = blocks_[place / block_size];
        const Place at = place % block_size;
        const Rise rise = block.rises[at];
        return {place, rise, {std::min<Rise>(block.least(at + 1, block_size), rise + 1), block.least(0, at + 1)}};
    }

    void answer(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers) const {
        if (records_.size() == 0) {
            common::with_records(places_, legs, [&](std::size_t leg, Place a, Place b) {
                answers[leg] = steps_between(record_at(a), record_at(b));
            });
        } else {
            common::with_records(records_, legs, [&](std::size_t leg, const Record& a, const Record& b) {
                answers[leg] = steps_between(a, b);
            });
        }
    }

    [[gnu::always_inline]] sdk::Steps steps_between(const Record& a, const Record& b) const {
        const Place apart = a.place ^ b.place;
        if (apart < block_size) return steps_in_block(a, b);
        const int split = std::bit_width(apart) - 1;
        const SparseTable::Entry& at_a = table_.at(split - block_bits, a.place / block_size);
        const SparseTable::Entry& at_b = table_.at(split - block_bits, b.place / block_size);
        const std::uint32_t side = a.place > b.place ? 1 : 0;
        const std::uint32_t in_blocks = std::min(at_a.floor + a.least[side], at_b.floor + b.least[1 - side]);
        return steps_from(at_a.floor + a.rise + at_b.floor + b.rise,
                          std::min(in_blocks, std::min(at_a.least, at_b.least)));
    }

    sdk::Steps steps_in_block(const Record& a, const Record& b) const {
        const Block& block = blocks_[a.place / block_size];
        const std::uint32_t floor = table_.at(0, a.place / block_size).floor;
        const Place early = std::min(a.place, b.place) % block_size, late = (a.place ^ b.place ^ early) % block_size;
        const Rise least = std::min<Rise>(block.least(early + 1, late + 1), block.rises[early] + 1);
        return steps_from(2 * floor + a.rise + b.rise, floor + least);
    }

    const sdk::Maze& maze_;
    common::RawArray<Record> records_;  // by cell, or else:
    common::RawArray<Place> places_;
    std::vector<Block> blocks_;
    SparseTable table_;
};

}  // namespace
}  // namespace mazecat::euler

MAZECAT_EXPORT(mazecat::euler::Euler)
