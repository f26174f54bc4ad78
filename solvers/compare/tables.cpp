#include "compare/tables.hpp"

#include "compare/units.hpp"

namespace mazecat {
namespace {

// A measurement in a unit; for people, without the digits that are noise.
Value measure(std::optional<double> amount, Detail detail, double unit = 1) {
    if (!amount) return {};
    if (detail == Detail::full) return *amount / unit;
    const double shown = rounded(*amount / unit);
    return shown >= 100 ? Value(static_cast<std::int64_t>(shown)) : Value(shown);
}

Value size(std::optional<std::uint64_t> bytes, Detail detail, double unit) {
    return bytes ? measure(static_cast<double>(*bytes), detail, unit) : Value();
}

void add_score(const Standings& standings, const RouteStandings& route, const Score& score, Detail detail,
               RowSink& sink) {
    const Trial& trial = score.trial;
    const auto timed = [&](auto Timing::* field, double unit = 1) {
        return score.timing ? measure((*score.timing).*field, detail, unit) : Value();
    };
    std::vector<Value> row{route.maze->name,
                           route.route,
                           standings.solvers[score.solver].label,
                           score.outcome(),
                           timed(&Timing::prepare_ns, 1e6),
                           timed(&Timing::leg_ns),
                           timed(&Timing::spread_percent),
                           measure(score.relative, detail),
                           size(trial.index_bytes, detail, 1e3),
                           size(trial.peak_bytes, detail, 1e6),
                           score.pays_after,
                           score.pays_after ? Value(standings.solvers[*route.baseline].label) : Value()};
    if (detail == Detail::full) {
        row.insert(row.end(), {trial.run, route.legs, trial.query_ms.size(), score.timing ? trial.threads : Value(),
                               timed(&Timing::least_leg_ns), timed(&Timing::most_leg_ns), or_null(trial.message)});
    }
    sink.add(row);
}

}  // namespace

void list_scores(const Standings& standings, Detail detail, RowSink& sink) {
    std::vector<std::string> columns{"maze",       "route",    "solver",   "verdict", "prepare_ms", "leg_ns",
                                     "spread_pct", "relative", "index_kb", "peak_mb", "pays_after", "against"};
    if (detail == Detail::full) {
        columns.insert(columns.end(), {"run", "legs", "repeats", "threads", "least_leg_ns", "most_leg_ns", "message"});
    }
    sink.begin(std::move(columns));
    for (const RouteStandings& route : standings.routes) {
        for (const Score& score : route.scores) add_score(standings, route, score, detail, sink);
    }
    sink.end();
}

void list_solver_standings(const Standings& standings, Detail detail, RowSink& sink) {
    const auto median = [&](const std::vector<double>& values, double unit) {
        return values.empty() ? Value() : measure(quantile(values, 0.5), detail, unit);
    };
    sink.begin(
        {"solver", "right", "unchecked", "wrong", "failed", "fastest", "relative", "prepare_ms", "leg_ns", "index_kb"});
    for (const std::size_t place : standings.ranking()) {
        const SolverStandings& solver = standings.solvers[place];
        sink.row({solver.label, solver.right, solver.unchecked, solver.wrong, solver.failed, solver.fastest,
                  measure(solver.relative, detail), median(solver.prepare_ns, 1e6), median(solver.leg_ns, 1),
                  size(solver.index_bytes, detail, 1e3)});
    }
    sink.end();
}

}  // namespace mazecat
