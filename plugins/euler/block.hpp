// The depths of a short stretch of the preorder, a byte each.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace mazecat::euler {

inline constexpr std::uint32_t block_bits = 6;
inline constexpr std::uint32_t block_size = 1 << block_bits;

// A depth less its block's floor, the least depth there. A block ends early where one would pass max_rise.
using Rise = std::uint8_t;
inline constexpr Rise max_rise = 254;
inline constexpr Rise no_rise = 255;

struct Block {
    std::array<Rise, block_size> rises;  // no_rise after the last cell

    // Of the places first to end - 1. It masks the others and reads them all, which compiles to a few vector steps.
    Rise least(std::uint32_t first, std::uint32_t end) const {
        static constexpr auto masks = [] {
            std::array<Rise, 3 * block_size> window{};
            std::fill_n(window.begin(), block_size, no_rise);
            std::fill_n(window.rbegin(), block_size, no_rise);
            return window;
        }();
        const Rise* const before = &masks[block_size - first];
        const Rise* const after = &masks[2 * block_size - end];
        Rise found = no_rise;
        for (std::size_t place = 0; place < block_size; ++place) {
            found = std::min(found, static_cast<Rise>(rises[place] | before[place] | after[place]));
        }
        return found;
    }
};

}  // namespace mazecat::euler
