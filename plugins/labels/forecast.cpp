#include "forecast.hpp"

#include <algorithm>
#include <cmath>

#include "metric.hpp"

namespace mazecat::labels {
namespace {

// The loops that go round nothing: blocks of two by two cells with no wall inside. A large maze is sampled by rows.
double count_open_squares(const sdk::Maze& maze) {
    if (maze.loops == 0) return 0;
    constexpr std::uint32_t both = MAZECAT_EAST | MAZECAT_SOUTH;
    const std::uint32_t stride = (sdk::area(maze) >> 20) * 2 + 1;
    std::uint32_t squares = 0;
    for (std::size_t row = 0; row + 1 < maze.height; row += stride) {
        const std::uint8_t* const upper = maze.exits + row * maze.width;
        const std::uint8_t* const lower = upper + maze.width;
        for (std::size_t col = 0; col + 1 < maze.width; ++col) {
            const std::uint8_t round = (upper[col] & both) | (lower[col + 1] & (MAZECAT_NORTH | MAZECAT_WEST));
            squares += round == 15 ? 1 : 0;
        }
    }
    return std::min<double>(maze.loops, 1.0 * squares * stride);
}

}  // namespace

Forecast forecast(const sdk::Maze& maze) {
    const double squares = count_open_squares(maze), islands = maze.loops - squares;
    const double junctions = maze.components + std::min<double>(maze.cells, 1.7 * maze.loops);
    const double width = (maze.cells + 1) / (maze.cells + 1 - squares);
    const double label = 2 * std::sqrt(islands) + 6 * width;
    const double label_bytes = junctions * label * weight_bytes(metric_for(maze, 0));
    return {junctions,
            22.0 * sdk::area(maze) + label_bytes,
            {30.0 * maze.cells + 1000 * junctions + label_bytes, 60 + label / 2}};
}

}  // namespace mazecat::labels
