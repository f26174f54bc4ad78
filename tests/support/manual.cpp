#include "support/manual.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/catch.hpp"
#include "support/files.hpp"

namespace mazecat::test {

std::vector<CodeBlock> code_blocks(const std::string& page) {
    const std::string text = read_file(MAZECAT_SOURCE_DIR "/" + page);
    std::vector<CodeBlock> blocks;
    std::string heading;
    bool inside = false;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        const std::string line = text.substr(start, end - start);
        const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
        if (line.substr(indent).starts_with("```")) {
            inside = !inside;
            if (inside) blocks.push_back({heading, line.substr(indent + 3)});
        } else if (inside) {
            blocks.back().text += line + '\n';
        } else if (line.starts_with('#')) {
            heading = line.substr(line.find(' ') + 1);
        }
    }
    return blocks;
}

std::string code_in(const std::string& page, const std::string& language) {
    std::string code;
    for (const CodeBlock& block : code_blocks(page)) code += block.language == language ? block.text : "";
    return code;
}

std::string block_starting(const std::string& page, std::string_view start) {
    std::vector<CodeBlock> blocks = code_blocks(page);
    std::erase_if(blocks, [&](const CodeBlock& block) { return !block.text.starts_with(start); });
    INFO(page << ": " << start);
    REQUIRE(blocks.size() == 1);
    return blocks[0].text;
}

void replay(const Sandbox& box, std::string_view session, std::string_view prelude) {
    INFO(session);
    REQUIRE(session.starts_with("$ "));
    while (!session.empty()) {
        const std::size_t line_end = session.find('\n'), next = std::min(session.find("\n$ "), session.size() - 1);
        const std::string_view command = session.substr(2, line_end - 2);
        const std::string_view shown = session.substr(line_end + 1, next - line_end);
        const Finished finished = box.run(fmt::format("export LC_ALL=C.UTF-8\n{}\n{}", prelude, command));
        INFO(command << "\n" << finished.err);
        CHECK(finished.status == 0);
        if (!shown.empty()) CHECK(finished.out + finished.err == shown);
        session.remove_prefix(next + 1);
    }
}

}  // namespace mazecat::test
