#include "pictures/sheet.hpp"

#include <cmath>

namespace mazecat::picture {
namespace {

Point centre(Layout layout, Cell cell) {
    const double first = layout.inside(0).begin + layout.cell / 2.0;
    return {first + static_cast<double>((cell.col - 1) * layout.pitch()),
            first + static_cast<double>((cell.row - 1) * layout.pitch())};
}

// A trail that leaves the window is drawn up to its edge.
std::vector<Stroke> trail_strokes(const Scene& scene, Layout layout) {
    std::vector<Stroke> strokes;
    const Grid& grid = scene.grid;
    for (CellId id = 0; id < scene.trail.size(); ++id) {
        for (std::size_t way = 0; way < headings.size() && scene.trail[id] != 0; ++way) {
            const auto goes_on = [&](Cell cell) {
                return grid.contains(cell) && (scene.trail[grid.id(cell)] >> way & 1) != 0;
            };
            const auto step = [&](Cell cell, int steps) {
                return Cell{cell.row + steps * headings[way].down, cell.col + steps * headings[way].across};
            };
            const Cell first = grid.cell(id);
            if (!goes_on(first)) continue;
            const Point from = centre(layout, first);
            if (!grid.contains(step(first, 1))) {
                const double half = layout.pitch() / 2.0;
                strokes.push_back({from, {from.x + half * headings[way].across, from.y + half * headings[way].down}});
            } else if (way < headings.size() / 2 && !goes_on(step(first, -1))) {
                Cell last = first;
                while (goes_on(last) && grid.contains(step(last, 1))) last = step(last, 1);
                strokes.push_back({from, centre(layout, last)});
            }
        }
    }
    return strokes;
}

Badge badge_for(const Waypoint& waypoint, Point at, double radius) {
    const std::string label = waypoint.label();
    const double text_height = radius * (label.size() == 1 ? 1.0 : 0.82);
    const double stretch = std::max(0.0, 0.4 * text_height * static_cast<double>(label.size()) - 0.7 * radius);
    return {{{at.x - stretch, at.y}, {at.x + stretch, at.y}}, radius, text_height, colour_of(waypoint.role), label};
}

}  // namespace

Colour colour_of(Waypoint::Role role) {
    return role == Waypoint::Role::start ? 0x15803D : role == Waypoint::Role::goal ? 0xDC2626 : 0x2563EB;
}

Colour heat_colour(std::uint32_t level) {
    constexpr std::array<Colour, 5> stops{0xFFFBD6, 0xBFEBB0, 0x6CCFC4, 0x58A0E0, 0x8A6FDC};
    const double position = level * (stops.size() - 1.0) / (heat_levels - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return mix(stops[below], stops[below + 1], position - static_cast<double>(below));
}

Colour mix(Colour under, Colour over, double share) {
    Colour mixed = 0;
    for (const int shift : {0, 8, 16}) {
        mixed |= std::lround((under >> shift & 0xFF) * (1 - share) + (over >> shift & 0xFF) * share) << shift;
    }
    return mixed;
}

Sheet lay_out(const Scene& scene, std::uint32_t pitch) {
    constexpr std::uint32_t wanted_side = 1200, widest_pitch = 32;
    const Grid& grid = scene.grid;
    const std::uint32_t longest = std::max(grid.height(), grid.width());
    if (pitch == 0) {
        const std::uint32_t least_pitch = scene.squares ? 1 : 2;
        const std::uint32_t clear_pitch = grid.area() <= 1U << 22 ? 2 * least_pitch : least_pitch;
        pitch = std::clamp(wanted_side / longest, clear_pitch, widest_pitch);
    }
    Sheet sheet{layout_at(std::max(pitch, scene.squares ? 1U : 2U), scene.squares)};
    Layout& layout = sheet.layout;

    // A large picture is seen from afar, so badges grow with it, and the trail fills its corridor.
    const double side = static_cast<double>(std::min(longest, 2 * std::min(grid.height(), grid.width()))) * pitch;
    const double radius = std::max({0.42 * layout.cell, 9.0, side / 110});
    sheet.trail_width = std::max(0.25 * pitch, std::min(4.0, scene.squares ? 4.0 : layout.cell));
    const auto unit = static_cast<std::uint32_t>(std::max(9.0, side / 130));
    layout.margin = scene.heat.empty() ? static_cast<std::uint32_t>(2 * radius) : 4 * unit;

    sheet.trail = trail_strokes(scene, layout);
    for (const Waypoint& waypoint : scene.waypoints) {
        sheet.badges.push_back(badge_for(waypoint, centre(layout, grid.cell(waypoint.cell)), radius));
    }
    if (!scene.heat.empty()) {
        const std::uint32_t top = layout.line(grid.height()).end + unit;
        const std::uint32_t right = std::min(layout.line(grid.width()).end, layout.margin + unit * heat_levels);
        sheet.legend = {{layout.margin, right}, {top, top + unit}, top + 2.0 * unit, 1.0 * unit};
    }
    return sheet;
}

}  // namespace mazecat::picture
