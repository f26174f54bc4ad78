#include "support/memory.hpp"

#include <unistd.h>

#include <exception>
#include <new>

#include "support/files.hpp"

namespace mazecat {
namespace {

bool is_out_of_memory() {
    try {
        if (std::current_exception()) throw;
        return false;
    } catch (const std::bad_alloc&) {
        return true;
    } catch (...) {
        return false;
    }
}

}  // namespace

void report_uncaught_out_of_memory() {
    static const std::terminate_handler usual = std::set_terminate([] {
        if (!is_out_of_memory()) usual();
        // Not through the log, which needs memory.
        for (const std::string_view part : {std::string_view("error: "), out_of_memory, std::string_view("\n")}) {
            write_all(STDERR_FILENO, part);
        }
        _exit(1);
    });
}

}  // namespace mazecat
