#include "isolation/interrupt.hpp"

#include <array>
#include <csignal>

namespace mazecat {
namespace {

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};

volatile std::sig_atomic_t received = 0;
std::array<struct sigaction, stop_signals.size()> earlier_actions{};
int guards = 0;

}  // namespace

InterruptGuard::InterruptGuard() {
    if (guards++ != 0) return;
    struct sigaction note{};
    note.sa_handler = [](int number) { received = number; };
    note.sa_flags = SA_RESETHAND | SA_RESTART;
    for (std::size_t at = 0; at < stop_signals.size(); ++at) {
        sigaction(stop_signals[at], nullptr, &earlier_actions[at]);
        // As under nohup.
        if (earlier_actions[at].sa_handler != SIG_IGN) sigaction(stop_signals[at], &note, nullptr);
    }
}

InterruptGuard::~InterruptGuard() {
    if (--guards != 0) return;
    for (std::size_t at = 0; at < stop_signals.size(); ++at) sigaction(stop_signals[at], &earlier_actions[at], nullptr);
}

bool is_interrupted() {
    return received != 0;
}

void throw_if_interrupted() {
    if (is_interrupted()) throw Interrupted(received);
}

}  // namespace mazecat
