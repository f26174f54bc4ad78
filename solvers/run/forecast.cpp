#include "run/forecast.hpp"

#include <algorithm>

#include "support/log.hpp"

namespace mazecat {

Workload workload_of(const Maze& maze, std::span<const Route> routes, std::uint32_t threads) {
    constexpr std::uint64_t sample_size = 64;
    Workload workload{.maze = &maze, .threads = threads};
    for (const Route& route : routes) workload.legs += route.legs.size();
    const std::uint64_t stride = (workload.legs + sample_size - 1) / sample_size;
    std::uint64_t at = stride / 2;
    for (const Route& route : routes) {
        for (; at < route.legs.size(); at += stride) workload.sample.push_back(route.legs[at]);
        at -= route.legs.size();
    }
    return workload;
}

double forecast_ns(const Plugin& plugin, const Workload& workload, SolverSettings settings,
                   std::optional<std::uint64_t> saved_bytes) {
    settings.expected_legs = workload.legs;
    try {
        const std::optional<mazecat_cost> cost = Setup(plugin, *workload.maze, settings).estimate(workload.sample);
        if (!cost) return last_resort_ns;
        const auto legs = static_cast<double>(workload.legs);
        // The first leg is answered before any thread starts, and the last ones leave some threads idle.
        const double in_sequence = std::min(legs, legs / workload.threads + 1);
        const double total = (saved_bytes ? load_ns(*saved_bytes) : cost->prepare_ns) + cost->leg_ns * in_sequence;
        return total >= 0 && total < last_resort_ns ? total : last_resort_ns;  // which is not so for a NaN
    } catch (const SolverError&) {
        return last_resort_ns;
    }
}

double load_ns(std::uint64_t bytes) {
    return 200'000 + 0.7 * static_cast<double>(bytes);
}

std::vector<const SolverInfo*> cheapest_first(std::vector<Forecast> forecasts) {
    std::stable_sort(forecasts.begin(), forecasts.end(), [](Forecast a, Forecast b) { return a.ns < b.ns; });
    std::vector<const SolverInfo*> solvers;
    for (const auto [solver, ns] : forecasts) {
        if (ns < last_resort_ns) log::detail("{} forecasts {:.3f} ms", solver->name, ns / 1e6);
        solvers.push_back(solver);
    }
    return solvers;
}

}  // namespace mazecat
