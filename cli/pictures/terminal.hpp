#pragma once

#include <string>

#include "pictures/scene.hpp"

namespace mazecat::picture {

struct TextStyle {
    bool unicode = true;
    bool colour = false;
    std::uint64_t columns = 0;  // 0: no limit
};

// Lines of text, in narrower cells if that makes them fit. Throws, with the ways out, if it does not.
std::string draw_text(const Scene& scene, TextStyle style);

}  // namespace mazecat::picture
