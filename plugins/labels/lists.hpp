#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace mazecat::labels {

// A list of numbers for each key, all in one array. A list may shrink, and grow back to its first size.
class Lists {
public:
    // Calls `fill` twice with a function add(key, number): once to count, and once to store.
    template <class Fill>
    Lists(std::uint32_t keys, Fill fill) : extents_(keys) {
        fill([&](std::uint32_t key, std::uint32_t) { ++extents_[key].size; });
        std::uint32_t total = 0;
        for (Extent& extent : extents_) {
            const std::uint32_t size = extent.size;
            extent = {total, 0};
            total += size;
        }
        numbers_.resize(total);
        fill([&](std::uint32_t key, std::uint32_t number) { add(key, number); });
    }

    static std::uint64_t bytes_for(std::uint64_t keys, std::uint64_t numbers) {
        return keys * sizeof(Extent) + numbers * sizeof(std::uint32_t);
    }

    std::span<const std::uint32_t> operator[](std::uint32_t key) const {
        return {numbers_.data() + extents_[key].start, extents_[key].size};
    }

    void add(std::uint32_t key, std::uint32_t number) { numbers_[extents_[key].start + extents_[key].size++] = number; }

    template <class Keep>
    void filter(std::uint32_t key, Keep keep) {
        const std::span<const std::uint32_t> before = (*this)[key];
        extents_[key].size = 0;
        for (const std::uint32_t number : before) {
            if (keep(number)) add(key, number);
        }
    }

private:
    struct Extent {
        std::uint32_t start = 0, size = 0;
    };

    std::vector<Extent> extents_;
    std::vector<std::uint32_t> numbers_;
};

}  // namespace mazecat::labels
