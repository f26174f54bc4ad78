#pragma once

#include <array>

#include "common/simd.hpp"
#include "distances.hpp"
#include "trees.hpp"

namespace mazecat::labels {

// A corridor, with what a query needs of the junctions at its ends. One of them is an ancestor of the other.
struct Corridor {
    std::array<std::uint64_t, 2> label_start{};
    std::array<std::uint32_t, 2> label_size{};  // with the padding
    std::uint32_t lower_end = 0;                // as a rank
    std::uint32_t steps = 0;
};

struct Index {
    std::uint32_t longest = 0;  // Core::longest, which decides the metric
    std::uint32_t height = 0;   // the size of the largest label
    Array<Place> places;        // by cell
    Array<Corridor> corridors;
    Ancestry<1> junctions;  // in the hierarchy
    Ancestry<32> cells;     // in the maze's forest, for legs within one dead end
    Weights weights;
};

// `Self` is Index, constant or not.
template <class Self, class Visit>
void for_each_array(Self& index, Visit visit) {
    visit(index.places);
    visit(index.corridors);
    visit(index.junctions.depth);
    visit(index.junctions.least);
    visit(index.cells.depth);
    visit(index.cells.least);
    std::visit(visit, index.weights);
}

// Throws sdk::Declined before the index and the working memory together pass the budget.
Index build_index(const sdk::Maze& maze, Budget budget, common::Simd simd, const sdk::Call& call);

}  // namespace mazecat::labels
