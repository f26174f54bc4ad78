#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace mazecat {

// SplitMix64. Unlike the standard distributions, a seed gives the same numbers with every compiler and library.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    // Uniform in [0, bound), to within 2^-32. The bound is not 0.
    std::uint32_t below(std::uint32_t bound) {
        const std::uint64_t bits = next();
        return static_cast<std::uint32_t>(((bits >> 32) * bound + ((bits & 0xFFFFFFFF) * bound >> 32)) >> 32);
    }

    template <class T>
    void shuffle(std::span<T> items) {
        for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace mazecat
