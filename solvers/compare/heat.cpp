#include "compare/heat.hpp"

#include <algorithm>

#include "compare/pace.hpp"
#include "compare/referee.hpp"
#include "isolation/interrupt.hpp"
#include "run/verdict.hpp"

namespace mazecat {
namespace {

constexpr std::uint32_t warm_up = 0;

// One solver on one route.
struct Entrant {
    const Subject* subject = nullptr;
    std::size_t route = 0;
    Referee* referee = nullptr;
    Task task;
    bool optional = false;
    bool dropped_out = false;
    bool shown_wrong = false;  // by a recorded result
};

// A result whose answers are with the referee.
struct Lap {
    Entrant* entrant = nullptr;
    Result result;
    std::optional<Referee::ClaimId> claim;
};

// A toy task for a new process to start on, so that no timing includes paging in the solver's code.
Task primer(const SolverInfo* solver) {
    static const Maze comb = [] {
        Grid grid(4, 4);
        for (CellId cell = 1; cell < grid.area(); ++cell) grid.carve(cell, cell < grid.width() ? west : north);
        return survey(std::move(grid));
    }();
    static const Route route = random_route("primer", RouteKind::pairs, comb.grid, 16, 1);
    return {&comb, &route, solver, route.legs.size()};
}

class Heat {
public:
    Heat(std::span<const Assignment> assignments, const CompareRequest& request, Recorder& recorder)
        : request_(request), recorder_(recorder) {
        for (const Assignment& assignment : assignments) enter(assignment);
        // A process's peak memory never falls, so it says most about each maze if the small ones come first.
        for (Team& team : teams_) {
            std::stable_sort(team.begin(), team.end(), [](const Entrant& a, const Entrant& b) {
                return a.task.maze->grid.area() < b.task.maze->grid.area();
            });
        }
    }

    void run(const std::string& title) {
        Pace pace(title, teams_.size(), request_.repeats, request_.run.execution.timeout_seconds > 0);
        for (std::uint32_t repeat = warm_up; repeat <= request_.repeats; ++repeat) {
            // A different solver goes first each time, so that none always inherits the same state of the machine.
            for (std::size_t turn = 0; turn < teams_.size(); ++turn) {
                take_turn(teams_[(turn + repeat) % teams_.size()], repeat, pace);
            }
            pace.begin_check();
            for (auto& [route, referee] : referees_) {
                referee.settle([&] {
                    throw_if_interrupted();
                    pace.tick();
                    recorder_.commit_if_due();
                });
            }
            if (repeat == warm_up) pace.forecast();
            record_repeats();
        }
    }

    // A warm-up that gave answers waits for all the evidence, and is recorded only if it was wrong and no repeat shows
    // that.
    void record_the_rest() {
        record_repeats();
        for (Lap& lap : warm_ups_) {
            Result result = judged(lap);
            if (result.verdict == Verdict::wrong && !lap.entrant->shown_wrong) record(*lap.entrant, std::move(result));
        }
    }

private:
    using Team = std::vector<Entrant>;  // all of one solver's

    static Result judged(Lap& lap) {
        if (lap.claim) lap.entrant->referee->judge(*lap.claim, lap.result);
        judge_by_refutations(lap.entrant->subject->refutations[lap.entrant->route], lap.result);
        return std::move(lap.result);
    }

    void record(Entrant& entrant, Result result) {
        entrant.shown_wrong |= result.verdict == Verdict::wrong;
        recorder_.add(*entrant.subject, entrant.route, std::move(result));
    }

    void record_repeats() {
        for (Lap& lap : std::exchange(laps_, {})) record(*lap.entrant, judged(lap));
    }

    Team& team_of(const SolverInfo& solver) {
        const auto found = std::find_if(teams_.begin(), teams_.end(),
                                        [&](const Team& team) { return team[0].task.solver->hash == solver.hash; });
        return found != teams_.end() ? *found : teams_.emplace_back();
    }

    void enter(const Assignment& assignment) {
        const Subject& subject = *assignment.subject;
        Team& team = team_of(*assignment.solvers.front());
        // `auto` may pick a solver that was also named.
        if (std::any_of(team.begin(), team.end(), [&](const Entrant& in) { return in.subject == &subject; })) return;
        Task task{.maze = &subject.maze, .solver = assignment.solvers.front()};
        for (const std::size_t route : assignment.routes) task.expected_legs += subject.routes[route].legs.size();
        for (const std::size_t route : assignment.routes) {
            task.route = &subject.routes[route];
            Referee& referee =
                referees_.try_emplace(task.route, subject.maze, *task.route, request_.sample).first->second;
            team.push_back({&subject, route, &referee, task, assignment.optional});
        }
    }

    void take_turn(Team& team, std::uint32_t repeat, Pace& pace) {
        const SolverInfo* solver = team[0].task.solver;
        std::vector<Task> tasks;
        std::vector<Entrant*> entrants;  // of each task; none for the primer
        for (Entrant& entrant : team) {
            if (entrant.dropped_out) continue;
            if (tasks.empty() && repeat != warm_up) {
                tasks.push_back(primer(solver));
                entrants.push_back(nullptr);
            }
            entrant.task.repeat = repeat;
            tasks.push_back(entrant.task);
            entrants.push_back(&entrant);
        }
        Execution execution = request_.run.execution;
        // A commit comes between turns, or else in one so long that it hardly disturbs the timing.
        recorder_.commit_if_due();
        execution.meanwhile = [&, turn = Stopwatch()] {
            pace.tick();
            if (turn.milliseconds() > 1000) recorder_.commit_if_due();
        };
        pace.begin_turn(solver->name, repeat);
        run_tasks(tasks, execution, [&](std::size_t task, Attempt attempt) {
            if (entrants[task] != nullptr) finish(*entrants[task], std::move(attempt.result), pace);
        });
        pace.end_turn();
    }

    void finish(Entrant& entrant, Result result, Pace& pace) {
        std::optional<Referee::ClaimId> claim;
        entrant.dropped_out = result.status != Status::ok;
        if (result.status == Status::ok) {
            claim = entrant.referee->hear(result.solver.name, std::move(result.answers));
            if (result.repeat == warm_up) pace.will_repeat(result.prepare_ms + result.query_ms);
        } else if (result.status == Status::unsupported && entrant.optional) {
            log::info("{} declined '{}': {}", result.solver.name, entrant.subject->entry->name, result.message);
            return;
        }
        std::vector<Lap>& laps = claim && result.repeat == warm_up ? warm_ups_ : laps_;
        laps.push_back({&entrant, std::move(result), claim});
    }

    const CompareRequest& request_;
    Recorder& recorder_;
    std::map<const Route*, Referee> referees_;
    std::vector<Team> teams_;
    std::vector<Lap> warm_ups_;  // that gave answers
    std::vector<Lap> laps_;      // all others that are not recorded yet
};

}  // namespace

void run_heat(std::span<const Assignment> assignments, const CompareRequest& request, const std::string& title,
              Recorder& recorder) {
    Heat heat(assignments, request, recorder);
    try {
        heat.run(title);
    } catch (...) {
        heat.record_the_rest();
        throw;
    }
    heat.record_the_rest();
}

}  // namespace mazecat
