#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "trees.hpp"

namespace mazecat::labels {

// A priority queue of the items 0 to count - 1, for small keys that change often: a ring of items for each key.
// Among equals, the one set last comes first, which keeps work on a maze in one place.
class BucketQueue {
public:
    // Empty at first.
    explicit BucketQueue(std::uint32_t count) : count_(count), nodes_(count + keys_for(count)) {
        for (std::uint32_t node = 0; node < nodes_.size(); ++node) nodes_[node] = {node, node};
    }

    static std::uint64_t bytes_for(std::uint64_t count) { return (count + keys_for(count)) * sizeof(Node); }

    // For good: the item may not be set again.
    void remove(std::uint32_t item) {
        const Node node = nodes_[item];
        nodes_[node.before].after = node.after;
        nodes_[node.after].before = node.before;
    }

    // Keys past keys_for(count) tie.
    void set(std::uint32_t item, std::size_t key) {
        remove(item);
        const auto ring = static_cast<std::uint32_t>(std::min(count_ + key, nodes_.size() - 1));
        nodes_[item] = {ring, nodes_[ring].after};
        nodes_[nodes_[ring].after].before = item;
        nodes_[ring].after = item;
        least_ring_ = std::min(least_ring_, ring);
    }

    // `none` if the queue is empty.
    std::uint32_t least() {
        while (least_ring_ < nodes_.size() && nodes_[least_ring_].after == least_ring_) ++least_ring_;
        return least_ring_ < nodes_.size() ? nodes_[least_ring_].after : none;
    }

private:
    struct Node {
        std::uint32_t before = 0, after = 0;
    };

    static std::size_t keys_for(std::size_t count) { return std::min<std::size_t>(count + 1, 1 << 16); }

    std::uint32_t count_;
    std::vector<Node> nodes_;  // the items, then the head of each ring
    std::uint32_t least_ring_ = none;
};

}  // namespace mazecat::labels
