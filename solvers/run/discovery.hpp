// Finding plugins. Libraries are loaded only in a separate process.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "host/solver_info.hpp"

namespace mazecat {

// The folder above the program's own, which holds lib/; "" if the system does not say.
std::string install_prefix();

// In the order of search: `first`, $MAZECAT_PLUGIN_PATH, and ../lib/mazecat from the program.
std::vector<std::string> plugin_folders(std::span<const std::string> first);

// Throws an Error that says why the file is no usable plugin.
SolverInfo inspect_library(const std::string& path);

// In order of name; of two with one name, the first found. Other files named *.so get a warning.
// `meanwhile` may be called, any number of times, while the other process loads them.
std::vector<SolverInfo> installed_solvers(std::span<const std::string> folders,
                                          const std::function<void()>& meanwhile = {});

}  // namespace mazecat
