#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace mazecat::test {
namespace {

// Two loop-free pieces: a T with three dead ends, and one cell alone.
constexpr std::string_view tee = "#######\n#...#.#\n##.####\n##.####\n#######\n";

void import_examples(const Sandbox& box) {
    box.write("tee.txt", tee);
    box.ok(R"(mazecat import tee.txt "$SOURCE"/docs/examples/{board.in,blocks.txt}
              mazecat import "$SOURCE"/docs/examples/board.in --name octile --moves 8)");
}

TEST_CASE("statistics are shown, sorted and filtered", "[analysis]") {
    const Sandbox box;
    import_examples(box);
    CHECK(box.sql("SELECT name, dead_ends, junctions, loops, components, diameter FROM mazes ORDER BY 1") ==
          "blocks|2|0|0|1|14\nboard|0|86|72|1|\noctile|0|86|72|1|\ntee|3|1|0|2|3");
    CHECK_CONTAINS(box.ok("mazecat show tee | tr -s ' '"), "dead_ends 3\njunctions 1\ndiameter 3\n");
    CHECK(box.ok("mazecat list --where 'loops = 0' --sort diameter --format csv | cut -d, -f1") ==
          "name\ntee\nblocks\n");
    CHECK_CONTAINS(box.fails("mazecat list --sort 'deadends DESC'"), "did you mean 'dead_ends'?");
    CHECK_CONTAINS(box.fails("mazecat list --sort beauty"), "the columns are name, height");
    CHECK_CONTAINS(box.fails("mazecat list --where 'lops > 0'"), "did you mean 'loops'?");
}

TEST_CASE("the diameter of a maze with loops is stored once it is asked for", "[analysis]") {
    const Sandbox box;
    import_examples(box);
    box.ok("mazecat route add octile longest --diameter && mazecat run octile --route longest");
    CHECK(box.sql("SELECT round(diameter, 4), length = diameter FROM mazes JOIN results ON maze = name") ==
          "12.3137|1");
    CHECK(box.ok("mazecat diameter --where 'diameter IS NULL' --format csv") ==
          "maze,diameter,from_row,from_col,to_row,to_col\nboard,17,1,1,10,9\n");
    CHECK(box.sql("SELECT diameter, typeof(diameter) FROM mazes WHERE name = 'board'") == "17|integer");
    CHECK_CONTAINS(box.fails("mazecat route add blocks main --diameter --kind pairs"), "--replace");
    box.fails("mazecat route add tee both 2,2 --diameter", 2);
}

TEST_CASE("a route's path is shown as cells or as directions", "[analysis]") {
    const Sandbox box;
    import_examples(box);
    box.ok(R"(mazecat route add tee tour 2,2 4,3 3,3
              mazecat route add tee pairs 2,2 2,4 2,2 2,6 3,3 4,3 --kind pairs
              mazecat route add tee nearest 2,2 2,6 4,3 2,3 --kind nearest
              mazecat route add octile slant 1,1 4,4 4,6)");
    const Finished tour = box.run("mazecat route show tee tour --path directions --format csv");
    CHECK(tour.out == "leg,row,col,turn,direction,steps\n1,2,2,,E,1\n1,2,3,right,S,2\n2,4,3,back,N,1\n");
    CHECK_CONTAINS(tour.err, "length 4, with 2 turns");

    const Finished pairs = box.run("mazecat route show tee pairs --path directions --format csv");
    CHECK_CONTAINS(pairs.out, "steps\n1,2,2,,E,2\n3,3,3,,S,1\n");
    CHECK_CONTAINS(pairs.err, "no path for 1 of 3 legs");
    CHECK(box.ok("mazecat route show tee nearest --path cells --format csv") ==
          "leg,step,row,col,turn,direction\n3,0,2,2,,E\n3,1,2,3,,\n");
    CHECK_CONTAINS(box.ok("mazecat route show octile slant --path directions --format csv"),
                   "1,1,1,,SE,3\n2,4,4,half left,E,2\n");
    box.fails("mazecat route show tee tour --path sideways", 2);
}

TEST_CASE("duplicates finds twins, and what leaked between two tags", "[analysis]") {
    const Sandbox box;
    box.write("tee.txt", tee);
    box.write("upside-down.txt", "#######\n##.####\n##.####\n#...#.#\n#######\n");
    box.ok(R"(mazecat import tee.txt alpha.in --tag train
              mazecat import alpha.in --name copy --tag train
              mazecat import upside-down.txt --tag test)");
    CHECK(box.ok("mazecat duplicates --format csv") == "group,maze,relation\n1,alpha,same\n1,copy,same\n");
    CHECK_CONTAINS(box.ok("mazecat duplicates --symmetry --format csv"),
                   "2,tee,same\n2,upside-down,mirrored top-bottom\n");
    CHECK(box.ok("mazecat duplicates --between train test --format json") == "[]\n");
    CHECK(box.ok("mazecat duplicates --between train test --symmetry --format csv") ==
          "group,maze,relation,tag\n1,tee,same,train\n1,upside-down,mirrored top-bottom,test\n");
    box.ok("mazecat tag tee --add test");
    CHECK(box.ok("mazecat duplicates --between train test 't*' --format csv") ==
          "group,maze,relation,tag\n1,tee,same,train test\n");
    CHECK_CONTAINS(box.fails("mazecat duplicates --between train tset"), "did you mean 'test'?");
    box.fails("mazecat duplicates --between train", 2);
    box.fails("mazecat duplicates --between train train", 2);
}

TEST_CASE("count gives exact numbers as text", "[analysis]") {
    const Sandbox box;
    CHECK(box.ok("mazecat count 6,8 2,10 --format json") ==
          "[\n  {\"manhattan\": 6, \"open_grid_paths\": \"15\"}\n]\n");
    CHECK_CONTAINS(box.fails("mazecat count 1,1 999999999,999999999"), "digits");
    CHECK_FALSE(box.has("mazecat.db"));
    import_examples(box);
    CHECK(box.ok("mazecat count 6,8 2,6 --maze octile --format csv") ==
          "manhattan,open_grid_paths,manhattan_paths,length,shortest_paths\n6,15,15,6,15\n");
    CHECK_CONTAINS(box.ok("mazecat count 2,2 4,8 --maze blocks --format csv"), "\n8,28,0,12,1\n");
    CHECK_CONTAINS(box.ok("mazecat count 2,2 2,6 --maze tee --format csv"), "\n4,1,0,,0\n");
    CHECK_CONTAINS(box.fails("mazecat count 1,1 2,2 --maze tee"), "cell 1,1 is inside a wall");
}

TEST_CASE("the two generals have 54 placements", "[analysis]") {
    const Sandbox box;
    import_examples(box);
    const std::string palaces = "mazecat placements board --first 1,4:3,6 --second 8,4:10,6 ";
    CHECK(box.ok(palaces + "--count") == "54\n");
    CHECK(box.ok(palaces + "--format csv | sed -n '1,2p;$='") ==
          "first_row,first_col,second_row,second_col\n1,4,8,5\n55\n");
    CHECK(box.ok(palaces + "--save generals").empty());
    CHECK_CONTAINS(box.fails("mazecat placements board --first 1,1:1,1 --second 2,2:2,2 --save generals"), "--replace");
    CHECK_CONTAINS(box.fails("mazecat placements board --first 1,1:1,1 --second 1,1:1,9 --save none"), "no placement");
    CHECK(box.sql("SELECT name, kind, legs FROM routes WHERE maze = 'board'") == "generals|pairs|54");
    CHECK_CONTAINS(box.fails("mazecat placements board --first 1,1:2,2 --second 8,4:11,6"), "cell 11,6 is outside");
    CHECK_CONTAINS(box.fails("mazecat placements board --first 1,1 --second 8,4:10,6", 2), "--first takes two corners");
}

}  // namespace
}  // namespace mazecat::test
