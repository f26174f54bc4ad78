#include "formats/route_file.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace mazecat::test {
namespace {

Route read(const std::string& text, std::optional<RouteKind> kind = std::nullopt) {
    return read_route_file(Source("r.csv", text), "r", kind, from_blocks({"....", "....", "...#"}));
}

std::string refusal(const std::string& text, std::optional<RouteKind> kind = std::nullopt) {
    return error_of([&] { read(text, kind); });
}

TEST_CASE("waypoints read the same however they were typed or saved") {
    for (const char* text :
         {"1 2\n3 1\n2 4", "1,2\r\n3,1\r\n2,4\r\n", "row;col\n1;2\n;\n3;1\n\n2;4\n", "1\t2\n3\t1\n2\t4\n",
          "Patrol route\n\nRow, Column\n 1, 2\n 3, 1\n 2, 4\n", "\"1\",\"2\"\n\"3\",\"1\"\n\"2\",\"4\"\n",
          "(1, 2)\n# a detour\n(3, 1)\n(2, 4)\n", "1.0,2.0,\n3.0,1.0,\n2.0,4.0,\n", "col,row\n2,1\n1,3\n4,2\n",
          "x y\n2 1\n1 3\n4 2\n", ",row,col\n0,1,2\n1,3,1\n2,2,4\n",
          "name,row,col\n\"gate, north\",1,2\n,3,1\nwell,2,4\n", "# x y\n2 1\n1 3\n4 2\n",
          "# from row 1 to col 4\n1 2\n3 1\n2 4\n", "posX,posY\n2,1\n1,3\n4,2\n", "cols,rows\n2,1\n1,3\n4,2\n",
          "sep=;\nrow;col\n1;2\n3;1\n2;4\n"}) {
        INFO(text);
        CHECK(read(text) == Route{"r", RouteKind::tour, {{1, 8}, {8, 7}}});
    }
}

TEST_CASE("two cells a line are pairs") {
    for (const char* text :
         {"1 2 3 1\n2 4 1 1\n", "1,2 3,1\n2,4 1,1\n", "from,to\n\"1,2\",\"3,1\"\n\"2,4\",\"1,1\"\n",
          "leg,from_row,from_col,to_row,to_col,expected\n1,1,2,3,1,\n2,2,4,1,1,\n",
          "to_row,to_col,from_row,from_col\n3,1,1,2\n1,1,2,4\n", "startX,startY,goalX,goalY\n2,1,1,3\n4,2,1,1\n",
          "xstart,ystart,xend,yend\n2,1,1,3\n4,2,1,1\n", "dst_row,dst_col,src_row,src_col\n3,1,1,2\n1,1,2,4\n",
          "x1 y1 x2 y2\n2 1 1 3\n4 2 1 1\n"}) {
        INFO(text);
        CHECK(read(text) == Route{"r", RouteKind::pairs, {{1, 8}, {7, 0}}});
    }
    CHECK(read("1 1 1 2\n1 2 1 3\n", RouteKind::tour).kind == RouteKind::tour);
    CHECK_CONTAINS(refusal("1 1 1 2\n1 3 1 4\n", RouteKind::tour), "no tour");
}

TEST_CASE("a bad route file is refused with the place and the cause") {
    CHECK_CONTAINS(refusal("1 1\n2 x\n"), "r.csv:2:3: expected a whole number");
    CHECK_CONTAINS(refusal("1 1\n2 1.5\n"), "r.csv:2:3: expected a whole number");
    CHECK_CONTAINS(refusal("1 1\n4 2\n"), "r.csv:2:1: cell 4,2 is outside");
    CHECK_CONTAINS(refusal("1 1\n3 4\n"), "inside a wall");
    CHECK_CONTAINS(refusal("1 1\n1 2 3\n"), "r.csv:2:1: expected 2 numbers");
    CHECK_CONTAINS(refusal("1 1 1\n"), "r.csv:1:1: expected ROW COL");
    CHECK_CONTAINS(refusal("row,col\n"), "no cells");
    CHECK_CONTAINS(refusal(""), "no cells");
    CHECK_CONTAINS(refusal("1 1\n1 2\n1 3\n", RouteKind::pairs), "r.csv: pairs need an even number of cells");
    CHECK_CONTAINS(refusal("1 1\n", RouteKind::nearest), "r.csv: a route needs a start and a goal");
}

TEST_CASE("a mistyped first waypoint is not taken for a title") {
    CHECK_CONTAINS(refusal("l,2\n3,1\n2,4\n"), "r.csv:1:1: expected a whole number");
    CHECK_CONTAINS(refusal("1x 2\n3 1\n2 4\n"), "r.csv:1:1: expected a whole number");
    CHECK_CONTAINS(refusal("#N/A,2\n3,1\n2,4\n"), "r.csv:1:1: expected a whole number");
    CHECK_CONTAINS(refusal("null,2\n3,1\n2,4\n"), "r.csv:1:1: expected a whole number");
    CHECK_CONTAINS(refusal("row,col\n#REF!,2\n3,1\n2,4\n"), "r.csv:2:1: expected a whole number");
    CHECK_CONTAINS(refusal("1 2 start\n3 1\n2 4\n"), "r.csv:1:1: expected ROW COL");
    CHECK(read("Route 2\n3,1\n2,4\n").legs.size() == 1);
    CHECK(read("2026 patrol route\n3,1\n2,4\n").legs.size() == 1);
}

}  // namespace
}  // namespace mazecat::test
