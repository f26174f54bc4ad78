// Where the files that a command writes for mazes go.
#pragma once

#include <set>
#include <string>

#include "catalogue/mazes.hpp"

namespace mazecat {

// Throws if `path` is the catalogue, under any name.
void check_not_catalogue(const std::string& path, const std::string& catalogue_path);

// A file, standard output ("-"), or a folder: a path that is one, that ends in a slash, or that is for several files.
class Destination {
public:
    Destination(std::string path, std::size_t files, std::string catalogue_path);

    bool is_folder() const { return is_folder_; }

    // In a folder, the file is `name` + `suffix`, made safe so that it stays inside. It never overwrites the catalogue,
    // the file `source`, or one that it wrote before. Returns the path.
    std::string write(std::string_view name, std::string_view suffix, const std::string& source,
                      std::string_view bytes);

private:
    std::string path_;
    std::string catalogue_path_;
    bool is_folder_;
    std::set<std::string> written_;
};

}  // namespace mazecat
