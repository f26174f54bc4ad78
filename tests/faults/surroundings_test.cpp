// Output that cannot be written, other programs at the same catalogue, and catalogues that may only be read.
#include <fmt/core.h>

#include <map>

#include "rig.hpp"
#include "support/catch.hpp"

namespace mazecat::test {
namespace {

const std::string stocked = R"(mazecat import alpha.in; mazecat run --solver hld >/dev/null
mazecat generate --size 40x40 --loops 10 --name loopy; mazecat route add loopy pairs --random 300
)";

// `hold SQL` has the sqlite3 shell run that and keep its lock until `release`, or the script's end. `waits` is true
// once the file `log` says so.
const std::string other_program = shell_tools + R"sh(
hold() {
    exec 9> >(exec sqlite3 -init /dev/null -cmd '.timeout 60000' mazecat.db >/dev/null)
    printf '%s;\n.shell touch holding\n' "$1" >&9
    await test -e holding
}
release() { echo .quit >&9; }
waits() { grep -qs 'mazecat.db is in use by another program; waiting' log; }
)sh";
const std::string long_reader = other_program + "hold 'BEGIN; SELECT count(*) FROM results'\n";

TEST_CASE("an output file is replaced whole or not at all", "[output]") {
    const Sandbox box;
    box.ok(stocked + "mkdir out; ln -s out/file link");
    std::map<std::string, int> struck;
    for (const char* command :
         {"export loopy --as json -o out/file", "render loopy --as png -o link", "render loopy --as svg -o out/file",
          "report -o out/file", "generate --size 60x60 --as json -o link"}) {
        const auto attempt = [&](std::string_view kind, int moment) {
            return box.run(shell_tools + fmt::format(R"(rm -f out/.*part; echo old >out/file; chmod 600 out/file
                spoiled {} {} {}; status=$?; test -L link && stat -c %a out/file && ls -A out; exit $status)",
                                                     kind, moment, command));
        };
        const int steps = steps_taken(attempt("none", 0).err);
        const std::string whole = box.read("out/file");
        for (const std::string kind : {"kill", "once", "full", "limit"}) {
            for (const int moment : moments(kind == "limit" ? 1 : steps, 2)) {
                const Finished finished = attempt(kind, moment);
                INFO(kind << " " << moment << ": " << command << "\n" << finished.err);
                struck[kind] += contains(finished.err, "[struck]") || finished.status != 0;
                const std::string left = box.read("out/file");
                if (kind == "kill") {
                    CHECK((left == whole || left == "old\n"));
                    continue;
                }
                CHECK(finished.out == "600\nfile\n");
                CHECK(left == (finished.status == 0 ? whole : "old\n"));
                if (finished.status == 0) continue;
                CHECK(finished.status == 1);
                CHECK_CONTAINS(finished.err, "cannot write ");
            }
        }
    }
    fmt::print("{:4} kills {:4} I/O errors {:4} full disks {:4} size limits: output files\n", struck["kill"],
               struck["once"], struck["full"], struck["limit"]);
    CHECK(struck["limit"] >= 4);
    CHECK(box.ok("mazecat export alpha --as json -o /dev/stdout") == box.ok("mazecat export alpha --as json -o -"));
}

TEST_CASE("standard output on a full device is an error, and costs no result", "[output]") {
    const Sandbox box;
    box.ok(stocked);
    for (const char* command :
         {"--help", "--version", "list", "solve alpha.in", "sql 'SELECT * FROM cells' --format csv", "render loopy",
          "export alpha --as json -o -", "report -o -", "run loopy", "compare loopy --repeat 1 --solver bfs"}) {
        CHECK_CONTAINS(box.fails(fmt::format("mazecat {} >/dev/full", command)), "cannot write");
    }
    CHECK(box.sql("SELECT count(*) FROM results WHERE maze = 'loopy' AND status = 'ok'") == "2");
}

