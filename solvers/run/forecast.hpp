// How `auto` chooses: by what each plugin forecasts, never by its name.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "host/index.hpp"

namespace mazecat {

struct Workload {
    const Maze* maze = nullptr;
    std::uint64_t legs = 0;
    std::vector<Leg> sample;
    std::uint32_t threads = 1;
};

// With a sample spread evenly over the legs of all the routes.
Workload workload_of(const Maze& maze, std::span<const Route> routes, std::uint32_t threads);

// For a solver that gives no forecast, or declines to: it is tried after all the others.
inline constexpr double last_resort_ns = 1e300;

// To prepare and to answer. `saved_bytes` is the size of an index that could be loaded instead of built.
double forecast_ns(const Plugin& plugin, const Workload& workload, SolverSettings settings,
                   std::optional<std::uint64_t> saved_bytes);

// To read a saved index from the catalogue, verify it and load it.
double load_ns(std::uint64_t bytes);

struct Forecast {
    const SolverInfo* solver = nullptr;
    double ns = 0;
};

std::vector<const SolverInfo*> cheapest_first(std::vector<Forecast> forecasts);

}  // namespace mazecat
