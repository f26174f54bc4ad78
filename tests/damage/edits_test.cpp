#include <fmt/core.h>

#include "catalogue/sqlite/database.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "sweep.hpp"

namespace mazecat::test {
namespace {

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

TEST_CASE("no edit to any column gives a false length") {
    sweep_edits(1, 1, 20);
}

TEST_CASE("nor does any of far more edits", "[.thorough][edits]") {
    sweep_edits(2, 100, 7);
}

}  // namespace
}  // namespace mazecat::test