TEST_CASE("eight writers and three readers share a catalogue from its creation", "[sharing]") {
    const Sandbox box;
    // Each writer's commands depend only on its own earlier ones.
    const std::string writer = R"sh(
        work() {
            if (($1 % 2)); then mazecat import $1.json; mazecat merge $1.db; else mazecat merge $1.db; mazecat import $1.json; fi
            mazecat import alpha.in --tag shared
            for route in a b; do mazecat route add $1 $route --random 20 --seed $1; mazecat run $1 --route $route --solver bfs; done
            mazecat route add alpha r$1 1,1 2,2
            mazecat compare source$1 --solver hld --repeat 2
        }
    )sh";
    box.ok(writer + R"(for n in {1..8}; do
        mazecat generate --size 20x20 --loops 5 --seed $n -o $n.json
        mazecat import alpha.in --db $n.db --name source$n; mazecat run --db $n.db --solver hld
        MAZECAT_DB=in_turn.db work $n
    done)");
    const Contents expected = contents(box, "in_turn.db");
    for ([[maybe_unused]] const int round : moments(100, 1)) {
        box.ok(shell_tools + writer + R"sh(rm -f mazecat.db over
            read_on() {
                await mazecat list 2>/dev/null
                until [[ -e over ]]; do "$@"; sleep 0.05; done
            }
            trap 'touch over' EXIT
            whole="SELECT count(*) FROM routes r WHERE legs != (SELECT count(*) FROM legs WHERE maze = r.maze AND route = r.name)"
            look() { (($(sqlite3 -cmd '.timeout 60000' mazecat.db "$whole") == 0)); }
            for n in {1..8}; do work $n & writers+=($!); done
            read_on mazecat results --legs & readers+=($!)
            read_on mazecat export --as json -o copies/ & readers+=($!)
            read_on look & readers+=($!)
            for job in "${writers[@]}"; do wait $job; done
            touch over
            for job in "${readers[@]}"; do wait $job; done)sh");
        CHECK(contents(box) == expected);
        box.ok("mazecat check");
    }
}

TEST_CASE("writers wait for a long reader, say so, and then finish", "[sharing]") {
    const Sandbox box;
    box.ok(stocked + long_reader + R"(mazecat run loopy --solver bfs 2>log & run=$!
        mazecat import alpha.in --name beta 2>other & import=$!
        await waits; await grep -q waiting other
        release; wait $run; wait $import)");
    CHECK(box.sql("SELECT count(*) FROM results UNION ALL SELECT count(*) FROM mazes") == "2\n3");
}

TEST_CASE("when the wait runs out, nothing is changed", "[sharing]") {
    const Sandbox box;
    box.ok(stocked);
    const Contents before = contents(box);
    // The last is large enough to want the lock again and again, before its commit.
    for (const char* command : {"import alpha.in --name beta", "remove loopy", "generate --size 1500x1500"}) {
        const std::string script =
            fmt::format("rm -f holding {} MAZECAT_WAIT=0.1 timeout 60 mazecat {}", long_reader, command);
        CHECK_CONTAINS(box.fails(script), "close that program, or set MAZECAT_WAIT");
        REQUIRE(no_process_is_left());
    }
    CHECK(contents(box) == before);
    CHECK_CONTAINS(box.fails("MAZECAT_WAIT=soon mazecat list", 2), "a number of seconds");
}

TEST_CASE("results that cannot get the lock are saved for a merge", "[sharing]") {
    const std::string impatient = "MAZECAT_WAIT=0.1 mazecat $work";
    const std::string stopped =
        "mazecat $work 2>log & await waits; kill $!; wait $!; status=$?; cat log >&2; exit $status";
    const std::string run = "work='run --solver bfs --solver astar'\n",
                      compare = "work='compare --solver bfs --repeat 2'\n";
    const auto [work, script, status] = GENERATE_COPY(std::tuple{run, impatient, 1}, std::tuple{compare, impatient, 1},
                                                      std::tuple{compare, stopped, 128 + 15});
    const Sandbox box;
    box.ok(stocked + work + "cp mazecat.db free.db; mazecat $work --db free.db");
    CHECK_CONTAINS(box.fails(long_reader + work + script, status), "Saved 4 finished results in mazecat-rescued-");
    REQUIRE(no_process_is_left());
    box.ok("mazecat merge mazecat-rescued-*.db; mazecat check");
    CHECK(contents(box) == contents(box, "free.db"));
}

