#include "catalogue/integrity/file_problems.hpp"

#include "support/words.hpp"

namespace mazecat {

std::vector<std::string> file_problems(Catalogue& catalogue) {
    std::vector<std::string> texts, problems;
    if (const auto failure = failure_of([&] { texts = catalogue.texts("PRAGMA main.integrity_check(10)"); })) {
        return {*failure};
    }
    for (const std::string& text : texts) {
        for (const std::string_view line : split(text, "\n")) {
            if (line != "ok" && !line.starts_with("***")) problems.emplace_back(line);
        }
    }
    // A page that could not be read is listed like a corrupt one.
    if (!problems.empty()) catalogue.fail_if_unreadable();
    return problems;
}

}  // namespace mazecat
