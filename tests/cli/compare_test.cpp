#include "support/catch.hpp"
#include "support/faulty.hpp"
#include "support/sandbox.hpp"
#include "tree_and_loops.hpp"

namespace mazecat::test {
namespace {

TEST_CASE("compare records interleaved repeats of every solver that suits, and no warm-up", "[compare]") {
    const Sandbox box;
    box.ok(tree_and_loops);
    const std::string table = box.ok("mazecat compare --repeat 3");
    CHECK_CONTAINS(table, "pays_after");
    CHECK_CONTAINS(table, "unchecked  wrong  failed");
    CHECK(box.sql("SELECT DISTINCT run, status, verdict, cached, threads FROM results") == "1|ok|right|0|1");
    CHECK(box.sql("SELECT DISTINCT count(*), min(repeat) FROM results GROUP BY maze, route, solver") == "3|1");
    CHECK(box.sql("SELECT DISTINCT maze FROM results WHERE solver = 'hld'") == "alpha");
    CHECK(box.sql("SELECT count(*) FROM indexes") == "0");

    box.ok("mazecat compare alpha --repeat 2 --solver hld --solver bfs --solver hld --option simd=off");
    CHECK(box.sql("SELECT solver, repeat, options FROM results WHERE run = 2 ORDER BY id") ==
          "bfs|1|\nhld|1|simd=off\nhld|2|simd=off\nbfs|2|");
    box.ok("mazecat compare loopy --route pairs --repeat 1 --solver auto --solver all --jobs 2");
    CHECK(box.sql("SELECT DISTINCT count(*), verdict FROM results WHERE run = 3 GROUP BY solver") == "1|right");
}

TEST_CASE("compare prints in every format", "[compare]") {
    const Sandbox box;
    box.ok(tree_and_loops);
    const std::string compare = "mazecat compare --solver bfs --solver labels --repeat 2 --format ";
    CHECK(box.ok(compare + "markdown").starts_with("| maze  | route | solver | verdict |"));
    CHECK(box.ok(compare + "csv --summary | cut -d, -f1,4,5 | sort") == "bfs,0,0\nlabels,0,0\nsolver,wrong,failed\n");
    box.ok(compare + "json > rows.json");
    CHECK(box.sql(R"(SELECT value ->> 'repeats', value ->> 'legs', count(*), min(value ->> 'relative')
                     FROM json_each(readfile('rows.json')) WHERE value ->> 'route' = 'pairs')") == "2|200|2|1.0");
}

TEST_CASE("compare names a liar, with a rival or alone", "[compare]") {
    const Sandbox box;
    box.ok("mazecat import alpha.in");
    const std::string compare = "mazecat compare --repeat 2 --solver " + faulty("liar");
    CHECK_CONTAINS(box.fails(compare + " --solver hld", 3),
                   "solver liar: wrong: leg 1, from 1,1 to 5,4: the host's search finds 15, got 13");
    box.fails(compare, 3);
    CHECK(box.sql("SELECT run, solver, verdict, count(*) FROM results GROUP BY 1, 2, 3") ==
          "1|hld|right|2\n1|liar|wrong|2\n2|liar|wrong|2");
}

TEST_CASE("a solver that fails its warm-up is recorded once, and the others go on", "[compare]") {
    const Sandbox box;
    box.ok(tree_and_loops);
    box.fails(
        "mazecat compare loopy --route pairs --repeat 3 --solver bfs --solver hld "
        "--solver " +
        faulty("crasher"));
    box.fails("mazecat compare alpha --timeout 0.1 --solver " + faulty("sleeper"));
    CHECK(box.sql("SELECT solver, status, count(*), max(repeat) FROM results GROUP BY 1, 2") ==
          "bfs|ok|3|3\ncrasher|crashed|1|0\nhld|unsupported|1|0\nsleeper|timeout|1|0");
}

TEST_CASE("a stopped comparison keeps its finished repeats", "[compare]") {
    const Sandbox box;
    box.ok("mazecat import alpha.in");
    box.fails(R"(mazecat compare -v --repeat 10000 --solver bfs --solver hld 2> log &
until grep -qs 'repeat 3 of' log || ! kill -0 $!; do sleep 0.01; done
kill $!; wait $!)",
              128 + 15);
    CHECK(box.sql("SELECT count(*) >= 4, count(*) = sum(verdict = 'right') FROM results") == "1|1");
}

TEST_CASE("compare explains what it cannot do", "[compare]") {
    const Sandbox box;
    box.ok(tree_and_loops);
    CHECK_CONTAINS(box.fails("mazecat compare --repeat 0", 2), "--repeat");
    CHECK_CONTAINS(box.fails("mazecat compare --route lost"), "lost");
    CHECK_CONTAINS(box.fails("mazecat compare --verify some", 2), "or 'all'");
    CHECK(box.ok("mazecat compare --where 'height > 99' --format json") == "[]\n");
    CHECK(box.sql("SELECT count(*) FROM runs") == "0");
}

}  // namespace
}  // namespace mazecat::test
