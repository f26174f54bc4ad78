#pragma once

#include <vector>

#include "heuristic.hpp"

namespace mazecat::astar {

struct Node {
    std::uint32_t cell;
    std::uint32_t moves;  // a bit for each one to try
};

// A priority queue in constant time. The least promise never falls, so nodes that were added with the same detour
// arrive in order, and a plain queue for each detour does the work of a heap.
class OpenList {
public:
    // Only the first `kinds` detours will occur.
    explicit OpenList(std::size_t kinds) : kinds_(kinds) {}

    void reset(Node start, Cost promise) {
        for (Lane& lane : lanes_) lane.clear();
        least_ = promise;
        push(start, 0);
    }

    // The promise of the node that was popped last.
    Cost least() const { return least_; }

    // With the promise least() + detours[kind].
    void push(Node node, std::size_t kind) { lanes_[kind].push_back({least_ + detours[kind], node}); }

    // Of nodes with no detour, the newest comes first: it tends to be the nearest to the goal. The list is not empty.
    Node pop() {
        if (!lanes_[0].empty()) return lanes_[0].pop_back();
        std::size_t best = 1;
        Cost least = lanes_[1].first_promise();
        for (std::size_t kind = 2; kind < kinds_; ++kind) {
            const Cost promise = lanes_[kind].first_promise();
            best ^= (best ^ kind) & -static_cast<std::size_t>(promise < least);
            least = std::min(least, promise);
        }
        least_ = least;
        return lanes_[best].pop_front();
    }

private:
    struct Entry {
        Cost promise;
        Node node;
    };

    // A queue that keeps a spare entry at its end, and slides to the front of its memory when it gets there.
    class Lane {
    public:
        Lane() : entries_(8) { clear(); }
        Lane(const Lane&) = delete;
        Lane& operator=(const Lane&) = delete;

        void clear() { head_ = tail_ = entries_.data(); }
        bool empty() const { return head_ == tail_; }
        // The greatest Cost if it is empty.
        Cost first_promise() const { return head_->promise | -static_cast<Cost>(empty()); }

        void push_back(Entry entry) {
            *tail_++ = entry;
            if (tail_ == entries_.data() + entries_.size()) make_room();
        }
        Node pop_back() { return (--tail_)->node; }
        Node pop_front() { return (head_++)->node; }

    private:
        [[gnu::noinline]] void make_room() {
            const auto count = static_cast<std::size_t>(tail_ - head_);
            if (head_ != entries_.data()) std::copy(head_, tail_, entries_.data());
            entries_.resize(std::max(entries_.size(), 4 * count + 128));
            head_ = entries_.data();
            tail_ = head_ + count;
        }

        std::vector<Entry> entries_;
        Entry* head_ = nullptr;
        Entry* tail_ = nullptr;
    };

    std::size_t kinds_;
    std::array<Lane, detours.size()> lanes_;
    Cost least_ = 0;
};

}  // namespace mazecat::astar
