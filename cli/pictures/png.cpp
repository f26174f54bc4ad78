#include "pictures/png.hpp"

#include "formats/picture/png_file.hpp"
#include "pictures/brush.hpp"

namespace mazecat::picture {
namespace {

Image blank_page(const Scene& scene, Layout layout) {
    try {
        return blank_image(scene.grid, layout, paper_colour);
    } catch (const Error& too_large) {
        throw Error("{}; use a smaller --scale or -o FILE.svg, or see a part with --crop", too_large.what());
    }
}

// Each cell's colour reaches to the middle of the walls round it, so that passages are filled too.
void paint_heat(Image& image, const Scene& scene, Layout layout) {
    std::array<Colour, heat_levels> colours{};
    for (std::uint32_t level = 0; level < heat_levels; ++level) colours[level] = heat_colour(level);
    const auto tile = [&](std::uint32_t index) {
        return Span{layout.line(index).middle(), layout.line(index + 1).middle()};
    };
    const std::uint32_t width = scene.grid.width();
    for (CellId cell = 0; cell < scene.heat.size(); ++cell)
        image.fill(tile(cell % width), tile(cell / width), colours[scene.heat[cell]]);
}

void paint_legend(Image& image, const Legend& legend, Depths depths) {
    for (std::uint32_t level = 0; level < heat_levels; ++level)
        image.fill(legend.swatch(level), legend.down, heat_colour(level));
    const auto number = [&](const std::string& text, double edge, double inwards) {
        const double x = edge + inwards * number_width(text, legend.text_height) / 2;
        paint_number(image, text, {x, legend.text_middle}, legend.text_height, wall_colour);
    };
    number(std::to_string(depths.least), legend.across.begin, 1);
    number(std::to_string(depths.most), legend.across.end, -1);
}

void paint_badge(Image& image, const Badge& badge) {
    const auto [left, right] = badge.spine;
    paint_stroke(image, badge.spine, 2 * badge.radius + 1, paper_colour);
    paint_stroke(image, badge.spine, 2 * badge.radius - 1, badge.colour);
    paint_number(image, badge.label, {(left.x + right.x) / 2, left.y}, badge.text_height, paper_colour);
}

}  // namespace

std::string draw_png(const Scene& scene, std::uint32_t pitch) {
    const Sheet sheet = lay_out(scene, pitch);
    Image image = blank_page(scene, sheet.layout);
    const std::uint32_t margin = sheet.layout.margin;
    if (scene.squares) image.fill({margin, image.width - margin}, {margin, image.height - margin}, square_colour);
    paint_heat(image, scene, sheet.layout);
    draw_walls(image, scene.grid, sheet.layout, wall_colour);
    for (const Stroke stroke : sheet.trail) paint_stroke(image, stroke, sheet.trail_width, trail_colour);
    for (const Badge& badge : sheet.badges) paint_badge(image, badge);
    if (sheet.legend) paint_legend(image, *sheet.legend, scene.depths);

    Grid closed = scene.grid;
    for (std::uint8_t& cell : closed.draft()) cell &= open_cell | east | south;
    closed.complete_passages();
    const bool annotated = !sheet.trail.empty() || !sheet.badges.empty() || sheet.legend;
    return encode_png(image, write_note(closed, sheet.layout, annotated));
}

}  // namespace mazecat::picture
