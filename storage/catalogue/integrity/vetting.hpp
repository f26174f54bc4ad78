// Views show what is stored, damaged or not. Before a command prints from one, it calls these, which throw Damage
// unless the rows can be believed.
#pragma once

#include "catalogue/routes.hpp"

namespace mazecat {

// Its row of `mazes`.
void vet_maze(Catalogue& catalogue, const MazeEntry& maze);

// Its rows of `legs`.
void vet_legs(Catalogue& catalogue, const MazeEntry& maze, const RouteEntry& route);

// Their rows of `leg_results` and `legs`. For those of `results`, verify_result() is enough.
void vet_leg_results(Catalogue& catalogue, std::span<const RowId> results);

}  // namespace mazecat
