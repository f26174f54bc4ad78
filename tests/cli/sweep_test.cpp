#include <fmt/core.h>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace mazecat::test {
namespace {

// Twelve corridors of different lengths, and a ring, which tree solvers do not take. Each has one route.
void import_mazes(const Sandbox& box) {
    for (int length = 1; length <= 12; ++length) {
        box.write(fmt::format("mazes/corridor{}.txt", length),
                  fmt::format("#{0:#<{1}}###\n#S{0:.<{1}}E#\n#{0:#<{1}}###\n", "", length));
    }
    box.write("mazes/ring.txt", "#####\n#S..#\n#.#.#\n#..E#\n#####\n");
    box.ok("mazecat import mazes --as blocks");
}

// How many results the run recorded, whether or not they were good.
int run(const Sandbox& box, std::string_view arguments) {
    return std::stoi(box.run(fmt::format("mazecat run {} --format csv | tail -n +2 | wc -l", arguments)).out);
}

TEST_CASE("shards share out every maze once, by content alone", "[sweep]") {
    const Sandbox box;
    import_mazes(box);
    for (int shard = 1; shard <= 3; ++shard) CHECK(run(box, fmt::format("--shard {}/3", shard)) > 0);
    CHECK(box.sql("SELECT count(*), count(DISTINCT maze) FROM results") == "13|13");

    box.ok(R"(export MAZECAT_DB=other.db
        mazecat import $(ls -r mazes/corridor*) --as blocks --prefix other-
        for shard in 1 2 3; do mazecat run --shard $shard/3; done)");
    const std::string shares =
        "SELECT hash, command FROM results JOIN mazes ON name = maze JOIN runs ON runs.id = run WHERE loops = 0";
    const std::string digits =
        fmt::format("SELECT hash, substr(command, instr(command, '/') - 1, 1) FROM ({}) ORDER BY 1", shares);
    CHECK(box.sql(digits, "other.db") == box.sql(digits));

    for (const char* bad : {"0/3", "4/3", "1/0", "2", "1/", "a/b", "1/2/3"}) {
        CHECK_CONTAINS(box.fails(fmt::format("mazecat run --shard {}", bad), 2), "K/N");
    }
}

TEST_CASE("--missing does only what this build of the solver has not done", "[sweep]") {
    const Sandbox box;
    import_mazes(box);
    CHECK(run(box, "'corridor1*' --solver bfs") == 4);
    CHECK(run(box, "--solver bfs --missing") == 9);
    CHECK(run(box, "--solver bfs --missing") == 0);
    CHECK(run(box, "--missing") == 0);
    CHECK(run(box, "--solver bfs --solver astar --missing") == 13);

    box.ok("mazecat route add ring back 4,4 2,2; cp \"$BUILD\"/lib/mazecat/bfs.so moved.so");
    CHECK(run(box, "--solver ./moved.so --missing") == 1);
    box.ok("echo rebuilt >> moved.so");
    CHECK(run(box, "--solver ./moved.so --missing") == 14);

    CHECK(run(box, "--solver all --missing") > 0);
    const std::string runs = box.sql("SELECT count(*) FROM runs");
    // Without its walls a maze cannot be loaded, which shows that a finished one is not.
    box.sql("DELETE FROM grid_walls");
    CHECK_CONTAINS(box.ok("mazecat run --solver all --missing 2>&1"), "nothing to run");
    CHECK(box.sql("SELECT count(*) FROM runs") == runs);
}

TEST_CASE("--missing tries failures and wrong answers again", "[sweep]") {
    const Sandbox box;
    box.ok(R"(mazecat import "$SOURCE"/docs/examples/courtyard.map{,.scen})");
    for (const char* fault : {"quitter", "quitter", "liar", "liar"}) {
        CHECK(run(box, fmt::format("--missing --solver \"$BUILD\"/tests/faulty/{}.so", fault)) == 1);
    }
    CHECK(run(box, "--missing") == 1);
}

TEST_CASE("the sweep with GNU parallel works as the manual gives it", "[sweep]") {
    const Sandbox box;
    import_mazes(box);
    const std::string sweep = R"sh(export HOME=$PWD; ln -sfn "$SOURCE/docs" docs
        eval "$(grep '^docs/examples/sweep-parallel.sh' docs/sweeps.md)")sh";
    box.ok("cp mazecat.db plain.db; mazecat --db plain.db run --solver all");
    const std::string results = "SELECT maze, route, solver, status, length FROM results ORDER BY 1, 2, 3";
    for (int time = 0; time < 2; ++time) {
        box.ok(sweep);
        CHECK(box.sql(results) == box.sql(results, "plain.db"));
        CHECK(box.sql("SELECT count(finished_at) FROM runs WHERE command LIKE '%--shard _/4%'") == "4");
        CHECK(box.ok("echo mazecat.db*") == "mazecat.db\n");
    }
}

TEST_CASE("a sweep with a failing shard keeps every result, and fails", "[sweep]") {
    const Sandbox box;
    import_mazes(box);
    box.fails(R"(mv mazecat.db 'my mazes.db'
        HOME=$PWD "$SOURCE/docs/examples/sweep-parallel.sh" 'my mazes.db' 3 --solver hld --where "name != 'corridor1'")");
    CHECK(box.sql("SELECT status, count(*) FROM results GROUP BY 1", "my mazes.db") == "ok|11\nunsupported|1");
}

}  // namespace
}  // namespace mazecat::test
