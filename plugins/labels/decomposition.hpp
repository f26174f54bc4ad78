// Stage 2: find small sets of junctions that cut the core apart, by eliminating first those that join the fewest
// others.
#pragma once

#include <span>

#include "core.hpp"

namespace mazecat::labels {

// A tree decomposition: a forest of bags, children first. Each junction is owned by one bag. A bag's border parts the
// junctions that its subtree owns from all others.
struct Decomposition {
    struct Bag {
        std::uint64_t start = 0;  // in `members`: those that it owns, then its border
        std::uint32_t owned = 0;
        std::uint32_t border = 0;
    };

    std::vector<Bag> bags;
    std::vector<std::uint32_t> parent;  // by bag
    std::vector<std::uint32_t> members;

    std::span<const std::uint32_t> owned(const Bag& bag) const { return {members.data() + bag.start, bag.owned}; }
    std::span<const std::uint32_t> border(const Bag& bag) const {
        return {members.data() + bag.start + bag.owned, bag.border};
    }
};

Decomposition decompose(const Core& core, Budget budget, Pacer& pacer);

}  // namespace mazecat::labels
