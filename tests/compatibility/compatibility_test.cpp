// What the first release wrote, and what was written for it, works with this version. The files in format-1/ and abi-1/
// are never edited; a new format or ABI gets a folder of its own.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace mazecat::test {
namespace {

struct FormatOne {
    FormatOne() {
        box.ok(R"(cp "$SOURCE"/tests/compatibility/format-1/* .
            sqlite3 -bail mazecat.db < catalogue.sql; cp mazecat.db first.db)");
    }

    // The stock shell reads the file as it is, so this is for a catalogue that mazecat has written to.
    void check_views(const std::string& catalogue) const {
        CHECK(box.ok("sqlite3 -bail " + catalogue + " < views.sql") == box.read("views.txt"));
    }

    Sandbox box;
};

TEST_CASE_METHOD(FormatOne, "a catalogue of format 1 is read without being changed") {
    CHECK_CONTAINS(box.ok("mazecat check 2>&1"), "is sound: 7 mazes, 8 routes and 14 results");
    CHECK(box.ok("mazecat list --format csv | cut -d, -f1 | xargs") ==
          "name alpha blocks courtyard open patrol twin wide\n");
    CHECK_CONTAINS(box.ok("mazecat results alpha --route main --solver hld --legs --format csv"), ",hld,1,1,1,5,4,15,");
    box.ok(
        "mazecat report -o page.html; mazecat export --as json -o out/; mazecat render courtyard --heat; cmp first.db "
        "mazecat.db");
}

TEST_CASE_METHOD(FormatOne, "its views hold what they did, once it is upgraded and once it is merged") {
    box.ok("mazecat sql --write 'SELECT 1'; mazecat merge first.db --db merged.db; mazecat check --db merged.db");
    check_views("mazecat.db");
    check_views("merged.db");
    CHECK(box.sql("SELECT maze, solver, options, format, bytes FROM indexes") == "patrol|elder|pause=10|7|24");
    CHECK_CONTAINS(box.ok("mazecat merge first.db --format csv"), "first.db,0,0,0,0,0");
}

TEST_CASE_METHOD(FormatOne, "its hashes and its answers are those of today") {
    box.ok(R"(cd "$SOURCE"/docs/examples
        mazecat import alpha.in courtyard.map courtyard.map.scen patrol.json --db "$OLDPWD"/mazecat.db; cd "$OLDPWD"
        mazecat generate --size 3x340 --seed 1 --name wide; mazecat route add alpha long --random 1001 --seed 1 --kind pairs)");
    check_views("mazecat.db");
    const std::string lists = "SELECT count(*) FROM answer_lists", before = box.sql(lists);
    CHECK(box.ok("mazecat run --solver all 2>&1 >/dev/null").empty());
    CHECK(box.sql("SELECT count(*) FROM (SELECT DISTINCT maze, route FROM results WHERE status = 'ok' AND "
                  "run = (SELECT max(id) FROM runs))") == "8");
    CHECK(std::stoi(box.sql("SELECT count(*) FROM results")) > 14 + 8);
    CHECK(box.sql(lists) == before);
    box.ok("mazecat check; mazecat remove '*' --force");
    CHECK(box.sql(lists) == "0");
}

TEST_CASE_METHOD(FormatOne, "upgraded, it has the schema of a new catalogue") {
    box.ok("mazecat sql --write 'SELECT 1'; mazecat import alpha.in --db new.db");
    const auto schema = [&](const std::string& catalogue) {
        return box.ok("sqlite3 " + catalogue + R"( 'PRAGMA user_version; PRAGMA application_id;
            SELECT type, name, sql FROM sqlite_schema ORDER BY name' | tr -s '[:space:]' ' ')");
    };
    CHECK(schema("mazecat.db") == schema("new.db"));
}

TEST_CASE_METHOD(FormatOne, "a plugin for ABI 1 loads, conforms and answers") {
    const std::string elder = R"(export MAZECAT_PLUGIN_PATH="$BUILD"/tests/compatibility; )";
    const std::string verdicts = box.ok(R"(mazecat plugin check "$BUILD"/tests/compatibility/elder.so --format csv)");
    CHECK_CONTAINS(verdicts, "saving,passed");
    CHECK(verdicts.find("skip") == std::string::npos);
    CHECK(box.ok(elder + "mazecat solve alpha.in --solver elder") == "44\n");
    CHECK_CONTAINS(box.ok(elder + "mazecat route show alpha main --path cells --solver elder 2>&1"), "length 44");

    const std::string lists = "SELECT count(*) FROM answer_lists", before = box.sql(lists);
    box.ok(elder + "for round in 1 2; do mazecat run --solver elder --option pause=11; done");
    CHECK(box.sql(lists) == before);
    CHECK(box.sql(R"(SELECT cached, length, index_bytes, value FROM results LEFT JOIN counters ON result = id
        WHERE maze = 'patrol' AND options = 'pause=11' ORDER BY id)") == "0|4|24|1\n1|4|24|");
}

}  // namespace
}  // namespace mazecat::test
