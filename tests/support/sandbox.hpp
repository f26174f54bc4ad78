// A scratch folder in which tests run the real program, as a user would.
#pragma once

#include <string>
#include <string_view>

namespace mazecat::test {

struct Finished {
    int status = 0;  // as the shell gives it: 128 + N for signal N
    std::string out;
    std::string err;
};

class Sandbox {
public:
    // It starts with a copy of docs/examples/alpha.in.
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    std::string path(std::string_view name) const;
    // Makes the folders on the way.
    void write(std::string_view name, std::string_view bytes) const;
    std::string read(std::string_view name) const;
    bool has(std::string_view name) const;

    // Runs a bash script in the folder, with pipefail and no input. The built mazecat is on the PATH, $SOURCE and
    // $BUILD are the project's trees, the functions of tools.sh are defined, and no MAZECAT_ variable is set.
    Finished run(std::string_view script) const;
    // Its output. The test fails unless every command of it succeeds.
    std::string ok(std::string_view script) const;
    // Its error output. The test fails unless it ends with this status.
    std::string fails(std::string_view script, int status = 1) const;
    // What the stock sqlite3 shell prints for a query, without the last line end.
    std::string sql(std::string_view query, std::string_view catalogue = "mazecat.db") const;

private:
    std::string root_;
};

}  // namespace mazecat::test
