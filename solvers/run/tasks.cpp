#include "run/tasks.hpp"

#include <algorithm>
#include <set>

#include "host/answering.hpp"
#include "isolation/isolate.hpp"
#include "isolation/wire.hpp"
#include "run/forecast.hpp"
#include "support/words.hpp"

namespace mazecat {

template <class Wire>
void fields(Wire& wire, Attempt& attempt) {
    Result& result = attempt.result;
    wire(result.status, result.message, result.cached, result.prepare_ms, result.query_ms, result.threads,
         result.index_bytes, result.counters, result.answers, attempt.new_index);
}

namespace {

Attempt failure(Status status, std::string message) {
    return {{.status = status, .message = std::move(message)}};
}

// The side of the worker process. It keeps the last index for the next task.
class TaskWorker {
public:
    TaskWorker(SolverSettings settings, std::uint32_t threads) : settings_(std::move(settings)), threads_(threads) {}

    Attempt attempt(const Task& task) {
        try {
            const bool is_new = !index_ || prepared_for_->maze != task.maze || prepared_for_->repeat != task.repeat;
            if (is_new) prepare(task);
            Answers answers = answer_legs(*index_, task.route->legs, threads_);
            for (const auto& [name, amount] : index_->counters()) answers.counters[name] += amount;
            return {{.answers = std::move(answers.steps),
                     .cached = cached_,
                     .prepare_ms = prepare_ms_,
                     .query_ms = answers.query_ms,
                     .threads = answers.threads,
                     .index_bytes = index_->bytes(),
                     .counters = std::move(answers.counters)},
                    is_new && task.may_save && task.solver->saves_index && !cached_ ? worth_saving() : ""};
        } catch (const SolverError& error) {
            return failure(error.declined() ? Status::unsupported : Status::failed, error.what());
        } catch (const std::bad_alloc&) {
            return failure(Status::failed, "out of memory");
        } catch (const std::exception& error) {
            return failure(Status::failed, error.what());
        }
    }

private:
    void prepare(const Task& task) {
        index_.reset();
        prepared_for_ = &task;
        settings_.expected_legs = task.expected_legs;
        const Plugin& plugin = plugins_.get(*task.solver);
        Stopwatch stopwatch;
        cached_ = task.saved_index != nullptr && try_loading(plugin, task);
        if (!cached_) {
            stopwatch = {};
            index_.emplace(plugin, *task.maze, settings_);
        }
        prepare_ms_ = stopwatch.milliseconds() + (cached_ ? task.read_ms : 0);
    }

    bool try_loading(const Plugin& plugin, const Task& task) {
        try {
            index_.emplace(plugin, *task.maze, settings_, *task.saved_index);
            return true;
        } catch (const SolverError&) {
            return false;
        }
    }

    // Empty unless loading would be clearly quicker than building was; a huge index must earn its disk space and the
    // time to write it. A failure to save spoils no answer.
    std::string worth_saving() const {
        constexpr double least_build_ms = 5;
        constexpr std::uint64_t huge = 200'000'000;
        const auto pays = [&](std::uint64_t bytes) {
            return (bytes < huge ? 2 : 10) * load_ns(bytes) < prepare_ms_ * 1e6;
        };
        if (prepare_ms_ < least_build_ms || !pays(index_->bytes().value_or(0))) return "";
        try {
            std::string saved = index_->save();
            if (!pays(saved.size())) saved.clear();
            return saved;
        } catch (const std::exception&) {
            return "";
        }
    }

    SolverSettings settings_;
    std::uint32_t threads_;
    LoadedPlugins plugins_;
    std::optional<Index> index_;
    const Task* prepared_for_ = nullptr;
    bool cached_ = false;
    double prepare_ms_ = 0;
};

Attempt attempt_from(const Outcome& outcome, const Task& task) {
    if (outcome.kind != Outcome::Kind::replied) {
        return failure(outcome.kind == Outcome::Kind::timeout ? Status::timeout : Status::crashed, outcome.text);
    }
    try {
        auto attempt = from_wire<Attempt>(outcome.text);
        const Result& result = attempt.result;
        const bool whole = result.status == Status::ok ? result.answers.size() == task.route->legs.size()
                                                       : result.status <= Status::failed;
        return whole ? std::move(attempt) : failure(Status::crashed, "the solver's process sent a garbled reply");
    } catch (const Error& garbled) {
        return failure(Status::crashed, garbled.what());
    }
}

// For each solver, its tasks dealt out a maze at a time.
std::vector<Lane> deal(std::span<const Task> tasks, const Lane& chosen, std::size_t lanes_a_solver) {
    struct Hand {
        std::size_t first_lane = 0, mazes = 0;
        const Maze* last = nullptr;
    };
    std::map<const SolverInfo*, Hand> hands;
    std::vector<Lane> lanes;
    for (const std::size_t item : chosen) {
        const auto [place, is_new] = hands.try_emplace(tasks[item].solver, Hand{lanes.size()});
        if (is_new) lanes.resize(lanes.size() + lanes_a_solver);
        Hand& hand = place->second;
        if (std::exchange(hand.last, tasks[item].maze) != tasks[item].maze) ++hand.mazes;
        lanes[hand.first_lane + hand.mazes % lanes_a_solver].push_back(item);
    }
    return lanes;
}

}  // namespace

std::uint32_t threads_a_task(std::size_t mazes, std::uint32_t jobs) {
    return mazes >= 8 * std::size_t{jobs} ? 1 : jobs;
}

void run_tasks(std::span<const Task> tasks, const Execution& execution,
               const std::function<void(std::size_t task, Attempt attempt)>& finished) {
    const auto finish = [&](std::size_t item, Attempt attempt, std::optional<std::uint64_t> peak_bytes) {
        const SolverInfo& solver = *tasks[item].solver;
        attempt.result.solver = {solver.name, solver.version, solver.hash};
        attempt.result.options = options_text(solver, execution.settings);
        attempt.result.repeat = tasks[item].repeat;
        attempt.result.peak_bytes = peak_bytes;
        finished(item, std::move(attempt));
    };
    Lane supported;
    std::set<const Maze*> mazes;
    for (std::size_t item = 0; item < tasks.size(); ++item) {
        if (std::string refusal = why_unsupported(*tasks[item].solver, *tasks[item].maze); !refusal.empty()) {
            finish(item, failure(Status::unsupported, std::move(refusal)), std::nullopt);
            continue;
        }
        supported.push_back(item);
        mazes.insert(tasks[item].maze);
    }

    const std::uint32_t threads = threads_a_task(mazes.size(), execution.jobs), processes = execution.jobs / threads;
    TaskWorker worker(execution.settings, threads);
    // A solver that has failed may have leaked or broken anything, and its next task should not pay for that.
    bool has_failed = false;
    run_isolated(
        deal(tasks, supported, processes),
        [&](std::size_t item) {
            const Attempt attempt = worker.attempt(tasks[item]);
            has_failed = attempt.result.status == Status::failed;
            return to_wire(attempt);
        },
        [&](std::size_t item, Outcome outcome) {
            Attempt attempt = attempt_from(outcome, tasks[item]);
            std::string().swap(outcome.text);
            finish(item, std::move(attempt), outcome.peak_bytes);
        },
        {.processes = processes,
         .timeout_seconds = execution.timeout_seconds,
         .meanwhile = execution.meanwhile,
         .is_spoiled = [&] { return has_failed; }});
}

std::string options_text(const SolverInfo& solver, const SolverSettings& settings) {
    return join(options_for(solver, settings), " ");
}

}  // namespace mazecat
