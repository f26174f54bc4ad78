// Smooth lines and numbers on an image. What falls outside it is left out.
#pragma once

#include "pictures/sheet.hpp"

namespace mazecat::picture {

// With round ends, so a stroke of no length is a disc.
void paint_stroke(Image& image, Stroke stroke, double width, Colour colour);

// Digits, '/' and '+', centred on `middle`.
void paint_number(Image& image, std::string_view text, Point middle, double height, Colour colour);
double number_width(std::string_view text, double height);

}  // namespace mazecat::picture
