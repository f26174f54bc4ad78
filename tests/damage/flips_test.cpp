#include <fmt/core.h>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "sweep.hpp"

namespace mazecat::test {
namespace {

void sweep_flips(std::uint64_t seed, std::size_t flips, std::size_t commands_every) {
    Sweep sweep;
    Random random(seed);
    // Most of the file is empty, and most of the rest is the text of the schema, which comes first.
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at + 1 < sweep.sample.size(); ++at) {
        const bool in_use = sweep.sample[at] != 0 || sweep.sample[at + 1] != 0;
        if (in_use && (at < 100 || at >= 16384 || at % 16 == 0)) places.push_back(at);
    }
    for (std::size_t flip = 0; flip < flips; ++flip) {
        const std::size_t at = places[random.below(static_cast<std::uint32_t>(places.size()))];
        const std::uint32_t bits = flip % 2 == 0 ? 1U << random.below(8) : 1 + random.below(255);
        INFO("byte " << at << " ^ " << bits);
        std::string bytes = sweep.sample;
        bytes[at] = static_cast<char>(bytes[at] ^ bits);
        sweep.reset(bytes);
        sweep.judge(flip % commands_every == 0);
    }
    fmt::print("{} flips were caught, and {} changed no length\n", sweep.caught, sweep.harmless);
    CHECK(sweep.caught > sweep.harmless);
}

// The places of the first and the last number of each entry in SQLite's indexes: mostly a key, and a row's id. A wrong
// one leads to a row that is sound in itself, or hides an entry from a look-up but not from a scan.
std::vector<std::size_t> index_numbers(std::string_view file) {
    constexpr std::size_t page_size = 16384, index_leaf = 10;
    const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(file[at]); };
    const auto two_bytes = [&](std::size_t at) { return byte(at) << 8 | byte(at + 1); };
    std::vector<std::size_t> places;
    for (std::size_t page = page_size; page < file.size(); page += page_size) {
        for (std::size_t entry = 0; byte(page) == index_leaf && entry < two_bytes(page + 3); ++entry) {
            // An entry is its size, the size of its header, the rest of that header, and its values.
            const std::size_t start = page + two_bytes(page + 8 + 2 * entry);
            places.insert(places.end(), {start + 1 + byte(start + 1), start + byte(start)});
        }
    }
    return places;
}

void sweep_indexes(const std::vector<std::uint32_t>& flips, bool fully) {
    Sweep sweep;
    const std::vector<std::size_t> places = index_numbers(sweep.sample);
    REQUIRE(places.size() > 200);
    for (const std::size_t at : places) {
        for (const std::uint32_t bits : flips) {
            INFO("byte " << at << " ^ " << bits);
            std::string bytes = sweep.sample;
            bytes[at] = static_cast<char>(bytes[at] ^ bits);
            sweep.reset(bytes);
            fully ? sweep.judge(bits == 1) : sweep.judge_reading();
        }
    }
    fmt::print("{} flips in indexes\n", places.size() * flips.size());
}

TEST_CASE("no flipped byte gives a false length") {
    sweep_flips(1, 60, 20);
}

TEST_CASE("nor does an index that leads to the wrong row") {
    sweep_indexes({1, 7}, false);
}

TEST_CASE("nor does any of far more flips", "[.thorough][flips]") {
    sweep_flips(2, 2000, 15);
}

TEST_CASE("nor does an index that leads to any other row", "[.thorough][indexes]") {
    sweep_indexes({1, 2, 3, 4, 5, 6, 7}, true);
}

}  // namespace
}  // namespace mazecat::test
