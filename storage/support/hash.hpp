#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

struct XXH3_state_s;

namespace mazecat {

// XXH3 with 128 bits: for telling contents apart and noticing damage, not for security.
class Hasher {
public:
    Hasher();

    // Adds the bytes of a contiguous container whose elements have no padding.
    template <class Container>
    Hasher& add(const Container& values) {
        return add_bytes(std::as_bytes(std::span(values)));
    }

    // 32 hexadecimal digits.
    std::string hex() const;

private:
    Hasher& add_bytes(std::span<const std::byte> bytes);

    std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> state_;
};

}  // namespace mazecat
