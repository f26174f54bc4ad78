#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace mazecat {

// Owns a file descriptor, or -1.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }

private:
    int number_;
};

// False, with errno set, if not all could be written.
bool write_all(int descriptor, std::string_view bytes);

// Under any names or links. False if either is missing.
bool same_file(const std::string& a, const std::string& b);

// The absolute path that writing to `path` would reach, through every link, whether or not anything is there yet.
std::string real_path(const std::string& path);

// The folder that the path's last name is in, with a slash at its end.
std::string folder_holding(const std::string& path);

// The path "-" is standard input.
std::string read_file(const std::string& path);

// Replaces the file whole or not at all, and keeps its permissions and any symbolic link to it. The path "-" is
// standard output.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace mazecat
