#include "support/mazes.hpp"

namespace mazecat::test {
namespace {

// Asks `bits` for each cell's open_cell, east and south.
Grid drafted(std::uint32_t height, std::uint32_t width, const std::function<int(CellId)>& bits) {
    Grid grid(height, width);
    for (CellId cell = 0; cell < grid.area(); ++cell) grid.draft()[cell] = static_cast<std::uint8_t>(bits(cell));
    grid.complete_passages();
    return grid;
}

// Each of the bits, with the given chance.
int some_of(int bits, std::uint32_t percent, Random& random) {
    int chosen = 0;
    for (const int bit : {east, south, open_cell}) chosen |= random.below(100) < percent ? bit & bits : 0;
    return chosen;
}

}  // namespace

void for_each_wall_layout(std::uint32_t height, std::uint32_t width, const std::function<void(const Grid&)>& visit) {
    const std::uint32_t walls = height * (width - 1) + (height - 1) * width;
    for (std::uint32_t layout = 0; layout < 1U << walls; ++layout) {
        std::uint32_t wall = 0;
        visit(drafted(height, width, [&](CellId cell) {
            int bits = open_cell;
            if (cell % width + 1 < width && (layout >> wall++ & 1) != 0) bits |= east;
            if (cell / width + 1 < height && (layout >> wall++ & 1) != 0) bits |= south;
            return bits;
        }));
    }
}

Grid random_tree(std::uint32_t height, std::uint32_t width, bool deep, Random& random) {
    Grid grid(height, width);
    std::vector<CellId> growing{random.below(grid.area())};
    grid.open(growing[0]);
    while (!growing.empty()) {
        if (!deep) std::swap(growing.back(), growing[random.below(static_cast<std::uint32_t>(growing.size()))]);
        const Cell at = grid.cell(growing.back());
        const std::array<Cell, 4> around{
            {{at.row - 1, at.col}, {at.row, at.col + 1}, {at.row + 1, at.col}, {at.row, at.col - 1}}};
        std::vector<std::size_t> ways;
        for (std::size_t way = 0; way < 4; ++way) {
            if (grid.contains(around[way]) && !grid.is_open(grid.id(around[way]))) ways.push_back(way);
        }
        if (ways.empty()) {
            growing.pop_back();
            continue;
        }
        const std::size_t way = ways[random.below(static_cast<std::uint32_t>(ways.size()))];
        grid.carve(growing.back(), directions[way]);
        growing.push_back(grid.id(around[way]));
    }
    return grid;
}

Grid random_walls(std::uint32_t height, std::uint32_t width, std::uint32_t passage_percent, Random& random) {
    return drafted(height, width, [&](CellId) { return open_cell | some_of(east | south, passage_percent, random); });
}

Grid random_blocks(std::uint32_t height, std::uint32_t width, std::uint32_t blocked_percent, Random& random) {
    return drafted(height, width,
                   [&](CellId) { return east | south | some_of(open_cell, 100 - blocked_percent, random); });
}

Grid damaged(Grid grid, std::uint32_t percent, Random& random) {
    for (std::uint8_t& bits : grid.draft()) bits = static_cast<std::uint8_t>(some_of(bits, 100 - percent, random));
    grid.complete_passages();
    return grid;
}

Grid braided(Grid grid, std::uint32_t percent, Random& random) {
    for (std::uint8_t& bits : grid.draft()) bits |= static_cast<std::uint8_t>(some_of(east | south, percent, random));
    grid.complete_passages();
    return grid;
}

Grid open_grid(std::uint32_t height, std::uint32_t width) {
    return drafted(height, width, [](CellId) { return open_cell | east | south; });
}

Grid snake(std::uint32_t height, std::uint32_t width) {
    return drafted(height, width, [&](CellId cell) {
        const bool turns = cell % width == (cell / width % 2 == 0 ? width - 1 : 0);
        return open_cell | east | (turns ? south : 0);
    });
}

Grid from_blocks(const std::vector<std::string_view>& rows) {
    const auto width = static_cast<std::uint32_t>(rows.at(0).size());
    return drafted(static_cast<std::uint32_t>(rows.size()), width, [&](CellId cell) {
        return rows[cell / width].at(cell % width) == '#' ? 0 : open_cell | east | south;
    });
}

std::vector<Leg> all_legs(const Grid& grid) {
    std::vector<Leg> legs;
    for (CellId from = 0; from < grid.area(); ++from) {
        for (CellId to = 0; to < grid.area(); ++to) {
            if (grid.is_open(from) && grid.is_open(to)) legs.push_back({from, to});
        }
    }
    return legs;
}

}  // namespace mazecat::test
