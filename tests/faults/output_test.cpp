// Output that cannot be written.
#include <fmt/core.h>

#include <map>

#include "rig.hpp"
#include "support/catch.hpp"

namespace mazecat::test {
namespace {

TEST_CASE("an output file is replaced whole or not at all", "[output]") {
    const Sandbox box;
    box.ok(two_mazes + "mkdir out; ln -s out/file link");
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
            struck[kind] += count_strikes(kind == "limit" ? 1 : steps, 2, [&](int moment) {
                const Finished finished = attempt(kind, moment);
                INFO(kind << " " << moment << ": " << command << "\n" << finished.err);
                const bool has_struck = contains(finished.err, "[struck]") || finished.status != 0;
                const std::string left = box.read("out/file");
                if (kind == "kill") {
                    CHECK((left == whole || left == "old\n"));
                    return has_struck;
                }
                CHECK(finished.out == "600\nfile\n");
                CHECK(left == (finished.status == 0 ? whole : "old\n"));
                if (finished.status == 0) return has_struck;
                CHECK(finished.status == 1);
                CHECK_CONTAINS(finished.err, "cannot write ");
                return has_struck;
            });
        }
    }
    fmt::print("{:4} kills {:4} I/O errors {:4} full disks {:4} size limits: output files\n", struck["kill"],
               struck["once"], struck["full"], struck["limit"]);
    for (const char* kind : {"kill", "once", "full"}) CHECK(struck[kind] >= 5);
    CHECK(struck["limit"] >= 4);
    CHECK(box.ok("mazecat export alpha --as json -o /dev/stdout") == box.ok("mazecat export alpha --as json -o -"));
}

TEST_CASE("standard output on a full device is an error, and costs no result", "[output]") {
    const Sandbox box;
    box.ok(two_mazes);
    for (const char* command :
         {"--help", "--version", "list", "solve alpha.in", "sql 'SELECT * FROM cells' --format csv", "render loopy",
          "export alpha --as json -o -", "report -o -", "run loopy", "compare loopy --repeat 1 --solver bfs"}) {
        CHECK_CONTAINS(box.fails(fmt::format("mazecat {} >/dev/full", command)), "cannot write");
    }
    CHECK(box.sql("SELECT count(*) FROM results WHERE maze = 'loopy' AND status = 'ok'") == "2");
}

}  // namespace
}  // namespace mazecat::test
