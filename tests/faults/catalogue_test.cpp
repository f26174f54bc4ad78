// Commands that write the catalogue, killed or starved of disk at seeded steps.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "rig.hpp"
#include "support/catch.hpp"
#include "support/hash.hpp"

namespace mazecat::test {
namespace {

struct Job {
    std::string setup;
    std::string command;  // mazecat's arguments
    int kills = 0;        // how many to try; each other kind of fault gets a sixth as many
    std::string resume = command;
    bool is_atomic = false;
    bool resuming_repeats = false;  // what was done before the fault is done again
};

const std::string files = R"(mkdir set; cp "$SOURCE"/docs/examples/{alpha.in,courtyard.*,patrol.json,posts.txt} set
cp set/courtyard.map.scen set/second.scen
)";
const std::string stocked = files + R"(mazecat import set
mazecat generate --size 12x12 --loops 10 --name loopy; mazecat route add loopy pairs --random 30
mazecat run alpha --solver hld
)";
const std::string shards = stocked + R"(for shard in 1 2; do
    cp mazecat.db $shard.db
    mazecat generate --db $shard.db --size 9x9 --seed $shard --name own$shard
    mazecat run --db $shard.db --solver labels --solver astar --shard $shard/2
done
)";

bool includes(const Contents& whole, const Contents& part) {
    return std::includes(whole.begin(), whole.end(), part.begin(), part.end());
}

// One job under many faults, each time from the same start, judged by a run of it with none.
class Ordeal {
public:
    explicit Ordeal(Job job) : job_(std::move(job)) {
        box_.ok(job_.setup + "\n[[ ! -e mazecat.db ]] || cp mazecat.db start");
        before_ = contents(box_);
        const Finished clean = attempt("none", 0);
        steps_ = steps_taken(clean.err);
        INFO(clean.err);
        REQUIRE(clean.status == 0);
        after_ = contents(box_);
        REQUIRE(after_ != before_);
        kibibytes_ = static_cast<int>(box_.read("mazecat.db").size() / 1024);
        std::set_intersection(before_.begin(), before_.end(), after_.begin(), after_.end(),
                              std::inserter(kept_, kept_.end()));
        std::set_union(before_.begin(), before_.end(), after_.begin(), after_.end(),
                       std::inserter(known_, known_.end()));
    }

    // Returns how many different contents the kills left.
    std::size_t undergo_all() {
        const int kills = undergo("kill", steps_, job_.kills), some = (job_.kills + 5) / 6;
        const std::size_t outcomes = outcomes_.size();
        const int errors = undergo("once", steps_, some), full = undergo("full", steps_, some);
        const int limits = undergo("limit", kibibytes_, some);
        fmt::print("{:4} kills {:4} I/O errors {:4} full disks {:4} size limits; {:3} steps: {}\n", kills, errors, full,
                   limits, steps_, job_.command);
        INFO(job_.command);
        CHECK(kills > 0);
        CHECK(errors > 0);
        CHECK(full > 0);
        CHECK(limits > 0);
        return outcomes;
    }

private:
    // The next command only reads, and must cope with whatever is left.
    Finished attempt(std::string_view kind, int moment) const {
        constexpr std::array readers{"list", "results", "sql 'SELECT count(*) FROM legs'", "route list", "duplicates"};
        return box_.run(shell_tools + fmt::format(R"(rm -f mazecat*; [[ ! -e start ]] || cp start mazecat.db
            FAST_CLOCK=1 spoiled {} {} {}; status=$?
            mazecat -q {} >/dev/null 2>complaint || echo failed >>complaint
            exit $status)",
                                                  kind, moment, job_.command, readers[moment % readers.size()]));
    }

    // Returns how many of the faults struck.
    int undergo(std::string_view kind, int last, int trials) {
        return count_strikes(last, trials, [&](int moment) {
            const Finished finished = attempt(kind, moment);
            INFO(kind << " " << moment << ": " << job_.command << "\n" << finished.err);
            REQUIRE(no_process_is_left());
            const bool killed = kind == "kill" && contains(finished.err, "[struck]");
            if (killed) REQUIRE(finished.status == 128 + 9);
            if (!killed && finished.status != 0) check_error(kind, finished);
            const bool spoke =
                !finished.out.empty() || contains(finished.err, "imported") || contains(finished.err, "now has");
            check_remains(finished.status == 0 || spoke, contains(finished.err, "-rescued-"));
            return contains(finished.err, "[struck]") || finished.status != 0;
        });
    }

    static void check_error(std::string_view kind, const Finished& finished) {
        REQUIRE(finished.status == 1);
        CHECK_CONTAINS(finished.err, "error: ");
        const auto says = [&](std::string_view part) { return contains(finished.err, part); };
        // SQLite does not tell why it could not make a file.
        if (kind == "once") CHECK((says("Input/output error") || says("cannot make") || says("cannot open")));
        if (kind == "full") CHECK((says("free some space") || says("free space")));
        if (kind == "limit") CHECK((says("raise 'ulimit -f'") || says("cannot write the output")));
        CHECK_FALSE(contains(finished.err, "refused"));  // which would blame the input
    }

    void check_remains(bool acknowledged, bool rescued) {
        const std::string complaint = box_.read("complaint");
        if (!complaint.empty()) {
            CHECK_CONTAINS(complaint, "there is no catalogue");
            CHECK(before_.empty());
        }
        // Most faults leave the very bytes that another did.
        Hasher remains;
        remains.add(box_.has("mazecat.db") ? box_.read("mazecat.db") : "none");
        // SQLite ignores a journal that starts with zeros, whatever follows.
        if (box_.has("mazecat.db-journal")) remains.add(box_.read("mazecat.db-journal").substr(0, 8) + "journal");
        const auto [verified, is_new] = is_complete_.try_emplace(remains.hex());
        if (is_new || rescued) verified->second = verify_and_resume(complaint.empty(), rescued);
        if (acknowledged) CHECK(verified->second);
    }

    // Returns whether the job was complete already.
    bool verify_and_resume(bool exists, bool rescued) {
        const Contents left = contents(box_);
        outcomes_.insert(left);
        CHECK(includes(left, kept_));
        CHECK(includes(known_, left));
        if (job_.is_atomic) CHECK((left == before_ || left == after_));

        std::string script = exists ? "mazecat check\n" : "";
        if (rescued) script += "mazecat merge mazecat-rescued-*.db\n";
        if (left != after_) script += fmt::format("mazecat {}\n", job_.resume);
        box_.ok(script);
        const Contents resumed = contents(box_);
        if (job_.resuming_repeats) CHECK(includes(resumed, after_));
        if (!job_.resuming_repeats) CHECK(resumed == after_);
        return left == after_;
    }

    Job job_;
    Sandbox box_;
    Contents before_, after_, kept_, known_;  // the last two: in both, and in either
    int steps_ = 0, kibibytes_ = 0;
    std::map<std::string, bool> is_complete_;  // by the hash of what was left
    std::set<Contents> outcomes_;
};

