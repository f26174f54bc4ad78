// Files that are not to be trusted, through the real program.
#include <fmt/core.h>

#include "sound.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace mazecat::test {
namespace {

constexpr std::string_view catalogue_commands = R"(import alpha.in
generate --algorithm backtracker --size 3x3 --seed 1
list
show alpha
rename alpha beta
tag alpha --add x
remove alpha --force
route add alpha r 1,1 2,2
route list
route show alpha main
route remove alpha main --force
run
results
compare
report -o page.html
sql SELECT(1)
sql --write VACUUM
diameter
duplicates
count 1,1 2,2 --maze alpha
placements alpha --first 1,1:1,1 --second 3,3:3,3
export alpha --as json -o out.json
merge ../sound.db
render alpha
index list
index drop
check
check --repair
)";

constexpr std::string_view some_commands = "import alpha.in\nlist\nrun\n";

// Each command must fail with this message, and leave the folder as it was.
void check_refused(const Sandbox& box, std::string_view commands, std::string_view message) {
    box.write("commands", commands);
    box.ok(fmt::format(R"sh(cp alpha.in odd; cd odd; before=$(cksum *)
        refused() {{
            local status=0
            timeout 20 mazecat "$@" 2> ../err || status=$?
            ((status == 1)) && grep -q "{}" ../err || {{ echo "status $status: $*"; cat ../err; false; }}
        }}
        while read -ra words; do refused "${{words[@]}}"; done < ../commands
        refused merge mazecat.db --db ../new.db
        test "$(cksum *)" = "$before"; cd ..; rm -r odd)sh",
                       message));
}

TEST_CASE("a foreign or newer file is refused by every command, and left as it is", "[untrusted]") {
    const Sandbox box;
    box.ok("mazecat import alpha.in --db sound.db");
    const std::string not_ours = "not a mazecat catalogue";
    // A copy that is made while the shell is at work has a log to replay, or a journal to roll back.
    const std::string live_copy =
        " '.shell cp live.db odd/mazecat.db; for kind in wal journal; do cp live.db-$kind odd/mazecat.db-$kind; done; "
        "true'; rm live.db";
    for (const auto& [making, message] : std::vector<std::pair<std::string, std::string>>{
             {"sqlite3 odd/mazecat.db 'CREATE TABLE t (x)'", not_ours},
             {"sqlite3 odd/mazecat.db 'PRAGMA user_version = 1'", not_ours},
             {"sqlite3 live.db 'PRAGMA journal_mode = WAL; CREATE TABLE t (x)'" + live_copy, not_ours},
             {"sqlite3 live.db 'CREATE TABLE t (x); PRAGMA cache_size = 1; BEGIN; INSERT INTO t VALUES "
              "(zeroblob(99999))'" +
                  live_copy,
              not_ours},
             {"cp sound.db odd/mazecat.db; sqlite3 odd/mazecat.db 'PRAGMA user_version = 1000'", "use a newer mazecat"},
             {"printf x > odd/mazecat.db", "not a database"},
         }) {
        box.ok("mkdir odd; " + making);
        const bool in_full = box.has("odd/mazecat.db-wal") || message.ends_with("newer mazecat");
        check_refused(box, in_full ? catalogue_commands : some_commands, message);
    }
}

TEST_CASE("a view or a virtual table in the place of ours is never read", "[untrusted]") {
    const Sandbox box;
    fill(box);
    const std::string endless =
        " AS WITH RECURSIVE r (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM r) SELECT max(n) AS name FROM r";
    for (const std::string& edit : std::vector<std::string>{
             "DROP VIEW mazes; CREATE VIEW mazes" + endless,
             "DROP TABLE maze_entries; CREATE VIEW maze_entries" + endless,
             "DROP TABLE maze_tags; CREATE VIRTUAL TABLE maze_tags USING fts5 (maze, tag)",
             "CREATE VIRTUAL TABLE json_each USING fts5 (key, value)",
         }) {
        damage(box, edit);
        CHECK_CONTAINS(box.run("timeout 20 mazecat check --format csv").out, "schema,");
        box.ok("mkdir odd; cp mazecat.db odd");
        check_refused(box, some_commands, "is damaged");
    }
}

TEST_CASE("stored triggers run for the user's own SQL alone", "[untrusted]") {
    const Sandbox box;
    fill(box);
    box.ok(
        R"(sqlite3 mazecat.db "SELECT format('CREATE TRIGGER %s_%s BEFORE %s ON %s BEGIN SELECT RAISE(FAIL, ''sprung''); END;', name, value, value, name)
        FROM sqlite_schema s, json_each('[\"INSERT\", \"UPDATE\", \"DELETE\"]') WHERE s.type = 'table' AND name != 'sqlite_sequence'" > triggers)");
    box.sql(
        R"(DELETE FROM forest_orders; CREATE TABLE notes (maze REFERENCES maze_entries ON DELETE CASCADE); INSERT INTO notes VALUES (1);
        CREATE TRIGGER behind BEFORE DELETE ON notes BEGIN SELECT RAISE(FAIL, 'sprung'); END;
.read triggers
SELECT 1)");
    box.ok(
        R"(mazecat check --repair; mazecat import "$SOURCE"/docs/examples/patrol.json; mazecat run; mazecat rename twin other)");
    CHECK_CONTAINS(box.fails("mazecat sql --write 'DELETE FROM maze_tags'"), "sprung");
    box.ok("mazecat remove '*' --force");
    CHECK(box.sql("SELECT count(*) FROM grids UNION SELECT count(*) FROM leg_lists UNION SELECT count(*) FROM "
                  "answer_lists") == "0");
}

}  // namespace
}  // namespace mazecat::test
