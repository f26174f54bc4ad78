// A length as one integer, which adds and compares exactly.
//
// With 8 moves a straight step weighs P and a diagonal Q, where Q^2 = 2 P^2 +- 1. No fraction with a denominator under
// P lies between Q/P and sqrt(2), so lengths with fewer than P diagonals compare exactly as their weights do. Every
// weight under P * Q is such a length.
#pragma once

#include <cstdint>
#include <mazecat/sdk_types.hpp>

namespace mazecat::common {

// Q is 0 for 4 moves.
template <class Unsigned, Unsigned P, Unsigned Q>
struct Metric {
    using Weight = Unsigned;

    static constexpr Weight straight = P, diagonal = Q;
    // Stands for every weight from here up, none of which is a shortest path. Two of them add without overflow.
    static constexpr Weight far = Q == 0 ? static_cast<Weight>(-1) / 2 : P * Q;

    static_assert(far <= static_cast<Weight>(-1) / 2);
    static_assert(Q == 0 || Q * Q == 2 * P * P + 1 || Q * Q + 1 == 2 * P * P);

    // For a weight under `far`.
    static constexpr sdk::Steps steps(std::uint64_t weight) {
        if constexpr (Q == 0) {
            return {static_cast<std::uint32_t>(weight), 0};
        } else {
            constexpr std::uint64_t inverse_of_q = Q * Q % P == 1 ? Q % P : P - Q % P;  // modulo P
            const std::uint64_t diagonals = weight % P * inverse_of_q % P;
            return {static_cast<std::uint32_t>((weight - diagonals * Q) / P), static_cast<std::uint32_t>(diagonals)};
        }
    }
};

using Straight16 = Metric<std::uint16_t, 1, 0>;
using Straight32 = Metric<std::uint32_t, 1, 0>;
using Diagonal32 = Metric<std::uint32_t, 33'461, 47'321>;
using Diagonal64 = Metric<std::uint64_t, 543'339'720, 768'398'401>;  // P is twice the cells of the largest maze

}  // namespace mazecat::common
