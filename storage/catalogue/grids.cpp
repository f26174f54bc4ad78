#include "catalogue/grids.hpp"

#include "catalogue/forest_cache.hpp"
#include "maze/walls.hpp"
#include "support/error.hpp"
#include "support/log.hpp"

namespace mazecat {
namespace {

void replace_forest(Catalogue& catalogue, const MazeEntry& entry, const Maze& maze) {
    const Shape& shape = maze.shape;
    Transaction transaction(catalogue);
    drop_forest(catalogue, entry.grid);
    store_forest(catalogue, entry.grid, maze);
    catalogue.execute(R"(UPDATE grids SET cells = ?, components = ?, loops = ?, dead_ends = ?, junctions = ?,
                         diameter = ?, forest_checksum = ? WHERE id = ?)",
                      {shape.cells, shape.components, shape.loops, shape.dead_ends, shape.junctions,
                       forest_diameter(maze), forest_checksum(maze, entry.hash), entry.grid});
    transaction.commit();
}

bool load_sound_forest(Catalogue& catalogue, const MazeEntry& entry, Maze& maze) {
    return load_forest(catalogue, entry.grid, maze) &&
           catalogue.integer("SELECT 1 FROM grids WHERE id = ? AND forest_checksum = ?",
                             {entry.grid, forest_checksum(maze, entry.hash)});
}

}  // namespace

RowId store_grid(Catalogue& catalogue, const Maze& maze, const std::string& hash) {
    if (const auto twin = catalogue.integer("SELECT id FROM grids WHERE hash = ?", {hash})) return *twin;
    const auto& [grid, forest, shape] = maze;
    const RowId id = catalogue.insert(
        R"(INSERT INTO grids (hash, height, width, moves, cells, components, loops, dead_ends, junctions, diameter,
           forest_checksum) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
        {hash, grid.height(), grid.width(), grid.moves(), shape.cells, shape.components, shape.loops, shape.dead_ends,
         shape.junctions, forest_diameter(maze), forest_checksum(maze, hash)});
    catalogue.execute("INSERT INTO grid_walls (grid, walls) VALUES (?, ?)", {id, Blob{pack_walls(grid)}});
    store_forest(catalogue, id, maze);
    return id;
}

Grid load_grid(Catalogue& catalogue, const MazeEntry& entry) {
    Cursor stored = catalogue.query("SELECT walls FROM grid_walls WHERE grid = ?", {entry.grid});
    const bool found = stored.next();
    try {
        if (!found) throw Error("its walls are missing");
        Grid grid = unpack_walls(entry.height, entry.width, stored.bytes(0));
        grid.set_moves(entry.moves);
        if (grid_hash(grid, stored.bytes(0)) != entry.hash) throw Error("its walls do not match its hash");
        return grid;
    } catch (const Error& damage) {
        throw Error("maze '{}' in {} is damaged: {}; remove it and import it again", entry.name, catalogue.path(),
                    damage.what());
    }
}

Maze load_maze(Catalogue& catalogue, const MazeEntry& entry) {
    Maze maze{.shape = entry.shape};
    {
        const Snapshot snapshot(catalogue);
        maze.grid = load_grid(catalogue, entry);
        if (load_sound_forest(catalogue, entry, maze)) return maze;
    }
    log::warning("the cached parent and depth tables of '{}' are damaged; rebuilding them", entry.name);
    maze = survey(std::move(maze.grid));
    if (catalogue.access() != Access::read && Snapshot::end_early(catalogue)) replace_forest(catalogue, entry, maze);
    return maze;
}

}  // namespace mazecat