TEST_CASE("an import that is cut short leaves whole files, and the same import completes it", "[import]") {
    Ordeal({files, "import set --tag fresh", 60}).undergo_all();
    Ordeal({stocked + "mazecat generate --size 7x7 -o alpha.json",
            "import alpha.json set/posts.txt --replace --force --tag new", 24})
        .undergo_all();
}

TEST_CASE("a write too large for memory is undone like any other", "[import]") {
    Ordeal({.setup = "mazecat import alpha.in", .command = "generate --size 1500x1500", .kills = 3, .is_atomic = true})
        .undergo_all();
}

TEST_CASE("a run that is cut short keeps whole results, and --missing completes it", "[run]") {
    // The first has a commit for each result. In the second, how they are grouped depends on the workers' pace.
    for (const std::string run : {"run loopy --solver bfs --solver labels --solver astar --jobs 1",
                                  "run --solver labels --solver astar --jobs 2"}) {
        Ordeal({stocked, run, 30, run + " --missing"}).undergo_all();
    }
}

TEST_CASE("a comparison that is cut short keeps its finished repeats", "[compare]") {
    Ordeal ordeal({.setup = stocked,
                   .command = "compare loopy alpha --solver bfs --solver labels --repeat 4",
                   .kills = 30,
                   .resuming_repeats = true});
    CHECK(ordeal.undergo_all() >= 3);
}

TEST_CASE("a merge that is cut short is all or nothing", "[merge]") {
    for (const char* more : {"", "rm mazecat.db"}) {
        Ordeal({.setup = shards + more, .command = "merge 1.db 2.db", .kills = 36, .is_atomic = true}).undergo_all();
    }
}

TEST_CASE("other changes are all or nothing too", "[change]") {
    for (const char* command : {"route add loopy more --random 20", "remove alpha loopy --force",
                                "sql --write 'DELETE FROM result_entries; DELETE FROM route_entries'"}) {
        Ordeal({.setup = stocked, .command = command, .kills = 8, .is_atomic = true}).undergo_all();
    }
}

TEST_CASE("a cache that cannot be saved costs no result", "[run]") {
    const Sandbox box;
    box.ok(R"(mazecat generate --size 12x12 --loops 10 --name loopy; mazecat route add loopy pairs --random 30
        sqlite3 mazecat.db 'DELETE FROM forest_chunks'; mv mazecat.db start)");
    const auto attempt = [&](int moment) {
        return box.run(shell_tools + fmt::format("rm -f mazecat*; cp start mazecat.db\n"
                                                 "FAST_CLOCK=1 spoiled once {} run --solver labels >/dev/null",
                                                 moment));
    };
    const int steps = steps_taken(attempt(0).err);
    const std::string results = "SELECT status, length, (SELECT count(*) FROM leg_results) FROM results";
    const std::string expected = box.sql(results);
    for (const std::string_view warning : {"tables were not saved", "index was not saved"}) {
        const std::vector<int> candidates = moments(steps, 6 * steps);
        CHECK(std::any_of(candidates.begin(), candidates.end(), [&](int moment) {
            const Finished finished = attempt(moment);
            if (!contains(finished.err, warning)) return false;
            CHECK(finished.status == 0);
            CHECK(box.sql(results) == expected);
            return true;
        }));
    }
}

TEST_CASE("kill -9 takes along the processes that a solver started", "[run]") {
    const Sandbox box;
    box.ok(R"sh(mazecat import alpha.in
        mazecat run --jobs 2 --solver "$BUILD"/tests/faulty/spawner.so 2>log &
        await asleep 2; kill -9 $!)sh");
    CHECK(no_process_is_left());
}

TEST_CASE("a solver that has failed gets a new process for its next route", "[run]") {
    const Sandbox box;
    box.ok("mazecat import alpha.in; mazecat route add alpha nowhere 2,2 2,2; mazecat route add alpha step 1,1 1,2");
    box.fails("mazecat run --jobs 1 --solver \"$BUILD\"/tests/faulty/sulker.so");
    CHECK(box.sql("SELECT route, status, length FROM results ORDER BY id") == "main|ok|44\nnowhere|failed|\nstep|ok|1");
}

}  // namespace
}  // namespace mazecat::test
