#pragma once

#include <vector>

#include "run/subject.hpp"

namespace mazecat {

// Results that wait to be committed, and what they answer: by the time that they need rescuing, the catalogue may be
// locked against reading too.
class Backlog {
public:
    struct Entry {
        const Subject* subject = nullptr;
        std::size_t route = 0;  // counts the subject's routes
        Result result;
    };

    // Its subject must last as long as it does, or be handed to keep().
    void add(Entry entry) { entries_.push_back(std::move(entry)); }
    const std::vector<Entry>& entries() const { return entries_; }

    // Takes over subjects that solvers are done with, and holds what a rescue would need of them.
    void keep(std::vector<Subject> batch);

    // Stores the results in a new catalogue beside the one at `path`, as the whole of `run`. Returns a line for the
    // user, which says how that went.
    std::string rescue(std::string_view path, const RunInfo& run) const;

private:
    void store_in(const std::string& new_catalogue, const RunInfo& info) const;

    std::vector<Entry> entries_;
    std::vector<std::vector<Subject>> kept_;
};

}  // namespace mazecat
