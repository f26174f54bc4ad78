#include "isolation/isolate.hpp"

#include <poll.h>

#include <list>
#include <numeric>

#include "isolation/interrupt.hpp"

namespace mazecat {
namespace {

void wait_for_any(const std::list<Worker>& workers) {
    constexpr int tick_ms = 20;
    std::vector<pollfd> pipes;
    pipes.reserve(workers.size());
    for (const Worker& worker : workers) pipes.push_back({worker.pipe(), POLLIN, 0});
    poll(pipes.data(), pipes.size(), tick_ms);
}

using Finished = std::function<void(std::size_t item, Outcome outcome)>;

// Until `next` gives no more.
template <class Next>
void hand_over(const Worker& worker, const Finished& finished, Next next) {
    for (auto items = worker.items_left(); auto outcome = next(); items = worker.items_left()) {
        finished(items.front(), std::move(*outcome));
    }
}

// `meanwhile` can take long, as when it waits for a lock, and the workers go on finishing items.
void attend_to_parent(std::list<Worker>& workers, const Finished& finished, const Isolation& isolation) {
    try {
        if (isolation.meanwhile) isolation.meanwhile();
        wait_for_any(workers);
        throw_if_interrupted();
    } catch (...) {
        for (Worker& worker : workers) hand_over(worker, finished, [&] { return worker.next_finished(); });
        throw;
    }
}

}  // namespace

void run_isolated(std::span<const Lane> lanes, const Work& work, const Finished& finished, const Isolation& isolation) {
    const InterruptGuard guard;
    std::list<std::span<const std::size_t>> waiting(lanes.begin(), lanes.end());
    std::list<Worker> workers;
    throw_if_interrupted();
    for (;;) {
        for (; !waiting.empty() && workers.size() < isolation.processes; waiting.pop_front()) {
            if (waiting.front().empty()) continue;
            workers.emplace_back(waiting.front(), work, isolation.is_spoiled);
            if (isolation.parent_is_busy) workers.back().move_off_this_core();
        }
        if (workers.empty()) return;
        attend_to_parent(workers, finished, isolation);
        for (Worker& worker : workers) {
            hand_over(worker, finished, [&] { return worker.next_outcome(isolation.timeout_seconds); });
            if (worker.has_ended()) waiting.push_front(worker.items_left());
        }
        workers.remove_if([](const Worker& worker) { return worker.has_ended() || worker.items_left().empty(); });
    }
}

std::vector<Outcome> run_isolated(std::size_t count, const Work& work, double timeout_seconds,
                                  const std::function<void()>& meanwhile) {
    Lane lane(count);
    std::iota(lane.begin(), lane.end(), 0);
    std::vector<Outcome> outcomes(count);
    run_isolated({&lane, 1}, work, [&](std::size_t item, Outcome outcome) { outcomes[item] = std::move(outcome); },
                 {.timeout_seconds = timeout_seconds, .meanwhile = meanwhile, .parent_is_busy = meanwhile != nullptr});
    return outcomes;
}

}  // namespace mazecat
