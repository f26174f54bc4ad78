// The solvers that a command line asks for.
#pragma once

#include "host/index.hpp"
#include "run/discovery.hpp"

namespace mazecat {

struct SolverChoice {
    std::vector<SolverInfo> named;      // each is tried on every maze
    std::vector<SolverInfo> installed;  // those that `all` and `auto` draw on; empty without either
    bool all = false;
    bool automatic = false;
};

// Each word is a name, a path to a library, "auto" or "all". No words mean "auto".
SolverChoice choose_solvers(std::span<const std::string> words, std::span<const std::string> folders,
                            const std::function<void()>& meanwhile = {});

// Throws for an option that none of the chosen solvers declares.
void check_options(const SolverChoice& choice, const SolverSettings& settings);

}  // namespace mazecat
