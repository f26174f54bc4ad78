#pragma once

#include <functional>
#include <optional>
#include <set>

#include "catalogue/indexes.hpp"
#include "catalogue/results.hpp"
#include "support/stopwatch.hpp"

namespace mazecat {

struct RunSummary {
    std::optional<RowId> run;  // nothing if there was no result to record
    std::uint64_t results = 0;
    std::uint64_t wrong = 0;
    std::uint64_t failed = 0;       // results that are not ok, and work that could not be started
    std::uint64_t index_bytes = 0;  // newly saved
};

// Writes the results of one run, several to a transaction, and logs the bad ones.
class Recorder {
public:
    Recorder(Catalogue& catalogue, std::string command);

    // Does `work`, and then commits all that it added, even if it throws.
    RunSummary record(const std::function<void()>& work);

    void add(const MazeEntry& maze, const RouteEntry& route, Result result);
    void add_index(IndexKey key, std::string bytes, double build_ms);
    // For work that gave no result.
    void add_failure(std::string_view message);

    // Commits what has waited for a moment, so that a kill loses little.
    void commit_if_due();

private:
    struct NewIndex {
        IndexKey key;
        std::string bytes;
        double build_ms = 0;
    };

    void commit(bool last);
    void commit_indexes();

    Catalogue& catalogue_;
    RunInfo info_;
    RunSummary summary_;
    std::vector<std::pair<RouteEntry, Result>> waiting_;
    std::vector<NewIndex> waiting_indexes_;
    std::set<std::string> logged_;  // so that repeats do not say the same again
    Stopwatch since_commit_;
};

}  // namespace mazecat
