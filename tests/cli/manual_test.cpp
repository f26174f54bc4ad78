// The examples of the manual run as written, and print what it shows.
#include "support/manual.hpp"

#include <algorithm>
#include <filesystem>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace mazecat::test {
namespace {

std::vector<std::string> all_pages() {
    std::vector<std::string> pages{"README.md"};
    for (const auto& file : std::filesystem::directory_iterator(MAZECAT_SOURCE_DIR "/docs")) {
        if (file.path().extension() == ".md") pages.push_back("docs/" + file.path().filename().string());
    }
    return pages;
}

// The tests of installing, of plugins and of sweeps run these, or do what they do where they need root or a cluster.
bool is_for_another_test(const std::string& page, const CodeBlock& block) {
    return page == "docs/installing.md" || page == "docs/plugins.md" || block.text.starts_with("./dev ") ||
           block.text.find("docs/examples/sweep-") != std::string::npos;
}

// Each "$ " line is a command, and the lines up to the next are all that it prints.
void replay(const Sandbox& box, std::string_view session) {
    while (session.starts_with("$ ")) {
        const std::size_t line_end = session.find('\n'), next = std::min(session.find("\n$ "), session.size() - 1);
        const std::string command(session.substr(2, line_end - 2));
        const std::string_view shown = session.substr(line_end + 1, next - line_end);
        INFO(command);
        const Finished finished = box.run("export LC_ALL=C.UTF-8; " + command);
        CHECK(finished.status == 0);
        if (!shown.empty()) CHECK(finished.out + finished.err == shown);
        session.remove_prefix(next + 1);
    }
}

TEST_CASE("every page's commands run, from among the examples", "[manual]") {
    std::size_t blocks_run = 0;
    for (const std::string& page : all_pages()) {
        INFO(page);
        const Sandbox box;
        box.ok(R"(cp -r "$SOURCE"/docs/examples/. .; ln -s "$SOURCE"/docs docs)");
        for (const CodeBlock& block : code_blocks(page)) {
            if (is_for_another_test(page, block)) continue;
            if (block.language == "sh") box.ok(block.text);
            if (block.language == "console") replay(box, block.text);
            blocks_run += block.language == "sh" || block.language == "console" ? 1 : 0;
        }
        if (page != "README.md") continue;
        CHECK(box.sql("SELECT length FROM results WHERE solver = 'hld' AND route = 'main'") == "44");
    }
    CHECK(blocks_run > 20);
}

TEST_CASE("the queries of the SQL reference run in the stock shell", "[manual]") {
    const Sandbox box;
    box.ok("mazecat import alpha.in; mazecat run --solver hld");
    const std::string rows = box.sql(code_in("docs/sql.md", "sql"));
    for (const char* row : {"5|4|15\n", "\n1|2\n1|1\n", "\nhld|1|1|1|5|4|15\n"}) CHECK_CONTAINS(rows, row);
}

TEST_CASE("every link of the manual leads to a file", "[manual]") {
    for (const std::string& page : all_pages()) {
        const std::filesystem::path path = MAZECAT_SOURCE_DIR "/" + page;
        const std::string text = read_file(path);
        for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
            const std::string link = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
            INFO(page << ": " << link);
            CHECK((link.starts_with("http") || std::filesystem::exists(path.parent_path() / link)));
        }
    }
}

}  // namespace
}  // namespace mazecat::test
