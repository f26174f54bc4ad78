#include "saved.hpp"

#include <cstring>
#include <stdexcept>

namespace mazecat::labels {
namespace {

using Bytes = std::span<const std::byte>;

constexpr std::size_t alignment = 16;

constexpr std::size_t padding_after(std::size_t size) {
    return -size % alignment;
}

template <class Value>
Bytes bytes_of(const Value& value) {
    return std::as_bytes(std::span(&value, 1));
}

// Against accidents, not forgery. Its lanes are independent, so that it keeps up with memory.
class Checksum {
public:
    Checksum(const sdk::Maze& maze, const sdk::Call& call) : pacer_(call) {
        add(bytes_of(std::array{maze.height, maze.width, maze.moves}));
        add(std::as_bytes(std::span(maze.exits, sdk::area(maze))));
    }

    void add(Bytes bytes) {
        Lanes words{};
        for (; bytes.size() >= sizeof words; bytes = bytes.subspan(sizeof words), pacer_.worked()) {
            std::memcpy(words.data(), bytes.data(), sizeof words);
            mix(words);
        }
        words = {};
        std::copy(bytes.begin(), bytes.end(), std::as_writable_bytes(std::span(words)).begin());
        mix(words);
    }

    Bytes value() const { return bytes_of(lanes_); }

private:
    using Lanes = std::array<std::uint64_t, 8>;

    void mix(const Lanes& words) {
        for (std::size_t lane = 0; lane < words.size(); ++lane) {
            lanes_[lane] = std::rotl((lanes_[lane] + words[lane] + 1) * 0x9E37'79B9'7F4A'7C15, 29);
        }
    }

    Pacer pacer_;
    Lanes lanes_{};
};

void require(bool sound) {
    if (!sound) throw std::runtime_error("the saved index is damaged, or is of another maze");
}

class Reader {
public:
    Reader(Bytes saved, const Checksum& checksum) : rest_(saved), checksum_(checksum) {}

    template <class Value>
    std::span<const Value> take(std::uint64_t count) {
        require(count <= rest_.size() / sizeof(Value));
        const Bytes part = rest_.first(count * sizeof(Value));
        const std::size_t padding = padding_after(part.size());
        require(part.size() + padding <= rest_.size());
        checksum_.add(part);
        checksum_.add(rest_.subspan(part.size(), padding));
        rest_ = rest_.subspan(part.size() + padding);
        return {reinterpret_cast<const Value*>(part.data()), count};
    }

    void finish() const {
        const Bytes expected = checksum_.value();
        require(std::equal(rest_.begin(), rest_.end(), expected.begin(), expected.end()));
    }

private:
    Bytes rest_;
    Checksum checksum_;
};

}  // namespace

void save_index(const Index& index, const sdk::Maze& maze, const sdk::Call& call) {
    Checksum checksum(maze, call);
    const auto write = [&](Bytes part) {
        constexpr std::array<std::byte, alignment> zeros{};
        for (const Bytes bytes : {part, Bytes(zeros).first(padding_after(part.size()))}) {
            checksum.add(bytes);
            if (!bytes.empty()) call.add_bytes(bytes);
        }
    };
    write(bytes_of(std::array{index.longest, index.height}));
    for_each_array(index, [&](const auto& array) {
        write(bytes_of(std::uint64_t{array.size()}));
        write(array.bytes());
    });
    call.add_bytes(checksum.value());
}

Index load_index(Bytes saved, const sdk::Maze& maze, const sdk::Call& call) {
    Reader reader(saved, Checksum(maze, call));
    const std::span header = reader.take<std::uint32_t>(2);
    Index index{.longest = header[0], .height = header[1]};
    std::visit([&]<class Metric>(Metric) { index.weights = Array<typename Metric::Weight>(); },
               metric_for(maze, index.longest));
    for_each_array(index, [&]<class Value>(Array<Value>& array) {
        array = Array(reader.take<Value>(reader.take<std::uint64_t>(1)[0]));
    });
    reader.finish();
    return index;
}

}  // namespace mazecat::labels
