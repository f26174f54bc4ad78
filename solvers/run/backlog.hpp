#pragma once

#include <map>
#include <vector>

#include "catalogue/results.hpp"

namespace mazecat {

struct Subject;

// Results that wait to be committed, with a copy of what they answer: by the time that they need rescuing, the
// catalogue may be locked against reading too.
class Backlog {
public:
    struct Entry {
        RowId maze = 0;
        RouteEntry route;
        Result result;
    };

    // `route` counts the subject's routes.
    void add(const Subject& subject, std::size_t route, Result result);
    const std::vector<Entry>& entries() const { return entries_; }

    // Stores them in a new catalogue beside the one at `path`, as the whole of `run`. Returns a line for the user,
    // which says how that went.
    std::string rescue(std::string_view path, const RunInfo& run) const;

private:
    struct Question {
        MazeEntry maze;
        Grid grid;
        std::map<RowId, Route> routes;
    };

    void store_in(const std::string& new_catalogue, const RunInfo& info) const;

    std::vector<Entry> entries_;
    std::map<RowId, Question> questions_;  // by maze
};

}  // namespace mazecat
