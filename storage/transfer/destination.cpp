#include "transfer/destination.hpp"

#include <algorithm>
#include <filesystem>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace mazecat {
namespace {

namespace fs = std::filesystem;

bool names_a_folder(const std::string& path) {
    std::error_code missing;
    return path.ends_with('/') || fs::is_directory(path, missing);
}

// Slashes stay, so that an imported tree of folders comes back out as one.
std::string safe_relative_path(std::string_view name) {
    std::vector<std::string> parts;
    for (const std::string_view piece : split(name, "/")) {
        std::string& part = parts.emplace_back(piece);
        std::replace_if(
            part.begin(), part.end(), [](unsigned char c) { return c < ' ' || c == '\\' || c == 0x7F; }, '_');
        if (part[0] == '.') part[0] = '_';
    }
    return parts.empty() ? "_" : join(parts, "/");
}

}  // namespace

void check_not_catalogue(const std::string& path, const std::string& catalogue_path) {
    if (same_file(path, catalogue_path)) throw Error("{} is the catalogue; write to another file", path);
}

Destination::Destination(std::string path, std::size_t files, std::string catalogue_path)
    : path_(std::move(path)),
      catalogue_path_(std::move(catalogue_path)),
      is_folder_(path_ != "-" && (files > 1 || names_a_folder(path_))) {
    if (path_ == "-" && files > 1) throw UsageError("{} files cannot go to standard output; give -o a folder", files);
}

std::string Destination::write(std::string_view name, std::string_view suffix, const std::string& source,
                               std::string_view bytes) {
    std::string path = path_;
    if (is_folder_) {
        const std::string stem = (fs::path(path_) / safe_relative_path(name)).string();
        path = stem + std::string(suffix);
        for (int copy = 2; !written_.insert(path).second; ++copy) path = fmt::format("{}~{}{}", stem, copy, suffix);
        std::error_code problem;
        fs::create_directories(fs::path(path).parent_path(), problem);
        if (problem) throw Error("cannot make the folder for {}: {}", path, problem.message());
    }
    check_not_catalogue(path, catalogue_path_);
    if (same_file(path, source)) throw Error("{} is the file that '{}' came from; write to another", path, name);
    write_file(path, bytes);
    return path;
}

}  // namespace mazecat
