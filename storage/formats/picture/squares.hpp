// Pictures in which each cell, open or blocked, is a square of pixels.
#pragma once

#include "formats/picture/outline.hpp"
#include "formats/picture/sighting.hpp"

namespace mazecat::picture {

// At the coarsest scale that fits, whole or not. Nothing if there is none, or if the squares make no maze.
std::optional<Sighting> sight_squares(const Scan& scan, const Outline& outline);

}  // namespace mazecat::picture
