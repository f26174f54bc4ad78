// The three things that a scene can be drawn on.
#pragma once

#include "pictures/terminal.hpp"

namespace mazecat::picture {

struct Medium {
    enum class Kind { text, svg, png };

    Kind kind = Kind::text;
    TextStyle style;
    std::uint32_t pitch = 0;

    std::string_view extension() const;
    std::string draw(const Scene& scene) const;
};

// As --as names it, or by the extension of `path`; else text on the screen, and SVG in a folder. Throws a
// UsageError if they disagree or leave it open.
Medium::Kind choose_medium(std::optional<Medium::Kind> named, std::string_view path, bool is_folder);

// What standard output can show, going by the terminal, the locale and COLUMNS. Colour is left off.
TextStyle screen_style();

}  // namespace mazecat::picture
