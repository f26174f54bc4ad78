// Answering legs a group at a time. Each loop over a group either reads at random or computes: the first kind is so
// short that dozens of reads overlap, and the second is vectorised.
#pragma once

#include <array>

#include "common/arrays.hpp"

namespace mazecat::common {

inline constexpr std::size_t group_size = 64;

template <class Item>
using ByLeg = std::array<Item, group_size>;

struct Group {
    std::span<const sdk::Leg> legs;
    const sdk::Leg* later;  // as many legs again, whose turn comes soon
    sdk::Steps* answers;

    std::size_t size() const { return legs.size(); }

    // Copies out the records of the legs' ends, and starts to fetch those of the later legs.
    template <class Record>
    void read_ends(const RawArray<Record>& by_cell, Record* from, Record* to) const {
        const Record* const records = by_cell.data();
        for (std::size_t leg = 0; leg < size(); ++leg) {
            __builtin_prefetch(records + later[leg].from);
            __builtin_prefetch(records + later[leg].to);
            from[leg] = records[legs[leg].from];
            to[leg] = records[legs[leg].to];
        }
    }
};

template <class Answer>
void for_each_group(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers, const sdk::Call& call,
                    Answer answer) {
    for (std::size_t first = 0; first < legs.size(); first += group_size) {
        if (first % poll_interval == 0) call.poll();
        const std::size_t count = std::min(group_size, legs.size() - first);
        answer(Group{legs.subspan(first, count), &legs[std::min(first + group_size, legs.size() - count)],
                     &answers[first]});
    }
}

}  // namespace mazecat::common
