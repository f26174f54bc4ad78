// What `./dev fuzz` feeds with bytes: every reader of files, and the decoders of what a catalogue stores.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mazecat::fuzz {

struct Target {
    std::string name;
    // May refuse the input. Anything that it throws is a finding.
    std::function<void(std::string_view input)> feed;
    std::vector<std::string> seeds;
};

std::vector<Target> reader_targets();
std::vector<Target> cache_targets();

inline std::vector<Target> all_targets() {
    std::vector<Target> targets = reader_targets();
    for (Target& target : cache_targets()) targets.push_back(std::move(target));
    return targets;
}

inline void expect(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
}

}  // namespace mazecat::fuzz
