#pragma once

#include <cstdint>
#include <mazecat/sdk_types.hpp>
#include <string>
#include <vector>

namespace mazecat::common {

// The memory that a build may take. A stage is given a copy, so its working memory is forgotten when it returns.
class Budget {
public:
    explicit Budget(std::uint64_t limit) : limit_(limit) {}

    // Call before allocating. Throws sdk::Declined if the total passes the limit.
    void spend(std::uint64_t bytes) {
        spent_ += bytes;
        if (spent_ > limit_) decline("at least", spent_);
    }

    [[noreturn]] void decline(const std::string& certainty, std::uint64_t needed) const {
        throw sdk::Declined("the index needs " + certainty + " " + in_units(needed) + " of memory, and the budget is " +
                            in_units(limit_) + "; raise it with --memory, or use another solver");
    }

private:
    static std::string in_units(std::uint64_t bytes) {
        if (bytes < 10 << 10) return std::to_string(bytes) + " bytes";
        if (bytes < 10 << 20) return std::to_string(bytes >> 10) + " KiB";
        return std::to_string(bytes >> 20) + " MiB";
    }

    std::uint64_t limit_;
    std::uint64_t spent_ = 0;
};

template <class... Values>
std::uint64_t bytes_held(const std::vector<Values>&... vectors) {
    return ((vectors.capacity() * sizeof(Values)) + ...);
}

}  // namespace mazecat::common
