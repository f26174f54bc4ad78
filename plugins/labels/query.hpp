#pragma once

#include <memory>

#include "index.hpp"

namespace mazecat::labels {

// Answers legs from an index, for one thread.
class Oracle {
public:
    virtual ~Oracle() = default;

    virtual void lengths(std::span<const sdk::Leg> legs, std::span<sdk::Steps> answers, const sdk::Call& call) = 0;
};

// The index outlives the result.
std::unique_ptr<Oracle> make_oracle(const Index& index, const sdk::Maze& maze, common::Simd simd);

}  // namespace mazecat::labels
