#include "isolation/diversion.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace mazecat {

OutputDiversion::OutputDiversion() : output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) {
    std::fflush(stdout);
    if (output_.number() >= 0) dup2(STDERR_FILENO, STDOUT_FILENO);
}

OutputDiversion::~OutputDiversion() {
    std::fflush(stdout);
    if (output_.number() >= 0) dup2(output_.number(), STDOUT_FILENO);
}

}  // namespace mazecat
