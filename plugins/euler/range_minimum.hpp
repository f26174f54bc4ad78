#pragma once

#include <bit>

#include "common/arrays.hpp"

namespace mazecat::euler {

// A sparse table: the least of any stretch of values in constant time, from n log n words.
class RangeMinimum {
public:
    RangeMinimum() = default;
    RangeMinimum(std::span<const std::uint32_t> values, const sdk::Call& call)
        : count_(values.size()), least_(count_ * std::bit_width(count_)) {
        std::copy(values.begin(), values.end(), least_.data());
        std::uint32_t* row = least_.data();
        for (std::size_t half = 1; 2 * half <= count_; half *= 2, row += count_) {
            call.poll();
            std::transform(row, row + count_ - 2 * half + 1, row + half, row + count_,
                           [](std::uint32_t left, std::uint32_t right) { return std::min(left, right); });
        }
    }

    std::uint32_t value(std::uint32_t at) const { return least_[at]; }

    // Of the values first to end - 1, of which there is at least one.
    std::uint32_t least(std::uint32_t first, std::uint32_t end) const {
        const auto level = static_cast<std::uint32_t>(std::bit_width((end - first) | 1U)) - 1;
        const std::uint32_t* const row = least_.data() + level * count_;
        return std::min(row[first], row[end - (1U << level)]);
    }

    std::uint64_t bytes() const { return least_.bytes(); }

private:
    std::size_t count_ = 0;
    common::RawArray<std::uint32_t> least_{0};  // row k: the least of 2^k values from each place on
};

}  // namespace mazecat::euler
