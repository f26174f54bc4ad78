#pragma once

#include <string>

#include "pictures/scene.hpp"

namespace mazecat::picture {

// A whole file, which says where its cells are, so that it can be imported. `pitch` is pixels a cell, or 0 to suit
// the scene. Throws if the picture would be too large.
std::string draw_png(const Scene& scene, std::uint32_t pitch = 0);

}  // namespace mazecat::picture
