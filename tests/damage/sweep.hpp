// Whatever is done to a catalogue's bytes or rows, all that can still be read from it is true. The truth is the
// oracle's: the sample's results are stored from its answers, and no solver has a part in them.
#pragma once

#include "support/sandbox.hpp"
#include "witness.hpp"

namespace mazecat::test {

class Sweep {
public:
    // Makes the sample catalogue.
    Sweep();

    void reset(std::string_view bytes) const { box_.write("mazecat.db", bytes); }
    const std::string& path() const { return path_; }

    // Reads the catalogue as it is now, and fails the test for anything false.
    void judge_reading() const;
    // Also checks, merges and repairs it.
    void judge(bool with_commands);

    std::string sample;
    std::size_t harmless = 0, caught = 0;

private:
    void require_truth(const Witness& witness) const;

    Sandbox box_;
    std::string path_ = box_.path("mazecat.db");
    std::set<Fact> truth_;
};

}  // namespace mazecat::test
