// Lengths on a forest in constant time. In the order of an Euler tour's first visits, the shallowest cell after one end
// of a leg and up to the other is a child of their lowest common ancestor, or a root if they have none.
//
// The order is cut into blocks. A cell's record knows the least depth towards each end of its block, and a small sparse
// table covers the blocks between, so a leg waits for memory once at each end. Linear to build; 10 bytes a cell.
#include <mazecat/sdk.hpp>

#include <array>
#include <vector>

#include "common/tree_path.hpp"
#include "range_minimum.hpp"

namespace mazecat::euler {
namespace {

constexpr std::uint32_t block_size = 64;

// A depth, less the least depth in its block. A block ends early where one would pass max_rise.
using Rise = std::uint8_t;
constexpr Rise max_rise = 254;
using Block = std::array<Rise, block_size>;

struct Record {
    std::uint32_t place;  // block * block_size + place in the block
    Rise rise;
    Rise least_up_to;  // from the start of the block to this cell
    Rise least_after;  // from a child of this cell, real or not, to the end of the block
};

// Of the places after `first` and up to `last`; above max_rise if there are none. Masks let this be vectorised.
Rise least_between(const Block& block, std::uint8_t first, std::uint8_t last) {
    Rise least = max_rise + 1;
    for (std::uint8_t place = 0; place < block_size; ++place) {
        const Rise outside = (place <= first ? 0xFF : 0) | (place > last ? 0xFF : 0);
        least = std::min<Rise>(least, block[place] | outside);
    }
    return least;
}

class Euler {
public:
    static constexpr sdk::About about{.name = "euler",
                                      .version = "1.0",
                                      .description = "Constant-time range minima over an Euler tour",
                                      .abilities = MAZECAT_HANDLES_COMPONENTS};

    Euler(const sdk::Setup& setup, const sdk::Call& call) : maze_(setup.maze()), records_(sdk::area(maze_)) {
        std::vector<std::uint32_t> floors;
        blocks_.reserve(maze_.cells / block_size + maze_.cells / (max_rise - block_size) + 1);
        for (std::span rest(maze_.order, maze_.cells); !rest.empty();) {
            if (floors.size() % (common::poll_interval / block_size) == 0) call.poll();
            floors.push_back(take_block(rest));
        }
        floors_ = RangeMinimum(floors, call);
    }

    std::uint64_t bytes() const { return records_.bytes() + blocks_.size() * sizeof(Block) + floors_.bytes(); }

    static sdk::Cost estimate(const sdk::Setup& setup, std::span<const sdk::Leg> /*sample*/) {
        return {.prepare_ns = 300 + 3.0 * setup.maze().cells, .leg_ns = 7};
    }

    class Query {
    public:
        explicit Query(const Euler& index) : index_(index) {}

        void lengths(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers, const sdk::Call& call) const {
            common::in_batches(common::poll_interval, legs, answers, call, [&](auto batch, auto steps) {
                common::with_records(index_.records_, batch, [&](std::size_t leg, const Record& a, const Record& b) {
                    steps[leg] = index_.steps_between(a, b);
                });
            });
        }

        void path(sdk::Leg leg, const sdk::Call& call) { common::add_tree_path(*this, index_.maze_, leg, call); }

    private:
        const Euler& index_;
    };

private:
    // Makes the next block from the front of `rest`, and returns its least depth.
    std::uint32_t take_block(std::span<const std::uint32_t>& rest) {
        std::array<std::uint32_t, block_size> depths, least_up_to;
        std::uint32_t count = 0, floor = maze_.depth[rest[0]], ceiling = floor;
        for (const std::size_t room = std::min<std::size_t>(block_size, rest.size()); count < room; ++count) {
            const std::uint32_t depth = maze_.depth[rest[count]];
            ceiling = std::max(ceiling, depth);
            if (ceiling - std::min(floor, depth) > max_rise) break;
            depths[count] = depth;
            least_up_to[count] = floor = std::min(floor, depth);
        }

        const auto start = static_cast<std::uint32_t>(blocks_.size() * block_size);
        Block& block = blocks_.emplace_back();
        Record* const records = records_.data();
        const std::uint32_t* const cells = rest.data();
        std::uint32_t least_after = max_rise + 1;
        for (std::uint32_t place = count; place-- > 0;) {
            const std::uint32_t rise = depths[place] - floor;
            block[place] = static_cast<Rise>(rise);
            records[cells[place]] = {start + place, static_cast<Rise>(rise),
                                     static_cast<Rise>(least_up_to[place] - floor),
                                     static_cast<Rise>(std::min(least_after, rise + 1))};
            least_after = std::min(least_after, rise);
        }
        rest = rest.subspan(count);
        return floor;
    }

    sdk::Steps steps_between(const Record& a, const Record& b) const {
        // Indexed, since a branch on the order of the ends would be mispredicted half of the time.
        const std::array ends{&a, &b};
        const Record& early = *ends[a.place > b.place ? 1 : 0];
        const Record& late = *ends[a.place > b.place ? 0 : 1];
        const std::uint32_t early_block = early.place / block_size, late_block = late.place / block_size;
        const std::uint32_t early_floor = floors_.value(early_block), late_floor = floors_.value(late_block);

        std::uint32_t least = 0;
        if (early_block == late_block) {
            const Rise between = least_between(blocks_[early_block], early.place % block_size, late.place % block_size);
            least = early_floor + std::min<std::uint32_t>(between, early.rise + 1);
        } else {
            least = std::min(early_floor + early.least_after, late_floor + late.least_up_to);
            if (early_block + 1 < late_block) least = std::min(least, floors_.least(early_block + 1, late_block));
        }
        if (least == 0) return sdk::unreachable;
        return {early_floor + early.rise + late_floor + late.rise - 2 * (least - 1), 0};
    }

    const sdk::Maze& maze_;
    common::RawArray<Record> records_;  // by cell
    std::vector<Block> blocks_;
    RangeMinimum floors_;  // the least depth in each block
};

}  // namespace
}  // namespace mazecat::euler

MAZECAT_EXPORT(mazecat::euler::Euler)
