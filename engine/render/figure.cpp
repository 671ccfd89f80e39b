#include "render/figure.h"

#include "render/color_bar.h"

namespace warpbench {
namespace {

constexpr float gap = 6;
constexpr float line = Easel::lineHeight;

// Returns the height of their lines.
float drawKeys(Easel& easel, const Figure& figure, const Rectangle& room)
{
    constexpr float swatch = 9;
    Vec2 place(room.low.x, room.high.y - line / 2);
    for (const auto& [name, color] : figure.keys) {
        const std::string label = easel.fitted(name, room.size().x / 2);
        const float width = swatch + easel.widthOf(label) + 3 * gap;
        if (place.x + width - 2 * gap > room.high.x) {
            // Keys that would take half the room are left out.
            if (place.y - line < room.at({0, 0.5}).y) {
                easel.text("...", place, {0, 0.5});
                break;
            }
            place = {room.low.x, place.y - line};
        }
        easel.fill({place - Vec2(0, swatch / 2), place + Vec2(swatch, swatch / 2)}, color);
        easel.text(label, place + Vec2(swatch + gap - 2, 0), {0, 0.5});
        place.x += width;
    }
    return figure.keys.empty() ? 0 : room.high.y - place.y + line / 2;
}

void drawBottomAxis(Easel& easel, const Figure& figure, const Rectangle& area)
{
    float taken = 0;
    for (const Scale::Tick& tick : figure.x.ticks(static_cast<int>(area.size().x / 48))) {
        const Vec2 foot = area.at({tick.share, 0});
        const float half = easel.widthOf(tick.label) / 2;
        // Bars that lie on their side are read against upright rules.
        if (!figure.y.names.empty()) {
            easel.fill({foot, area.at({tick.share, 1}) + Vec2(1, 0)}, chartColor::grid);
        }
        easel.fill({foot - Vec2(0, 4), foot + Vec2(1, 0)}, withOpacity(chartColor::text, 120));
        if (foot.x - half >= taken && foot.x + half <= easel.size().x) {
            easel.text(tick.label, foot - Vec2(0, gap), {0.5, 1});
            taken = foot.x + half + gap;
        }
    }
    easel.text(easel.fitted(figure.xTitle, area.size().x), area.at({0.5, 0}) - Vec2(0, gap + line), {0.5, 1});
}

} // namespace

Rectangle Figure::draw(Easel& easel) const
{
    const Rectangle room{cell.low * easel.size() + gap, cell.high * easel.size() - Vec2(2 * gap, gap / 2)};
    Rectangle area = room;
    area.high.y -= drawKeys(easel, *this, room);
    if (!note.empty()) {
        easel.text(easel.fitted(note, room.size().x), area.high - Vec2(0, line / 2), {1, 0.5},
                   withOpacity(chartColor::text, 170));
        area.high.y -= line;
    }
    area.high.y -= gap;
    area.low.y += xTitle.empty() ? line + 2 : 2 * line + 2;

    const bool named = !y.names.empty();
    std::vector<Scale::Tick> levels = y.ticks(static_cast<int>(area.size().y / (named ? 12.0F : 26.0F)));
    float labelWidth = 2 * line;
    for (Scale::Tick& tick : levels) {
        tick.label = named ? easel.fitted(tick.label, room.size().x / 2) : tick.label;
        labelWidth = std::max(labelWidth, easel.widthOf(tick.label));
    }
    area.low.x += (named ? 0 : line) + labelWidth + gap;
    area.high.x -= colorBar ? colorBarWidth(easel, *colorBar, area.size().y) : 0;
    if (linedUpWith && linedUpWith->size().x > 0) {
        area.low.x = std::max(area.low.x, linedUpWith->low.x);
        area.high.x = linedUpWith->high.x;
    }
    if (area.size().x < 1 || area.size().y < 1) {
        return {};
    }

    for (const Scale::Tick& tick : levels) {
        const Rectangle rule = area.part({0, tick.share}, {1, tick.share});
        if (!named) {
            easel.fill({rule.low - Vec2(0, 1), rule.high}, chartColor::grid);
        }
        easel.text(tick.label, rule.low - Vec2(gap, 0), {1, 0.5});
    }
    easel.text(easel.fitted(yTitle, room.size().y), {room.low.x, area.at({0, 0.5}).y}, {0.5, 1}, chartColor::text,
               true);
    drawBottomAxis(easel, *this, area);
    paint(easel, area);
    if (colorBar) {
        drawColorBar(easel, *colorBar, {{area.high.x + gap, area.low.y}, {room.high.x, area.high.y}});
    }
    return area;
}

} // namespace warpbench
