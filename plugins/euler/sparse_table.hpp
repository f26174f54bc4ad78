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
                std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
                for (std::size_t step = 0; step < length; ++step) {
                    const std::size_t block = start + ((start & half) != 0 ? step : length - 1 - step);
                    row[block] = {floors[block], least};
                    least = std::min(least, floors[block]);
                }
            }
        }
    }

    const Entry& at(std::size_t row, std::size_t block) const { return entries_[row * count_ + block]; }
    std::uint64_t bytes() const { return entries_.bytes(); }

private:
    std::size_t count_ = 0;
    common::RawArray<Entry> entries_;
};

}  // namespace mazecat::euler
