// Whatever is done to a catalogue's bytes or rows, all that can still be read from it is true. The truth is the
// oracle's: the sample's results are stored from its answers, and no solver has a part in them.
// `damage_tests [thorough]` tries far more cases.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "catalogue/arrivals.hpp"
#include "catalogue/content/grids.hpp"
#include "catalogue/content/statistics.hpp"
#include "catalogue/indexes.hpp"
#include "catalogue/integrity/check.hpp"
#include "catalogue/merge/merge.hpp"
#include "catalogue/queries/listings.hpp"
#include "catalogue/queries/trials.hpp"
#include "catalogue/schema/schema.hpp"
#include "support/catch.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"
#include "support/log.hpp"
#include "support/mazes.hpp"
#include "support/oracle.hpp"
#include "support/sandbox.hpp"
#include "support/words.hpp"
#include "witness.hpp"

namespace mazecat::test {
namespace {

// The mazes are of one size and the routes of one length, so that each fits in another's place.
void make_sample(const std::string& path) {
    Random random(5);
    const Grid tree = random_tree(5, 6, true, random);
    Grid yard = random_blocks(5, 6, 30, random);
    yard.set_moves(8);
    const std::map<std::string, Grid> grids{
        {"tree", tree}, {"twin", tree}, {"ring", braided(tree, 30, random)}, {"yard", yard}};
    Catalogue catalogue(path, Access::create);
    Transaction transaction(catalogue);
    for (const auto& [name, grid] : grids) {
        std::vector<Route> routes{random_route("main", RouteKind::tour, grid, 4, 1),
                                  random_route("spot", RouteKind::pairs, grid, 4, 2)};
        for (const Steps steps : true_lengths(grid, routes[1].legs)) {
            routes[1].expected.push_back(steps.reachable() ? Expectation{true, length_of(steps)->value(), 0.5}
                                                           : Expectation{false});
        }
        store_arrival(catalogue, Arrival(name, name + ".in", "json", grid, routes), std::array{name});
        const MazeEntry maze = maze_named(catalogue, name);
        const RowId run = begin_run(catalogue, {name, "2025-01-01T00:00:00.000Z", "run", "1", "host", "cpu"});
        for (const Route& route : routes) {
            store_result(catalogue, run, route_named(catalogue, maze, route.name),
                         {.solver = {"oracle", "1", name},
                          .verdict = route.expected.empty() ? Verdict::unchecked : Verdict::right,
                          .answers = true_lengths(grid, route.legs),
                          .prepare_ms = 1,
                          .query_ms = 2,
                          .counters = {{"seen", 3}}});
        }
        store_index(catalogue, {maze.grid, "oracle", "", 1, "build"}, "the index of " + maze.hash, 1);
        if (name == "ring") store_diameter(catalogue, maze, true_diameter(grid).value().straight);
    }
    transaction.commit();
}

void read_maze(Catalogue& catalogue, const MazeEntry& entry, Witness& witness) {
    const Maze maze = load_maze(catalogue, entry);
    const auto& [grid, forest, shape] = maze;
    witness.note(entry.name, "",
                 Hasher()
                     .add(grid.exits())
                     .add(std::array{grid.width(), grid.moves()})
                     .add(std::array{shape})
                     .add(forest.parent)
                     .add(forest.depth)
                     .add(forest.order)
                     .hex());
    if (const auto index = load_index(catalogue, {entry.grid, "oracle", "", 1, "build"}))
        witness.note(entry.name, "", *index);
    for (const RouteEntry& route : routes_of(catalogue, entry.id)) {
        witness.attempt(
            [&] { witness.note(entry.name, route.name, route_hash(load_route(catalogue, entry, route, grid))); });
    }
}

// Through all that the commands call.
void read_all(const std::string& path, Witness& witness) {
    Catalogue catalogue(path, Access::read);
    const std::vector<MazeEntry> mazes = select_mazes(catalogue, {});
    for (const MazeEntry& maze : mazes) {
        const std::span one(&maze, 1);
        witness.attempt([&] { read_maze(catalogue, maze_named(catalogue, maze.name), witness); });
        witness.attempt([&] { list_mazes(catalogue, one, "", Detail::brief, witness); });
        witness.attempt([&] { list_results(catalogue, one, {}, Detail::full, witness); });
        witness.attempt([&] { list_leg_results(catalogue, one, {}, witness); });
        witness.attempt([&] { list_legs(catalogue, maze, route_named(catalogue, maze, "spot"), witness); });
        witness.attempt([&] {
            for (const RouteTrials& route : load_trials(catalogue, one, {}))
                witness.note(maze.name, route.route, to_string(route.trials[0].length));
        });
    }
}

// As another program sees them.
void read_views(const std::string& path, Witness& witness) {
    Database database(path, false);
    for (const char* view : {"mazes", "cells", "routes", "legs", "results", "leg_results"}) {
        database.query(fmt::format("SELECT * FROM {}", view)).send_to(witness);
    }
    CHECK(database.integer(R"(SELECT (SELECT count(*) FROM cells) = (SELECT total(cells) FROM mazes)
        AND (SELECT count(*) FROM legs) = (SELECT total(legs) FROM routes)
        AND (SELECT count(*) FROM leg_results) = 4 * (SELECT count(*) FROM results))") == 1);
}

// Each command prints a table, or has its output's checksum put in one.
constexpr std::string_view every_command = R"sh(
ran() {
    mazecat "$@" > out 2> err; status=$?
    ((status <= 1)) && ! grep -E 'out of memory|std::|vector|crashed|wrong:' err >&2 || exit 9
    return $status
}
table() { ran "$@" --format csv; echo; cat out; }
whole() { ran "${@:3}" && printf '\nmaze,route,output\n%s,%s,%s\n' "$1" "$2" "$(cksum < out)"; }
table list; table results; table results --legs; table route show ring spot; table diameter ring yard
table sql "SELECT name AS maze, distance(name, 1, 1, 5, 6) AS output FROM mazes WHERE name IN ('tree', 'ring')"
whole yard spot export yard --route spot --as json -o -
whole tree main render tree --route main
whole ring main route show ring main --path cells --solver bfs
whole tree '' count 1,1 5,6 --maze tree
ran report -o -; ran duplicates --symmetry; ran index list; ran show yard
table run tree ring --solver labels --solver bfs; table run twin --solver euler --solver hld --solver lifting
ran remove '*' --force; true)sh";

class Sweep {
public:
    Sweep() {
        log::set_level(log::Level::error);
        make_sample(path_);
        sample = box_.read("mazecat.db");
        Witness witness;
        read_all(path_, witness);
        read_views(path_, witness);
        const auto count = [&](std::string_view part) {
            const auto has_part = [&](const Fact& fact) { return fact.text.find(part) != std::string::npos; };
            return std::count_if(witness.facts.begin(), witness.facts.end(), has_part);
        };
        // Every command has its say, and `run` adds nothing to the oracle's eight results.
        witness.read_csv(box_.run(every_command).out);
        REQUIRE((witness.refusals == 0 && count("output=") == 6 && count("status=") == 8));
        truth_ = witness.facts;
        reset(sample);
    }

