#include "support/catch.hpp"
#include "targets.hpp"

namespace mazecat::fuzz {
namespace {

TEST_CASE("every fuzz target takes its seeds, whole and cut short") {
    for (const Target& target : all_targets()) {
        INFO(target.name);
        CHECK_FALSE(target.seeds.empty());
        for (const std::string_view seed : target.seeds) {
            for (std::size_t cut = 0; cut <= seed.size(); cut += 1 + cut / 8) {
                CHECK_NOTHROW(target.feed(seed.substr(0, seed.size() - cut)));
            }
        }
    }
}

}  // namespace
}  // namespace mazecat::fuzz
