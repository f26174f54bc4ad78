#pragma once

#include <map>
#include <string>

#include "support/log.hpp"

namespace mazecat {

// Tells the user how a heat is getting on, and how to shorten a slow one. A quick heat says nothing.
class Pace {
public:
    Pace(std::string title, std::size_t solvers, std::uint32_t repeats, bool has_timeout);

    // Repeat 0 is the warm-up.
    void begin_turn(const std::string& solver, std::uint32_t repeat);
    void end_turn();
    // The host's own search.
    void begin_check();
    // Call this often.
    void tick();

    // Work of this turn that each repeat will do again.
    void will_repeat(double milliseconds) { repeat_ms_[solver_] += milliseconds; }
    // Says how long the repeats will take, if that is long.
    void forecast() const;

private:
    void begin(std::string activity);

    std::string title_;
    std::uint32_t repeats_;
    bool has_timeout_;
    log::Progress bar_;
    std::string solver_;  // whose turn it is; "" in a check
    std::string activity_;
    Stopwatch since_begun_;
    double next_word_ms_ = 0;
    std::map<std::string, double> repeat_ms_;  // by solver
};

}  // namespace mazecat
