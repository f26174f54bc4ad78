#include "isolation/worker.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "support/error.hpp"

namespace mazecat {
namespace {

constexpr std::uint64_t most_reply_bytes = std::uint64_t{1} << 40;

std::uint64_t peak_bytes(const rusage& usage) {
    return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
}

std::string cause_of_death(int status) {
    if (WIFEXITED(status)) return fmt::format("the solver ended its process, with exit status {}", WEXITSTATUS(status));
    const int number = WTERMSIG(status);
    return fmt::format("the solver's process was killed by signal {} ({}){}", number, strsignal(number),
                       number == SIGKILL ? "; the system may have run out of memory" : "");
}

// In its own group, so that Ctrl-C reaches only the parent, and so that one kill reaches all that it started.
void become_worker(pid_t parent) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGSEGV, SIGABRT, SIGFPE, SIGILL}) std::signal(number, SIG_DFL);
    std::signal(SIGTTOU, SIG_IGN);
    const Descriptor nothing(open("/dev/null", O_RDONLY));
    dup2(nothing.number(), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // So that a crash does not swallow the lines that would explain it.
    static std::array<char, BUFSIZ> line;
    std::setvbuf(stdout, line.data(), _IOLBF, line.size());
}

}  // namespace

Worker::Worker(std::span<const std::size_t> items, const Work& work) : items_(items) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw Error("cannot start a solver's process: {}", std::strerror(errno));
    pipe_ = Descriptor(ends[0]);
    const Descriptor write_end(ends[1]);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);

    std::fflush(nullptr);  // or the worker would print it again
    const pid_t parent = getpid(), child = fork();
    if (child < 0) throw Error("cannot start a solver's process: {}", std::strerror(errno));
    if (child == 0) {
        become_worker(parent);
        serve(items, work, ends[1]);
    }
    setpgid(child, child);
    process_ = child;
}

Worker::~Worker() {
    if (!has_ended()) end();
}

void Worker::move_off_this_core() const {
    cpu_set_t allowed{};
    const int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
    cpu_set_t others = allowed;
    CPU_CLR(here, &others);
    if (sched_setaffinity(process_, sizeof others, &others) == 0) sched_setaffinity(process_, sizeof allowed, &allowed);
}

// It never unwinds or runs exit handlers: the objects that it inherited are the parent's to close.
void Worker::serve(std::span<const std::size_t> items, const Work& work, int pipe) {
    try {
        for (const std::size_t item : items) {
            const std::string reply = work(item);
            std::fflush(stdout);
            rusage usage{};
            getrusage(RUSAGE_SELF, &usage);
            const Header header{reply.size(), peak_bytes(usage)};
            if (!write_all(pipe, {reinterpret_cast<const char*>(&header), sizeof header}) || !write_all(pipe, reply)) {
                _exit(1);
            }
        }
    } catch (...) {
        std::terminate();
    }
    _exit(0);
}

std::optional<Outcome> Worker::read_reply() {
    while (received_ < sizeof header_ + reply_.size()) {
        const bool in_header = received_ < sizeof header_;
        char* const target =
            in_header ? reinterpret_cast<char*>(&header_) + received_ : &reply_[received_ - sizeof header_];
        const ssize_t got = read(pipe(), target, sizeof header_ + reply_.size() - received_);
        pipe_closed_ = got == 0;
        if (got <= 0) return std::nullopt;
        received_ += got;
        silence_ = {};
        if (!in_header || received_ < sizeof header_) continue;
        if (header_.reply_bytes > most_reply_bytes) return end();  // the plugin wrote to the pipe
        reply_.resize(header_.reply_bytes);
    }
    received_ = 0;
    return Outcome{Outcome::Kind::replied, std::exchange(reply_, {}), header_.peak_bytes};
}

// The pipe does not tell: a process that the worker started may hold it open.
bool Worker::has_exited() const {
    siginfo_t info{};
    return waitid(P_PID, process_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

Outcome Worker::end() {
    kill(-process_, SIGKILL);
    kill(process_, SIGKILL);
    int status = 0;
    rusage usage{};
    while (wait4(process_, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    process_ = 0;
    return {Outcome::Kind::crashed, cause_of_death(status), peak_bytes(usage)};
}

std::optional<Outcome> Worker::next_outcome(double timeout_seconds) {
    if (has_ended() || items_.empty()) return std::nullopt;
    // Asked first, so that a reply sent just before the end is still read.
    const bool exited = has_exited();
    std::optional<Outcome> outcome = read_reply();
    if (!outcome && (exited || pipe_closed_)) outcome = end();
    if (!outcome && timeout_seconds > 0 && silence_.milliseconds() > timeout_seconds * 1000) {
        outcome =
            Outcome{Outcome::Kind::timeout, fmt::format("no answer within {} s", timeout_seconds), end().peak_bytes};
    }
    if (outcome) items_ = items_.subspan(1);
    return outcome;
}

}  // namespace mazecat
