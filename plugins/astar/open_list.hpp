#pragma once

#include <vector>

#include "heuristic.hpp"

namespace mazecat::astar {

// A priority queue of cells, in constant time. The least promise never falls, so cells that were added with the same
// detour arrive in order, and a plain queue for each detour does the work of a heap.
class OpenList {
public:
    void reset(std::uint32_t cell, Cost promise) {
        for (Lane& lane : lanes_) {
            lane.entries.clear();
            lane.head = 0;
        }
        least_ = promise;
        push(cell, 0);
    }

    // The promise of the cell that was popped last.
    Cost least() const { return least_; }

    // With the promise least() + detours[kind].
    void push(std::uint32_t cell, std::size_t kind) { lanes_[kind].entries.push_back({least_ + detours[kind], cell}); }

    // Of cells that tie, the newest comes first: it tends to be the nearest to the goal. The list is not empty.
    std::uint32_t pop() {
        std::vector<Entry>& ties = lanes_[0].entries;
        if (!ties.empty()) {
            const std::uint32_t cell = ties.back().cell;
            ties.pop_back();
            return cell;
        }
        std::size_t best = 1;
        least_ = ~Cost{0};
        for (std::size_t kind = 1; kind < lanes_.size(); ++kind) {
            const Lane& lane = lanes_[kind];
            if (lane.head < lane.entries.size() && lane.entries[lane.head].promise < least_) {
                best = kind;
                least_ = lane.entries[lane.head].promise;
            }
        }
        return lanes_[best].entries[lanes_[best].head++].cell;
    }

private:
    struct Entry {
        Cost promise;
        std::uint32_t cell;
    };
    struct Lane {
        std::vector<Entry> entries;
        std::size_t head = 0;
    };

    std::array<Lane, detours.size()> lanes_;
    Cost least_ = 0;
};

}  // namespace mazecat::astar
