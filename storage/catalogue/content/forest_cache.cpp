#include "catalogue/content/forest_cache.hpp"

#include <algorithm>

#include "catalogue/content/digits.hpp"
#include "catalogue/content/hops.hpp"
#include "catalogue/integrity/damage.hpp"
#include "catalogue/schema/schema.hpp"
#include "maze/soundness.hpp"
#include "support/wide.hpp"

namespace mazecat {
namespace {

// A cell is stored as its depth with one more digit: the direction of its parent, 0 for a root, or this.
constexpr std::uint8_t blocked = 9;

constexpr std::size_t order_part_size = 1 << 16;

// `depths` comes with the stored numbers.
MAZECAT_WIDE void split_digits(const std::uint8_t* exits, std::uint32_t* depths, std::uint8_t* parents,
                               std::size_t size) {
    for (std::size_t at = 0; at < size; ++at) {
        const std::uint32_t depth = depths[at] / 10;
        parents[at] = static_cast<std::uint8_t>(depths[at] - 10 * depth);
        depths[at] = depth;
    }
    // Any digit but `blocked` on a blocked cell leaves a parent there, which is not sound.
    for (std::size_t at = 0; at < size; ++at) parents[at] ^= exits[at] == 0 ? blocked : 0;
}

bool load_cells(Catalogue& catalogue, RowId grid, Maze& maze) {
    const std::size_t area = maze.grid.area();
    Cursor chunks =
        catalogue.query("SELECT chunk, size, digits FROM forest_chunks WHERE grid = ? ORDER BY chunk", {grid});
    for (std::size_t first = 0; first < area; first += chunk_size) {
        const std::size_t size = std::min(chunk_size, area - first);
        const std::uint8_t* const exits = maze.grid.exits().data() + first;
        std::uint32_t* const depths = maze.forest.depth.data() + first;
        std::uint8_t* const parents = maze.forest.parent.data() + first;
        if (!next_chunk(chunks, first, size) || !read_digits(chunks, 2, {depths, size})) return false;
        split_digits(exits, depths, parents, size);
    }
    return !chunks.next();
}

bool load_order(Catalogue& catalogue, RowId grid, std::uint32_t width, std::span<CellId> order) {
    Cursor parts = catalogue.query("SELECT hops FROM forest_orders WHERE grid = ? ORDER BY part", {grid});
    for (std::size_t first = 0; first < order.size(); first += order_part_size) {
        const std::span part = order.subspan(first, std::min(order_part_size, order.size() - first));
        if (!parts.next() || !unpack_hops(parts.bytes(0), width, part)) return false;
    }
    return !parts.next();
}

}  // namespace

void store_forest(Catalogue& catalogue, RowId grid, const Maze& maze) {
    const std::size_t area = maze.grid.area();
    std::array<std::uint32_t, chunk_size> numbers{};
    for (std::size_t first = 0; first < area; first += chunk_size) {
        const std::size_t size = std::min(chunk_size, area - first);
        for (std::size_t at = 0, cell = first; at < size; ++at, ++cell) {
            numbers[at] =
                maze.forest.depth[cell] * 10 + maze.forest.parent[cell] + (maze.grid.exits()[cell] == 0 ? blocked : 0);
        }
        catalogue.execute("INSERT INTO forest_chunks (grid, chunk, size, digits) VALUES (?, ?, ?, ?)",
                          {grid, first / chunk_size, size, Blob{pack_digits({numbers.data(), size})}});
    }
    const std::span order = maze.forest.order;
    for (std::size_t first = 0; first < order.size(); first += order_part_size) {
        const std::span part = order.subspan(first, std::min(order_part_size, order.size() - first));
        catalogue.execute("INSERT INTO forest_orders (grid, part, hops) VALUES (?, ?, ?)",
                          {grid, first / order_part_size, Blob{pack_hops(part, maze.grid.width())}});
    }
    count_up_to(catalogue, numbers_needed(maze.grid));
}

void drop_forest(Catalogue& catalogue, RowId grid) {
    catalogue.execute("DELETE FROM forest_chunks WHERE grid = ?", {grid});
    catalogue.execute("DELETE FROM forest_orders WHERE grid = ?", {grid});
}

bool load_forest(Catalogue& catalogue, RowId grid, Maze& maze) {
    if (maze.shape.cells > maze.grid.area()) return false;
    Forest& forest = maze.forest;
    forest.parent.resize(maze.grid.area());
    forest.depth.resize(maze.grid.area());
    forest.order.resize(maze.shape.cells);
    forest.roots = maze.shape.components;
    return load_cells(catalogue, grid, maze) && load_order(catalogue, grid, maze.grid.width(), forest.order) &&
           is_sound(maze);
}

std::uint64_t numbers_needed(const Grid& grid) {
    const std::uint32_t longer_side = std::max(grid.height(), grid.width());
    return longer_side <= longest_indexed_side ? longer_side : chunk_size;
}

}  // namespace mazecat
