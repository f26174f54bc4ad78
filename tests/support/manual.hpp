// The examples in the manual.
#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"

namespace mazecat::test {

struct CodeBlock {
    std::string heading;  // the one above it
    std::string language;
    std::string text;  // with its last line end
};

// `page` is a path from the top of the source.
inline std::vector<CodeBlock> code_blocks(const std::string& page) {
    const std::string text = read_file(MAZECAT_SOURCE_DIR "/" + page);
    std::vector<CodeBlock> blocks;
    std::string heading;
    bool inside = false;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        const std::string line = text.substr(start, end - start);
        if (line.starts_with("```")) {
            inside = !inside;
            if (inside) blocks.push_back({heading, line.substr(3)});
        } else if (inside) {
            blocks.back().text += line + '\n';
        } else if (line.starts_with('#')) {
            heading = line.substr(line.find(' ') + 1);
        }
    }
    return blocks;
}

// All of a page's blocks in one language, end to end.
inline std::string code_in(const std::string& page, const std::string& language) {
    std::string code;
    for (const CodeBlock& block : code_blocks(page)) code += block.language == language ? block.text : "";
    return code;
}

}  // namespace mazecat::test