    void reset(std::string_view bytes) const { box_.write("mazecat.db", bytes); }
    const std::string& path() const { return path_; }

    void judge(bool with_commands) {
        Witness witness;
        witness.attempt([&] { read_all(path_, witness); });
        bool sound = false;
        const std::size_t refusals = witness.refusals;
        witness.attempt([&] { sound = check_catalogue(path_, Repair::no).remaining == 0; });
        if (sound) read_views(path_, witness);
        // A route that has another name now is refused without being damaged.
        if (sound) CHECK(refusals <= 1);
        ++(sound ? harmless : caught);

        const std::string merged = box_.path("merged.db");
        std::remove(merged.c_str());
        if (witness.attempt([&] { merge_catalogues(merged, std::array{path_}, NameClash::refuse); })) {
            read_views(merged, witness);
        }
        if (with_commands) {
            const std::string damaged = box_.read("mazecat.db");
            const Finished commands = box_.run(every_command);
            INFO(commands.err);
            CHECK(commands.status == 0);
            witness.read_csv(commands.out);
            reset(damaged);
        }
        bool repaired = false;
        if (!sound) witness.attempt([&] { repaired = check_catalogue(path_, Repair::yes).remaining == 0; });
        if (repaired) {
            CHECK(check_catalogue(path_, Repair::no).findings.empty());
            read_views(path_, witness);
        }
        for (const Fact& fact : witness.facts) {
            if (!is_true(fact, truth_)) FAIL_CHECK("false: " << fact.maze << ", " << fact.route << ": " << fact.text);
        }
    }

