#pragma once

#include <string>
#include <string_view>

#include "pictures/scene.hpp"

namespace mazecat::picture {

// A whole file. `pitch` is pixels a cell, or 0 to suit the scene.
std::string draw_svg(const Scene& scene, std::uint32_t pitch = 0);

// An <svg> element to put in a page, `side` pixels on its longer side and under 16 kB for any grid. It has no ids,
// scripts or links. A large map is shown whole and coarsely; a large maze that would be an even grey, by its corner.
std::string thumbnail_svg(const Grid& grid, std::uint32_t side = 96);

// Any bytes as the text of an element or a quoted attribute. Control characters are spelled out.
std::string escape_markup(std::string_view text);

}  // namespace mazecat::picture
