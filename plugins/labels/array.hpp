#pragma once

#include <span>
#include <utility>
#include <vector>

namespace mazecat::labels {

// Constant values that were either built here or lie in a saved index.
template <class Value>
class Array {
public:
    Array() = default;
    explicit Array(std::vector<Value> built) : owned_(std::move(built)), values_(owned_) {}
    explicit Array(std::span<const Value> borrowed) : values_(borrowed) {}
    Array(Array&&) noexcept = default;
    Array& operator=(Array&&) noexcept = default;

    const Value& operator[](std::size_t at) const { return values_[at]; }
    const Value* data() const { return values_.data(); }
    std::size_t size() const { return values_.size(); }
    std::span<const std::byte> bytes() const { return std::as_bytes(values_); }

private:
    std::vector<Value> owned_;
    std::span<const Value> values_;
};

}  // namespace mazecat::labels
