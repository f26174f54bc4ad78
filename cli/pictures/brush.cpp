#include "pictures/brush.hpp"

#include <cmath>

#include "support/words.hpp"

namespace mazecat::picture {
namespace {

// Each glyph is lines of points. A point is two digits: x from 0 to 6, then y from 0 to 9 downwards.
constexpr std::string_view letters = "0123456789/+";
constexpr std::array<std::string_view, letters.size()> glyphs{
    "20405163665849291806031120",       "123039",   "02112040516263540969",
    "11204051624424 4455675849291807",  "49400767", "50100423435465675849291807",
    "50301103071829495867655444240605", "006029",   "2412112040515244241506071829495867665544 2444",
    "19395866625140201102041525456364", "5019",     "1555 3337",
};
constexpr double advance = 0.8;  // of the height

double distance(Point point, Stroke stroke) {
    const Point along{stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    const Point off{point.x - stroke.from.x, point.y - stroke.from.y};
    const double square = along.x * along.x + along.y * along.y;
    const double share = square == 0 ? 0 : std::clamp((off.x * along.x + off.y * along.y) / square, 0.0, 1.0);
    const Point gap{off.x - share * along.x, off.y - share * along.y};
    return std::sqrt(gap.x * gap.x + gap.y * gap.y);
}

Span covered(double a, double b, double reach, double size) {
    return {static_cast<std::uint32_t>(std::clamp(std::min(a, b) - reach, 0.0, size)),
            static_cast<std::uint32_t>(std::clamp(std::max(a, b) + reach + 1, 0.0, size))};
}

}  // namespace

void paint_stroke(Image& image, Stroke stroke, double width, Colour colour) {
    const double reach = width / 2 + 0.5;
    const Point from = stroke.from, to = stroke.to;
    const Span down = covered(from.y, to.y, reach, image.height);
    for (std::uint32_t y = down.begin; y < down.end; ++y) {
        // Only the part of a slanting stroke that is near this row.
        const auto x_at = [&](double level, double otherwise) {
            if (from.y == to.y) return otherwise;
            return from.x + (to.x - from.x) * std::clamp((level - from.y) / (to.y - from.y), 0.0, 1.0);
        };
        const Span across = covered(x_at(y - reach, from.x), x_at(y + 1 + reach, to.x), reach, image.width);
        for (std::uint32_t x = across.begin; x < across.end; ++x) {
            const double share = reach - distance({x + 0.5, y + 0.5}, stroke);
            if (share > 0) image.at(x, y) = share >= 1 ? colour : mix(image.at(x, y), colour, share);
        }
    }
}

void paint_number(Image& image, std::string_view text, Point middle, double height, Colour colour) {
    const double unit = height / 10.5;
    double x = middle.x - (number_width(text, height) - advance * height) / 2;
    for (const char letter : text) {
        for (const std::string_view line : split(glyphs.at(letters.find(letter)), " ")) {
            const auto point = [&](std::size_t at) {
                return Point{x + (line[at] - '3') * 0.85 * unit, middle.y + (line[at + 1] - '0' - 4.5) * unit};
            };
            for (std::size_t at = 2; at < line.size(); at += 2)
                paint_stroke(image, {point(at - 2), point(at)}, 1.5 * unit, colour);
        }
        x += advance * height;
    }
}

double number_width(std::string_view text, double height) {
    return advance * height * static_cast<double>(text.size());
}

}  // namespace mazecat::picture
