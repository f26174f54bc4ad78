// A command reads no more of a catalogue than it needs.
#include <fmt/core.h>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace mazecat::test {
namespace {

// Gives the catalogue mazes that each have a tag, a route and a result, and gives alpha's route a history. They are
// only rows, which no command under test has reason to load.
void pad_catalogue(const Sandbox& box, unsigned mazes) {
    box.sql(fmt::format(R"(
        CREATE TEMP TABLE ids AS SELECT value AS id FROM generate_series(1001, 1000 + {});
        INSERT INTO grids (id, hash, height, width, moves, cells, components, loops, dead_ends, junctions,
            checksum) SELECT id, printf('%032d', id), 1, 1, 4, 1, 1, 0, 0, 0, '' FROM ids;
        INSERT INTO maze_entries (id, name, grid, grid_hash, source, format, imported_at)
            SELECT id, printf('padding/maze-%020d', id), id, printf('%032d', id), printf('/padding/%020d.in', id), '', ''
            FROM ids;
        INSERT INTO maze_tags (maze, tag) SELECT id, 'padding, and much of it' FROM ids;
        INSERT INTO route_entries (id, maze, name, list, grid_hash, legs_hash)
            SELECT id, id, 'main', 1, '', '' FROM ids;
        INSERT INTO run_entries (id, uid, started_at, command, version, host, cpu)
            SELECT id, printf('%032d', id), '2000-01-01', '', '', '', '' FROM ids;
        INSERT INTO result_entries (run, ordinal, route, solver, options, repeat, status, cached, answers)
            SELECT id, route, iif(route = 1, 1, id), 1, '', 1, 'ok', 0, 1
            FROM ids, (SELECT 1 AS route UNION SELECT 2))",
                        mazes));
}

// As the kernel counts them, for the program and its workers.
std::uint64_t bytes_read(const Sandbox& box, std::string_view command, int status) {
    const Finished finished =
        box.run(fmt::format("mazecat {} >&2; status=$?; sed -n 's/^rchar: //p' /proc/$$/io; exit $status", command));
    INFO(finished.err);
    REQUIRE(finished.status == status);
    return std::stoull(finished.out);
}

TEST_CASE("a command on one maze reads no more of a large catalogue than of a small one", "[.scaling]") {
    const Sandbox small, large;
    for (const Sandbox* box : {&small, &large}) {
        box->ok(R"(cp "$SOURCE"/docs/examples/courtyard.map* .; mazecat import alpha.in
            mazecat import alpha.in --name beta --tag few; mazecat import courtyard.map; rm courtyard.map; mazecat run)");
        pad_catalogue(*box, box == &small ? 5000 : 50'000);
    }
    const auto check = [&](std::string_view command, int status = 0) {
        // Less than the smallest index grows by.
        constexpr std::uint64_t slack = 200'000;
        INFO(command);
        CHECK(bytes_read(large, command, status) <= bytes_read(small, command, status) + slack);
    };
    for (const char* command : {"list beta",
                                "list 'be*'",
                                "list --tag few",
                                "list beta --tag 'padding, and much of it'",
                                "list beta --where 'loops = 0'",
                                "list --where \"name = 'beta'\"",
                                "show beta",
                                "results beta",
                                "results beta --legs",
                                "results alpha --run 1",
                                "route list beta",
                                "run beta --missing",
                                "run alpha",
                                "compare beta --solver hld --repeat 1",
                                "report beta -o -",
                                "export beta --as json -o -",
                                "import alpha.in --name gamma",
                                "import courtyard.map.scen",
                                "route add beta short 1,1 2,2",
                                "tag beta --add more",
                                "rename gamma delta",
                                "remove beta --force"}) {
        check(command);
    }
    check("show alhpa", 1);
    check("list --tag fwe", 1);
}

}  // namespace
}  // namespace mazecat::test