    std::string sample;
    std::size_t harmless = 0, caught = 0;

private:
    Sandbox box_;
    std::string path_ = box_.path("mazecat.db");
    std::set<Fact> truth_;
};

// Every way to change one column of one row, and to delete or copy a row.
std::vector<std::vector<std::string>> edits_by_column(Database& database, Random& random) {
    constexpr std::array values{"NULL",
                                "{0} + 1",
                                "{0} - 1",
                                "0",
                                "-1",
                                "{0} + 4294967296",
                                "99999999",
                                "9223372036854775807",
                                "9e999",
                                "{0} + 0.5",
                                "'text'",
                                "CAST({0} AS TEXT)",
                                "CAST({0} AS BLOB)",
                                "x''",
                                "substr({0}, 2)",
                                "CAST({0} || {0} AS BLOB)",
                                "zeroblob(length({0}))",
                                "(SELECT min(o.{0}) FROM {1} o WHERE o.{0} != {1}.{0})",
                                "(SELECT max(o.{0}) FROM {1} o WHERE o.{0} != {1}.{0})"};
    std::vector<std::vector<std::string>> edits;
    for (const std::string& table : database.texts("SELECT name FROM sqlite_schema WHERE type = 'table'")) {
        const std::vector<std::string> columns = database.texts("SELECT name FROM pragma_table_info(?)", {table});
        const std::string key = join(std::span(columns).first(std::min<std::size_t>(columns.size(), 2)));
        const auto rows = static_cast<std::uint32_t>(*database.integer("SELECT count(*) FROM " + table));
        REQUIRE(rows != 0);
        const auto one_row = [&] {
            return fmt::format("({0}) = (SELECT {0} FROM {1} LIMIT 1 OFFSET {2})", key, table, random.below(rows));
        };
        edits.push_back(
            {fmt::format("DELETE FROM {}", table), fmt::format("DELETE FROM {} WHERE {}", table, one_row())});
        for (const std::string& column : columns) {
            edits.emplace_back();
            for (const char* value : values) {
                edits.back().push_back(fmt::format("UPDATE {} SET {} = {} WHERE {}", table, column,
                                                   fmt::format(fmt::runtime(value), column, table), one_row()));
            }
        }
    }
    return edits;
}

void sweep_edits(std::uint64_t seed, std::size_t each_column, std::size_t commands_every) {
    Sweep sweep;
    Random random(seed);
    std::optional<Database> database(std::in_place, sweep.path(), false);
    for (std::vector<std::string>& edits : edits_by_column(*database, random)) {
        random.shuffle(std::span(edits));
        std::size_t made = 0;
        for (auto edit = edits.begin(); edit != edits.end() && made < each_column; ++edit) {
            INFO(*edit);
            sweep.reset(sweep.sample);
            if (!error_of([&] {
                     database.emplace(sweep.path(), false).script("PRAGMA synchronous = OFF;" + *edit);
                 }).empty())
                continue;
            ++made;
            sweep.judge((sweep.harmless + sweep.caught) % commands_every == 0);
        }
    }
    fmt::print("{} edits were caught, and {} changed no length\n", sweep.caught, sweep.harmless);
    CHECK(sweep.caught > sweep.harmless);
}

void sweep_flips(std::uint64_t seed, std::size_t flips, std::size_t commands_every) {
    Sweep sweep;
    Random random(seed);
    // Most of the file is empty, and most of the rest is the text of the schema, which comes first.
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at + 1 < sweep.sample.size(); ++at) {
        const bool in_use = sweep.sample[at] != 0 || sweep.sample[at + 1] != 0;
        if (in_use && (at < 100 || at >= 16384 || at % 16 == 0)) places.push_back(at);
    }
    for (std::size_t flip = 0; flip < flips; ++flip) {
        const std::size_t at = places[random.below(static_cast<std::uint32_t>(places.size()))];
        const std::uint32_t bits = flip % 2 == 0 ? 1U << random.below(8) : 1 + random.below(255);
        INFO("byte " << at << " ^ " << bits);
        std::string bytes = sweep.sample;
        bytes[at] = static_cast<char>(bytes[at] ^ bits);
        sweep.reset(bytes);
        sweep.judge(flip % commands_every == 0);
    }
    fmt::print("{} flips were caught, and {} changed no length\n", sweep.caught, sweep.harmless);
    CHECK(sweep.caught > sweep.harmless);
}

TEST_CASE("no edit to any column gives a false length") {
    sweep_edits(1, 1, 20);
}

TEST_CASE("no flipped byte gives a false length") {
    sweep_flips(1, 60, 20);
}

TEST_CASE("nor does any of far more edits", "[.thorough][edits]") {
    sweep_edits(2, 100, 7);
}

TEST_CASE("nor does any of far more flips", "[.thorough][flips]") {
    sweep_flips(2, 2000, 15);
}

}  // namespace
}  // namespace mazecat::test
