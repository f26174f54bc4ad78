#include "analysis/path_listing.hpp"

#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/oracle.hpp"

namespace mazecat::test {
namespace {

struct RowCounter : RowSink {
    void begin(std::vector<std::string> /*columns*/) override {}
    void add(std::span<const Value> /*row*/) override { ++rows; }
    void end() override {}

    std::size_t rows = 0;
};

TEST_CASE("a listing takes the legal steps, and no others") {
    Random random(6);
    for (const std::uint32_t width : {1, 2, 3, 7}) {
        Grid grid = random_walls(6, width, 80, random);
        for (const std::uint32_t moves : {4, 8}) {
            grid.set_moves(moves);
            for (const Leg leg : all_legs(grid)) {
                if (leg.from == leg.to) continue;
                const std::array path{leg.from, leg.to};
                const std::optional<Steps> steps = walk(grid, path);
                RowCounter sink;
                PathListing listing(grid, PathStyle::cells, false, sink);
                REQUIRE(error_of([&] { listing.add(1, leg, path); }).empty() == steps.has_value());
                REQUIRE(sink.rows == (steps ? 2 : 0));
                if (steps) REQUIRE(listing.length() == length_of(*steps));
            }
        }
    }
}

TEST_CASE("a listing has a row for each stretch, and refuses a path that stops short") {
    const Grid grid = snake(2, 3);
    const std::vector<CellId> path{0, 1, 2, 5, 4, 3};
    RowCounter sink;
    PathListing listing(grid, PathStyle::stretches, true, sink);
    listing.add(1, {0, 3}, path);
    CHECK(sink.rows == 3);
    CHECK(listing.turns() == 2);
    CHECK_CONTAINS(error_of([&] { listing.add(2, {0, 3}, std::span(path).first(4)); }),
                   "does not lead from 1,1 to 2,1");
}

}  // namespace
}  // namespace mazecat::test
