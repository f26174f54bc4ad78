#include "samples.hpp"
#include "support/mazes.hpp"

namespace mazecat::test {
namespace {

const std::string art = " _ _ _ \n|_    |\n|_ _|_|\n";
const std::string clean = "2 3\n" + art + "3\n1 1\n2 3\n2 1\n";

TEST_CASE("a contest file gives its walls and its tour") {
    Grid expected(2, 3);
    for (const CellId cell : {0, 1, 3}) expected.carve(cell, east);
    for (const CellId cell : {1, 2}) expected.carve(cell, south);
    const MazeCase maze = read(clean).mazes.at(0);
    CHECK(maze.grid == expected);
    CHECK(maze.routes == std::vector<Route>{{"main", RouteKind::tour, {{0, 5}, {5, 3}}}});
}

TEST_CASE("a re-saved contest file reads as the clean one") {
    const MazeCase expected = read(clean).mazes.at(0);
    for (const std::string& text :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\xEF\xBB\xBF" + clean, utf16(clean, false),
          utf16(clean, true), replaced(clean, " \n", "\n"), replaced(clean, "\n", "  \t\n"),
          replaced(clean, "\n", "\n\n"), "    " + replaced(clean, "\n", "\n    "), "\t" + replaced(clean, "\n", "\n\t"),
          "Sample input 1\n" + clean, "Labyrinthe \xE9t\xE9\n" + clean, "1\n" + clean, clean + "The end\n",
          replaced(clean, " ", "\u00A0"), clean.substr(0, clean.size() - 1), replaced(clean, "2 3", "2,3")}) {
        INFO(text);
        const Reading reading = read(text);
        REQUIRE(reading.mazes.size() == 1);
        CHECK(reading.mazes[0].grid == expected.grid);
        CHECK(reading.mazes[0].routes == expected.routes);
    }
}

TEST_CASE("a contest file may hold several cases, with any number of waypoints") {
    const Reading reading = read(clean + "Case two\n1 1\n _\n|_|\n1\n1 1\n2 3\n" + art + "0\n2 3\n" + art);
    REQUIRE(reading.mazes.size() == 4);
    CHECK(reading.mazes[1].routes.at(0).legs == std::vector<Leg>{{0, 0}});
    CHECK(reading.mazes[2].routes.empty());
    CHECK(reading.mazes[3].routes.empty());
}

TEST_CASE("a bad contest file is refused with the place and the cause") {
    CHECK_CONTAINS(refusal(replaced(clean, "|_    |", "|_ x  |")), "m.in:3:4: expected '_' or a space");
    CHECK_CONTAINS(refusal(replaced(clean, "|_    |", "|_ |")), "collapsed");
    CHECK_CONTAINS(refusal("2 4\n" + art), "m.in:3:8: this row is 7 characters wide");
    CHECK_CONTAINS(refusal("3 3\n" + art + "0\n"), "m.in:1:1: the header says 3 rows, but the drawing has 2");
    CHECK_CONTAINS(refusal("1 3\n" + art), "m.in:4:1: the drawing goes on");
    CHECK_CONTAINS(refusal("16000 16000\n" + art), "the header says 16000 rows");
    CHECK_CONTAINS(refusal("900000000 900000000\n" + art), "too large");
    CHECK_CONTAINS(refusal("2 3\n" + art + "2\n1 1\n3 2\n"), "m.in:7:1: cell 3,2 is outside");
    CHECK_CONTAINS(refusal("2 3\n" + art + "2\n1 1\n3 2\n"), "swapped");
    CHECK_CONTAINS(refusal("2 3\n" + art + "99999999\n1 1\n"), "m.in:5:1: this line promises 99999999 waypoints");
    CHECK_CONTAINS(refusal("2 3\n" + art + "3\n1 1\n" + clean), "the list ends after 1");
    CHECK_CONTAINS(refusal(clean + "1 2\n"), "m.in:9:1: this follows the last waypoint");
    CHECK_CONTAINS(refusal(clean + "1 2\n" + clean), "m.in:9:1: this follows the last waypoint");
}

TEST_CASE("a contest file that is cut short never gives another tour") {
    for (std::size_t size = 0; size + 1 < clean.size(); ++size) {
        const std::string cut = clean.substr(0, size);
        INFO(cut);
        CHECK((!refusal(cut).empty() || read(cut).mazes.at(0).routes.empty()));
    }
}

TEST_CASE("a written contest file reads back") {
    Random random(4);
    const Grid grid = random_walls(7, 37, 50, random);
    const MazeCase maze{grid, {random_route(main_route, RouteKind::tour, grid, 5, 1)}};
    const MazeCase back = read(format_named("contest").write(maze, "m")).mazes.at(0);
    CHECK(back.grid == grid);
    CHECK(back.routes == maze.routes);
}

}  // namespace
}  // namespace mazecat::test