TEST_CASE("results that are finished during a wait are saved too, even if the catalogue cannot be read", "[sharing]") {
    const Sandbox box;
    box.ok(R"(mazecat generate --size 3x3 --name tiny; mazecat route add tiny c --random 200000 --seed 2
        for route in a b d; do mazecat route add tiny $route 1,1 1,1; done)");
    // Route a starts a commit, which waits. Only then are b and c answered, and c is more than a pipe holds.
    box.fails(other_program + R"sh(
        mazecat run --jobs 1 --solver "$BUILD"/tests/faulty/dawdler.so 2>log & run=$!
        await grep -qs 'sleeps in' log; hold 'BEGIN EXCLUSIVE'
        touch go; await waits; touch go; await test ! -e go
        await grep -q '^State:.S' /proc/$(sed -n '1s/.* //p' log)/status
        kill $run; wait $run)sh",
              128 + 15);
    REQUIRE(no_process_is_left());
    box.ok("mazecat merge mazecat-rescued-*.db");
    CHECK(box.sql("SELECT route, status FROM results") == "a|ok\nb|ok\nc|ok");
}

const std::string lock_up = "trap 'chmod -R u+w shelf' EXIT; export MAZECAT_DB=shelf/mazecat.db; chmod -R a-w shelf\n";

TEST_CASE("a read-only catalogue serves every command that reads, even with a bad cache", "[read-only]") {
    const Sandbox box;
    box.ok(stocked + "mkdir shelf; cp mazecat.db shelf; sqlite3 shelf/mazecat.db 'DELETE FROM forest_orders'");
    const std::string stored = box.read("shelf/mazecat.db");
    const std::string script = R"sh(while read -r command; do eval "plain mazecat $command"; done <<'END'
        list
        show alpha
        tag alpha
        route list
        route show alpha main
        results --legs
        index list
        duplicates
        sql "SELECT distance('loopy', 1, 1, 9, 9), count(*) FROM cells"
        export alpha --as json -o -
        render alpha --route main
        count 1,1 3,3 --maze alpha
        placements alpha --first 1,1:2,2 --second 3,3:4,4 --count
        report -o - | wc -l
        merge "${MAZECAT_DB:-mazecat.db}" --db "$(mktemp -p .)" --format csv | cut -d, -f2-
END)sh";
    CHECK(box.ok(shell_tools + lock_up + script) == box.ok(shell_tools + script));
    CHECK(box.read("shelf/mazecat.db") == stored);
}

TEST_CASE("a command that writes refuses a read-only catalogue or folder before any work", "[read-only]") {
    const auto [unlock, complaint] = GENERATE(std::pair{"shelf", "cannot write to shelf/mazecat.db: Permission denied"},
                                              std::pair{"shelf/*", "cannot write to the folder of shelf/mazecat.db"});
    const Sandbox box;
    box.ok(stocked + "mkdir shelf; cp mazecat.db shelf; mkfifo never");
    // The first three would never end.
    for (const char* command :
         {"run --solver \"$BUILD\"/tests/faulty/sleeper.so", "compare --solver \"$BUILD\"/tests/faulty/sleeper.so",
          "import never", "generate --size 9x9", "merge mazecat.db", "route add alpha r 1,1 2,2", "tag alpha --add new",
          "rename alpha beta", "remove loopy", "diameter", "sql --write VACUUM"}) {
        const std::string script =
            fmt::format("{}{}chmod u+w {}; plain timeout 20 mazecat {}", shell_tools, lock_up, unlock, command);
        CHECK_CONTAINS(box.fails(script), complaint);
    }
    CHECK(box.read("shelf/mazecat.db") == box.read("mazecat.db"));
}

TEST_CASE("a write that was cut short, and may not be undone, is explained", "[read-only]") {
    const std::string unlock = GENERATE("", "shelf", "shelf/*", "shelf/*.db");
    const Sandbox box;
    box.ok(stocked + "mkdir shelf; cp mazecat.db shelf; cp mazecat.db spare.db");
    const int steps = steps_taken(box.run(shell_tools + "spoiled none 0 remove loopy --db spare.db").err);
    box.fails(shell_tools + fmt::format("spoiled kill {} remove loopy --db shelf/mazecat.db", steps - 7), 128 + 9);
    CHECK_CONTAINS(box.fails(shell_tools + lock_up + fmt::format("chmod u+w . {}; plain mazecat list", unlock)),
                   "a write to it was cut short");
    box.ok("cp -r shelf mine; mazecat list --db mine/mazecat.db");
    CHECK(contents(box, "mine/mazecat.db") == contents(box));
}

}  // namespace
}  // namespace mazecat::test
