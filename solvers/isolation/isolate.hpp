// Running plugins' code where a crash, an exit() or a hang cannot take the program along. It is no security sandbox.
#pragma once

#include <vector>

#include "isolation/worker.hpp"

namespace mazecat {

// Items that one process works through in order, so that it can keep state from one to the next.
using Lane = std::vector<std::size_t>;

struct Isolation {
    std::size_t processes = 1;
    double timeout_seconds = 0;        // for each item; 0 is no limit
    std::function<void()> meanwhile;   // if set, called in the parent at least ten times a second
    bool parent_is_busy = false;       // `meanwhile` has enough work for a core of its own
    std::function<bool()> is_spoiled;  // if set, asked in the worker after each item: whether it is unfit for more
};

// Calls `finished`, in this process, once for each item. After a crash, a timeout or a spoiled worker, a new process
// takes the rest of the lane. Throws Interrupted if an InterruptGuard has noted a signal. Then, or if `meanwhile`
// throws, it first hands over the replies that are ready, and kills the workers.
void run_isolated(std::span<const Lane> lanes, const Work& work,
                  const std::function<void(std::size_t item, Outcome outcome)>& finished, const Isolation& isolation);

// For one lane of the items 0 to count - 1.
std::vector<Outcome> run_isolated(std::size_t count, const Work& work, double timeout_seconds,
                                  const std::function<void()>& meanwhile = {});

}  // namespace mazecat
