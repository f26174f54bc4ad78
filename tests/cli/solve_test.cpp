#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace mazecat::test {
namespace {

const std::string ring = "2 2\n _ _\n|   |\n|_ _|\n3\n2 1\n2 2\n1 1\n";
const std::string halves = "1 2\n _ _\n|_|_|\n2\n1 1\n1 2\n";

TEST_CASE("solve prints the length alone and makes no catalogue", "[solve]") {
    const Sandbox box;
    const Finished finished = box.run("mazecat solve < alpha.in");
    CHECK(finished.status == 0);
    CHECK(finished.out == "44\n");
    CHECK(finished.err.empty());
    CHECK(box.ok("cat alpha.in | mazecat solve - --solver lifting") == "44\n");
    CHECK_FALSE(box.has("mazecat.db"));
}

TEST_CASE("solve answers each case, whatever its shape", "[solve]") {
    const Sandbox box;
    box.write("cases.in", ring + halves + "1 1\n _\n|_|\n3\n1 1\n1 1\n1 1\n");
    CHECK(box.ok("mazecat solve cases.in") == "3\nunreachable\n0\n");
    CHECK(box.ok("mazecat solve cases.in --moves 8") == "2.414213562373095\nunreachable\n0\n");
    CHECK(box.ok("mazecat solve cases.in --legs --format csv | sed -n 1,4p") ==
          "case,leg,from_row,from_col,to_row,to_col,length\n1,1,2,1,2,2,1\n1,2,2,2,1,1,2\n2,1,1,1,1,2,\n");
}

TEST_CASE("solve takes a route from the command line", "[solve]") {
    const Sandbox box;
    CHECK(box.ok("mazecat solve --from 1,1 --to 5,4 alpha.in") == "15\n");
    CHECK(box.ok("mazecat solve alpha.in --from 1,1 --to 5,4 --to 01,03") == "2\n");
    CHECK_CONTAINS(box.fails("mazecat solve alpha.in --from 1,1 --to 6,5"), "swapped");
    CHECK_CONTAINS(box.fails("mazecat solve alpha.in --from 1,1", 2), "go together");
    CHECK_CONTAINS(box.fails("mazecat solve alpha.in --from 1 --to 2,2", 2), "ROW,COL");
    CHECK_CONTAINS(box.fails("head -7 alpha.in | mazecat solve"), "give --from");
}

TEST_CASE("solve refuses a tree solver on a maze with loops", "[solve]") {
    const Sandbox box;
    box.write("ring.in", ring);
    CHECK_CONTAINS(box.fails("mazecat solve ring.in --solver hld"), "hld needs a maze without loops");
    CHECK_CONTAINS(box.fails("mazecat solve ring.in --solver liftng"), "did you mean 'lifting'?");
}

TEST_CASE("a total passes 2^32, on a million-cell corridor", "[solve]") {
    const Sandbox box;
    std::string text = "1 1000000\n _\n|";
    for (int cell = 1; cell < 1'000'000; ++cell) text += "_ ";
    text += "_|\n5001\n";
    for (int stop = 0; stop < 5001; ++stop) text += stop % 2 == 0 ? "1 1\n" : "1 1000000\n";
    box.write("long.in", text);
    CHECK(box.ok("mazecat solve long.in") == "4999995000\n");
    box.ok("mazecat import long.in; mazecat run --solver lifting --solver hld --solver euler");
    CHECK(box.sql("SELECT DISTINCT length, typeof(length) FROM results") == "4999995000|integer");
    CHECK(box.sql("SELECT * FROM cells WHERE col = 1000000") == "long|1|1000000|1|999999|999999");
    CHECK(box.read("mazecat.db").size() < 8'000'000);
}

}  // namespace
}  // namespace mazecat::test
