// A wrong answer that is known to be wrong is reported as that, by every command that can know.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace mazecat::test {

TEST_CASE("answers that a comparison found wrong stay wrong in later runs", "[verdict]") {
    const Sandbox box;
    box.ok(R"(mazecat import alpha.in; cp "$BUILD/tests/faulty/liar.so" .)");
    box.fails("mazecat compare --solver liar.so --repeat 1", 3);
    CHECK_CONTAINS(box.fails("mazecat run --solver liar.so --solver hld --missing", 3), "the host's search finds");
    CHECK(box.sql("SELECT solver, verdict FROM results WHERE run = 2 ORDER BY 1") == "hld|\nliar|wrong");
    CHECK_CONTAINS(box.ok("mazecat results --solver liar"), "wrong");
    CHECK_CONTAINS(box.ok("mazecat report -o -"), "Failures");
}

TEST_CASE("--missing does not count a result whose answers another was found wrong for", "[verdict]") {
    const Sandbox box;
    box.ok(R"(mazecat import alpha.in; cp "$BUILD/tests/faulty/liar.so" .; cp liar.so twin.so; echo >>twin.so
        mazecat run --solver liar.so)");
    box.fails("mazecat compare --solver twin.so --repeat 1", 3);
    CHECK_CONTAINS(box.fails("mazecat run --solver liar.so --missing", 3), "wrong");
}

TEST_CASE("lengths that are for other moves condemn no answer", "[verdict]") {
    const Sandbox box;
    box.ok(
        R"(mazecat import "$SOURCE/docs/examples/courtyard.map.scen"; mazecat export courtyard --as json -o 8.json)");
    CHECK_CONTAINS(box.ok("mazecat solve 8.json --moves 4 2>&1"), "are for 8 moves");
    box.ok(R"(sed 's/"moves": 8/"moves": 4/' 8.json >4.json; grep '"moves": 4' 4.json)");
    CHECK(box.ok("mazecat solve 4.json --moves 8 2>&1") == box.ok("mazecat solve 8.json 2>&1"));
}

TEST_CASE("an edited verdict condemns no later answer", "[verdict]") {
    const Sandbox box;
    box.ok(R"(mazecat import alpha.in; mazecat run --solver hld
        sqlite3 mazecat.db "UPDATE result_entries SET verdict = 'wrong'"; mazecat run --solver hld)");
    CHECK(box.sql("SELECT length, verdict FROM results WHERE run = 2") == "44|");
}

TEST_CASE("solve checks the lengths that its file expects", "[verdict]") {
    const Sandbox box;
    const std::string length =
        box.ok(R"(cp "$SOURCE"/docs/examples/courtyard.map* .; mazecat solve courtyard.map.scen)");
    const Finished finished = box.run("sed -i s/6.41421/7.41421/ courtyard.map.scen; mazecat solve courtyard.map.scen");
    CHECK(finished.status == 3);
    CHECK(finished.out == length);
    CHECK_CONTAINS(finished.err, "expected 7.41421");
}

}  // namespace mazecat::test
