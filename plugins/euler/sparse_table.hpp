#pragma once

#include <bit>
#include <limits>

#include "common/arrays.hpp"

namespace mazecat::euler {

// A disjoint sparse table over the floors of blocks. Two blocks whose numbers first differ in bit k lie on either side
// of a multiple of 2^k, so row k covers all the blocks between them with one entry from each.
class SparseTable {
public:
    struct Entry {
        std::uint32_t floor;  // of this block; repeated in each row to save a read
        std::uint32_t least;  // of the blocks that lie between this one and that multiple
    };

    SparseTable() = default;
    SparseTable(std::span<const std::uint32_t> floors, const sdk::Call& call)
        : count_(floors.size()), entries_(count_ * std::bit_width(count_)) {
        Entry* row = entries_.data();
        for (std::size_t half = 1; half <= count_; half *= 2, row += count_) {
            call.poll();
            for (std::size_t start = 0; start < count_; start += half) {
                const std::size_t length = std::min(half, count_ - start);
                std::uint32_t least = std::numeric_limits<std::int32_t>::max();
                for (std::size_t step = 0; step < length; ++step) {
                    const std::size_t block = start + ((start & half) != 0 ? step : length - 1 - step);
                    row[block] = {floors[block], least};
                    least = std::min(least, floors[block]);
                }
            }
        }
    }

    // The slot of block 0 in the row for these two; for one block twice, in any row.
    std::uint32_t row_between(std::uint32_t a, std::uint32_t b) const {
        // A float's exponent finds the highest bit, and can be vectorised. Blocks are too few for it to be rounded.
        const auto differing = static_cast<float>(static_cast<std::int32_t>((a ^ b) | 1));
        return ((std::bit_cast<std::uint32_t>(differing) >> 23) - 127) * static_cast<std::uint32_t>(count_);
    }

    const Entry& operator[](std::uint32_t slot) const { return entries_[slot]; }
    std::uint64_t bytes() const { return entries_.bytes(); }

private:
    std::size_t count_ = 0;
    common::RawArray<Entry> entries_;
};

}  // namespace mazecat::euler
