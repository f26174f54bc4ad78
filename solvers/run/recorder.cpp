#include "run/recorder.hpp"

#include <sys/random.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <array>
#include <cstdio>

#include "isolation/interrupt.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"
#include "support/log.hpp"

namespace mazecat {
namespace {

// Reads no further than the first processor: the whole file is slow to make on a large machine.
std::string cpu_model(const utsname& system) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen("/proc/cpuinfo", "re"), std::fclose);
    std::array<char, 256> line{}, model{};
    while (file && std::fgets(line.data(), line.size(), file.get()) != nullptr) {
        if (std::sscanf(line.data(), "model name : %255[^\n]", model.data()) == 1) return model.data();
    }
    return system.machine;
}

std::string new_run_uid() {
    std::array<char, 16> noise{};
    if (getentropy(noise.data(), noise.size()) != 0) throw Error("the system gives no random bytes to name the run by");
    return Hasher().add(noise).hex();
}

RunInfo describe_run(Catalogue& catalogue, std::string command) {
    utsname system{};
    uname(&system);
    return {new_run_uid(),   current_time(catalogue), std::move(command),
            MAZECAT_VERSION, system.nodename,         cpu_model(system)};
}

}  // namespace

Recorder::Recorder(Catalogue& catalogue, std::string command)
    : catalogue_(catalogue), info_(describe_run(catalogue, std::move(command))) {
    catalogue.hurry_when(is_interrupted);
}

RunSummary Recorder::record(const std::function<void()>& work) {
    const InterruptGuard guard;
    try {
        work_and_commit(work);
        return summary_;
    } catch (const Interrupted&) {
        log::warning("interrupted; finished results are kept ({})", summary_.results);
        throw;
    } catch (const DatabaseError& error) {
        std::string message = error.what();
        info_.uid = new_run_uid();  // rescued results are numbered afresh, so they are a run of their own
        if (!waiting_.entries().empty()) message.append("\n").append(waiting_.rescue(catalogue_.path(), info_));
        if (!is_interrupted()) throw Error("{}", message);
        log::error("{}", message);
        throw_if_interrupted();
        throw;
    }
}

void Recorder::work_and_commit(const std::function<void()>& work) {
    try {
        work();
    } catch (const DatabaseError&) {
        throw;  // a second try would only wait, or fail, again
    } catch (const std::exception&) {
        commit(true);
        throw;
    }
    commit(true);
}

void Recorder::work_on(std::vector<Subject> batch, const std::function<void(std::span<const Subject>)>& work) {
    batch_ = std::move(batch);
    work(batch_);
    waiting_.keep(std::move(batch_));
}

void Recorder::add(const Subject& subject, std::size_t route, Result result) {
    const MazeEntry& maze = *subject.entry;
    const RouteEntry& entry = subject.route_entries[route];
    const bool wrong = result.verdict == Verdict::wrong;
    if (wrong || result.status != Status::ok) {
        const auto [line, is_new] =
            logged_.insert(fmt::format("{}, route {}, solver {}: {}: {}", maze.name, entry.name, result.solver.name,
                                       wrong ? "wrong" : to_string(result.status), result.message));
        if (is_new) log::error("{}", *line);
        ++(wrong ? summary_.wrong : summary_.failed);
    }
    ++summary_.results;
    waiting_.add({&subject, route, std::move(result)});
}

void Recorder::add_index(IndexKey key, std::string bytes, double build_ms) {
    waiting_indexes_.push_back({std::move(key), std::move(bytes), build_ms});
}

void Recorder::drop_index(const MazeEntry& maze, std::string solver) {
    suspect_indexes_.emplace_back(maze, std::move(solver));
}

void Recorder::add_failure(std::string_view message) {
    log::error("{}", message);
    ++summary_.failed;
}

void Recorder::commit_if_due() {
    constexpr double longest_wait_ms = 500;
    if (since_commit_.milliseconds() > longest_wait_ms) commit(false);
}

void Recorder::commit(bool last) {
    if (waiting_.entries().empty() && !(last && summary_.run)) return;
    Transaction transaction(catalogue_);
    const RowId run = summary_.run ? *summary_.run : begin_run(catalogue_, info_);
    for (const auto& [subject, place, result] : waiting_.entries()) {
        const RouteEntry& route = subject->route_entries[place];
        if (store_result(catalogue_, run, route, result)) continue;
        add_failure(fmt::format("route '{}' was removed while it was being answered", route.name));
    }
    if (last) finish_run(catalogue_, run);
    transaction.commit();
    summary_.run = run;
    waiting_ = {};
    commit_indexes();
    since_commit_ = {};
}

// Apart from the results, so that a disk with no room for a cache loses nothing.
void Recorder::commit_indexes() {
    if (waiting_indexes_.empty() && suspect_indexes_.empty()) return;
    try {
        Transaction transaction(catalogue_);
        for (const auto& [maze, solver] : suspect_indexes_) drop_indexes(catalogue_, maze, solver);
        for (const auto& [key, bytes, build_ms] : waiting_indexes_) store_index(catalogue_, key, bytes, build_ms);
        transaction.commit();
        for (const NewIndex& index : waiting_indexes_) summary_.index_bytes += index.bytes.size();
    } catch (const Error& error) {
        log::warning("a solver's index was not {}: {}", suspect_indexes_.empty() ? "saved" : "dropped", error.what());
    }
    waiting_indexes_.clear();
    suspect_indexes_.clear();
}

}  // namespace mazecat
