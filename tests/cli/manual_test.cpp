// The examples of the manual's first pages run as written.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace mazecat::test {
namespace {

// The lines of a page's code blocks in one language.
std::string blocks(const std::string& page, const std::string& language) {
    return "sed -n '/^```" + language + "$/,/^```$/{/^```/!p}' \"$SOURCE\"/" + page;
}

TEST_CASE("the commands of the README and the command reference run", "[manual]") {
    for (const std::string page : {"README.md", "docs/commands.md"}) {
        const Sandbox box;
        box.ok("cp -r \"$SOURCE\"/docs/examples/. .; " + blocks(page, "sh") +
               " | grep -v '^./dev' > script; bash -e script");
        CHECK(box.sql("SELECT length FROM results WHERE solver = 'hld' AND maze = 'alpha' AND route = 'main'") == "44");
    }
}

TEST_CASE("the queries of the SQL reference run in the stock shell", "[manual]") {
    const Sandbox box;
    box.ok("mazecat import alpha.in; mazecat run --solver hld");
    const std::string rows = box.ok(blocks("docs/sql.md", "sql") + " | sqlite3 -init /dev/null -bail mazecat.db");
    for (const char* row : {"5|4|15\n", "\n1|2\n1|1\n", "\nhld|1|1|1|5|4|15\n"}) CHECK_CONTAINS(rows, row);
}

}  // namespace
}  // namespace mazecat::test
