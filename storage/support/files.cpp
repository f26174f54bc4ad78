#include "support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "support/error.hpp"

namespace mazecat {
namespace {

// A stream's size is not known until it is in memory, so its limit is the lower one.
constexpr std::size_t max_file_gib = 8, max_stream_gib = 1;

[[noreturn]] void fail(std::string_view action, const std::string& path) {
    throw Error("cannot {} {}: {}", action, path, std::strerror(errno));
}

void write_in_place(const std::string& path, std::string_view bytes, const std::string& shown_path) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (file.number() < 0 || !write_all(file.number(), bytes)) fail("write", shown_path);
}

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

bool same_file(const std::string& a, const std::string& b) {
    struct stat first{}, second{};
    return stat(a.c_str(), &first) == 0 && stat(b.c_str(), &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

std::string read_file(const std::string& path) {
    const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (file.number() < 0 || fstat(file.number(), &status) != 0) fail("read", path);

    const bool is_file = S_ISREG(status.st_mode);
    const std::size_t max_gib = is_file ? max_file_gib : max_stream_gib;
    std::string bytes;
    std::size_t filled = 0;
    // One byte more than the file, so that its end is seen without growing.
    std::size_t room = (is_file ? status.st_size : 1 << 16) + 1;
    for (;;) {
        if (std::max<std::size_t>(filled, status.st_size) > max_gib << 30) {
            throw Error("{} is too large: the limit for a {} is {} GiB; {}", path == "-" ? "<stdin>" : path,
                        is_file ? "file" : "pipe", max_gib, is_file ? "split it" : "save it as a file first");
        }
        if (filled == bytes.size()) {
            bytes.resize(room);
            room *= 2;
        }
        const ssize_t got = read(file.number(), bytes.data() + filled, bytes.size() - filled);
        if (got == 0) break;
        if (got < 0 && errno != EINTR) fail("read", path);
        filled += std::max<ssize_t>(got, 0);
    }
    bytes.resize(filled);
    return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
    if (path == "-") {
        if (std::fflush(stdout) != 0 || !write_all(STDOUT_FILENO, bytes)) fail("write", "standard output");
        return;
    }
    // A device, a pipe or a link must stay what it is.
    struct stat status{};
    if (lstat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) return write_in_place(path, bytes, path);

    const std::string draft = fmt::format("{}.{}.part", path, getpid());
    try {
        write_in_place(draft, bytes, path);
        if (std::rename(draft.c_str(), path.c_str()) != 0) fail("write", path);
    } catch (const Error&) {
        unlink(draft.c_str());
        throw;
    }
}

}  // namespace mazecat
