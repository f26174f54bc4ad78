// Eliminating a junction joins all its neighbours to each other. Those edges are never stored: the graph is kept as a
// set of cliques, at first the links, and an elimination merges the cliques round a junction into one. Degrees are
// upper bounds, as in Amestoy, Davis and Duff's approximate minimum degree.
#include "decomposition.hpp"

#include <algorithm>

#include "lists.hpp"
#include "trees.hpp"

namespace mazecat::labels {
namespace {

// Junctions by degree: a ring for each degree, in which the longest waiting comes first.
class DegreeQueue {
public:
    explicit DegreeQueue(std::uint32_t junctions) : junctions_(junctions), nodes_(junctions + degrees_) {
        for (std::uint32_t node = 0; node < nodes_.size(); ++node) nodes_[node] = {node, node};
    }

    void remove(std::uint32_t junction) {
        const Node node = nodes_[junction];
        nodes_[node.before].after = node.after;
        nodes_[node.after].before = node.before;
    }

    void set(std::uint32_t junction, std::size_t degree) {
        remove(junction);
        const auto ring = static_cast<std::uint32_t>(junctions_ + std::min<std::size_t>(degree, degrees_ - 1));
        nodes_[junction] = {nodes_[ring].before, ring};
        nodes_[nodes_[ring].before].after = junction;
        nodes_[ring].before = junction;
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

    std::uint32_t junctions_;
    // Degrees past this count as one. A grid of this many junctions has cuts well under it.
    std::uint32_t degrees_ = std::min<std::uint32_t>(junctions_ + 1, 1 << 16);
    std::vector<Node> nodes_;  // the junctions, then the head of each ring
    std::uint32_t least_ring_ = none;
};

class Eliminator {
public:
    Eliminator(const Core& core, Budget budget)
        : links_(core.links),
          budget_(budget),
          cliques_of_(core.junctions, [&](auto add) { list_link_ends(add); }),
          last_bag_(core.junctions, none),
          queue_(core.junctions) {
        cliques_.reserve(links_.size() + core.junctions);
        cliques_.resize(links_.size(), {.size = 2});
        tree_.bags.reserve(core.junctions);
        for (std::uint32_t junction = 0; junction < core.junctions; ++junction) {
            queue_.set(junction, cliques_of_[junction].size());
        }
    }

    // All but the members of the bags, whose number is not known beforehand.
    static std::uint64_t bytes_for(std::uint64_t junctions, std::uint64_t links) {
        return Lists::bytes_for(junctions, 2 * links) + (junctions + links) * sizeof(Clique) +
               junctions * (sizeof(Decomposition::Bag) + 6 * sizeof(std::uint32_t));
    }

    Decomposition run(Pacer& pacer) {
        for (std::uint32_t pivot = queue_.least(); pivot != none; pivot = queue_.least()) {
            eliminate(pivot);
            pacer.worked(8 * front_.size());
        }
        tree_.parent.resize(tree_.bags.size());
        for (std::size_t bag = 0; bag < tree_.bags.size(); ++bag) {
            tree_.parent[bag] = cliques_[links_.size() + bag].merged_into;
        }
        return std::move(tree_);
    }

private:
    // A link, or the border of a bag; they are numbered in that order.
    struct Clique {
        std::uint32_t size = 0;
        std::uint32_t merged_into = none;  // a bag
        std::uint32_t outside = 0;         // members that are not in the bag `counted_for`
        std::uint32_t counted_for = none;
    };

    template <class Add>
    void list_link_ends(Add add) const {
        for (std::uint32_t link = 0; link < links_.size(); ++link) {
            for (const std::uint32_t end : links_[link].ends) add(end, link);
        }
    }

    std::span<const std::uint32_t> members(std::uint32_t clique) const {
        return clique < links_.size() ? links_[clique].ends : tree_.border(tree_.bags[clique - links_.size()]);
    }

    void eliminate(std::uint32_t pivot) {
        const auto bag = static_cast<std::uint32_t>(tree_.bags.size());
        gather_front(pivot, bag);
        count_outsiders(bag);
        for (const std::uint32_t junction : front_) drop_covered_cliques(junction, bag);

        // A junction that is in no other clique goes with the pivot, at no cost.
        const auto border = std::partition(front_.begin(), front_.end(),
                                           [&](std::uint32_t junction) { return cliques_of_[junction].empty(); });
        const auto border_size = static_cast<std::uint32_t>(front_.end() - border);
        std::for_each(front_.begin(), border, [&](std::uint32_t junction) { queue_.remove(junction); });
        std::for_each(border, front_.end(), [&](std::uint32_t junction) {
            std::size_t degree = border_size - 1;
            for (const std::uint32_t clique : cliques_of_[junction]) degree += cliques_[clique].outside;
            queue_.set(junction, degree);
            cliques_of_.add(junction, static_cast<std::uint32_t>(cliques_.size()));
        });
        cliques_.push_back({.size = border_size});
        store_bag(border_size);
    }

    void gather_front(std::uint32_t pivot, std::uint32_t bag) {
        front_.assign(1, pivot);
        last_bag_[pivot] = bag;
        for (const std::uint32_t clique : cliques_of_[pivot]) {
            for (const std::uint32_t junction : members(clique)) {
                if (std::exchange(last_bag_[junction], bag) != bag) front_.push_back(junction);
            }
        }
    }

    void count_outsiders(std::uint32_t bag) {
        for (const std::uint32_t junction : front_) {
            for (const std::uint32_t number : cliques_of_[junction]) {
                Clique& clique = cliques_[number];
                clique.outside = (clique.counted_for == bag ? clique.outside : clique.size) - 1;
                clique.counted_for = bag;
            }
        }
    }

    void drop_covered_cliques(std::uint32_t junction, std::uint32_t bag) {
        cliques_of_.filter(junction, [&](std::uint32_t number) {
            Clique& clique = cliques_[number];
            if (clique.outside == 0) clique.merged_into = bag;
            return clique.outside != 0;
        });
    }

    void store_bag(std::uint32_t border_size) {
        std::vector<std::uint32_t>& members = tree_.members;
        if (members.size() + front_.size() > members.capacity()) {
            const std::size_t room = 2 * members.size() + front_.size() + last_bag_.size();
            Budget(budget_).spend(bytes_held(members) + room * sizeof(std::uint32_t));
            members.reserve(room);
        }
        tree_.bags.push_back({members.size(), static_cast<std::uint32_t>(front_.size()) - border_size, border_size});
        members.insert(members.end(), front_.begin(), front_.end());
    }

    std::span<const Link> links_;
    Budget budget_;
    std::vector<Clique> cliques_;
    Lists cliques_of_;                     // by junction
    std::vector<std::uint32_t> last_bag_;  // by junction
    DegreeQueue queue_;
    std::vector<std::uint32_t> front_;  // the pivot and its neighbours
    Decomposition tree_;
};

}  // namespace

Decomposition decompose(const Core& core, Budget budget, Pacer& pacer) {
    budget.spend(Eliminator::bytes_for(core.junctions, core.links.size()));
    return Eliminator(core, budget).run(pacer);
}

}  // namespace mazecat::labels
