#pragma once

#include <exception>

namespace mazecat {

// The user, or a scheduler, asked the program to stop. main() then ends it by the same signal.
struct Interrupted : std::exception {
    explicit Interrupted(int number) : signal(number) {}
    int signal;
};

// While one lives, the first SIGINT, SIGTERM or SIGHUP is only noted, so that finished work can be kept.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();
};

bool is_interrupted();
void throw_if_interrupted();

}  // namespace mazecat
