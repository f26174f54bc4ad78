#include "support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "support/error.hpp"

namespace mazecat {
namespace {

// A stream's size is not known until it is in memory, so its limit is the lower one.
constexpr std::size_t max_file_gib = 8, max_stream_gib = 1;

[[noreturn]] void fail(std::string_view action, const std::string& path) {
    throw Error("cannot {} {}: {}", action, path, std::strerror(errno));
}

// Closes it too: a network file system may report a full disk only then.
bool fill(int descriptor, std::string_view bytes) {
    if (descriptor < 0) return false;
    const bool written = write_all(descriptor, bytes);
    return close(descriptor) == 0 && written;
}

// A new file beside `path`. It is hidden, so that an import of the folder passes over one that a kill left.
int open_draft(const std::string& path, std::string& draft) {
    for (int attempt = 1;; ++attempt) {
        draft = fmt::format("{}.mazecat-{}-{}.part", folder_of(path), getpid(), attempt);
        const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
}

// A device, a pipe, or a name such as /dev/stdout for something that is open already.
bool is_stream(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return false;
    return !S_ISREG(status.st_mode) || path.starts_with("/dev/std") ||
           real_path(folder_of(path) + ".") == real_path("/dev/fd");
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

std::optional<FileId> file_id(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return FileId{status.st_dev, status.st_ino};
}

bool same_file(const std::string& a, const std::string& b) {
    const std::optional<FileId> id = file_id(a);
    return id && id == file_id(b);
}

std::string real_path(const std::string& path) {
    namespace fs = std::filesystem;
    constexpr int most_links = 40;
    std::error_code problem;
    fs::path reached = fs::absolute(path, problem);
    // weakly_canonical() stops at a link that leads nowhere, and at a folder that is yet to be made.
    for (int links = 0; links < most_links; ++links) {
        fs::path next = fs::weakly_canonical(reached, problem);
        if (problem) break;
        const fs::path target = fs::read_symlink(next, problem);
        if (!problem) next = next.parent_path() / target;
        if (next == reached) break;
        reached = next;
    }
    return reached.string();
}

std::string folder_of(std::string_view path) {
    return std::string(path.substr(0, path.rfind('/') + 1));
}

std::string input_name(const std::string& path) {
    return path == "-" ? "<stdin>" : path;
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
            throw Error("{} is too large: the limit for a {} is {} GiB; {}", input_name(path),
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
    const std::string target = real_path(path);
    struct stat old{};
    const bool replaces = lstat(target.c_str(), &old) == 0;
    // A link that is still one goes round in a circle, which open() reports.
    if (is_stream(path) || S_ISLNK(old.st_mode)) {
        if (!fill(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), bytes)) fail("write", path);
        return;
    }

    std::string draft;
    const int descriptor = open_draft(target, draft);
    if (descriptor < 0) fail("write", path);
    if (replaces) fchmod(descriptor, old.st_mode & 0777);
    if (fill(descriptor, bytes) && std::rename(draft.c_str(), target.c_str()) == 0) return;
    const int cause = errno;
    unlink(draft.c_str());
    errno = cause;
    fail("write", path);
}

}  // namespace mazecat
