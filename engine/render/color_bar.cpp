#include "render/color_bar.h"

#include "render/easel.h"
#include "render/scale.h"

namespace warpbench {
namespace {

constexpr float barWidth = 12;
constexpr float gap = 6;
constexpr float line = Easel::lineHeight;

std::vector<Scale::Tick> ticksOf(const Legend& legend, float height)
{
    return Scale{legend.range, legend.logarithmic}.ticks(static_cast<int>(height / 26));
}

} // namespace

float colorBarWidth(Easel& easel, const Legend& legend, float height)
{
    float widest = 0;
    for (const Scale::Tick& tick : ticksOf(legend, height)) {
        widest = std::max(widest, easel.widthOf(tick.label));
    }
    return barWidth + gap + widest;
}

void drawColorBar(Easel& easel, const Legend& legend, const Rectangle& area)
{
    const Rectangle bar{area.low, {area.low.x + barWidth, area.high.y}};
    easel.image(bar, legend.colors, 1);
    for (const Scale::Tick& tick : ticksOf(legend, area.size().y)) {
        const Vec2 place = bar.at({1, tick.share});
        easel.fill({place - Vec2(4, 1), place}, chartColor::background);
        easel.text(tick.label, place + Vec2(gap, 0), {0, 0.5});
    }
}

void drawLegend(Easel& easel, const Legend& legend)
{
    constexpr float widestText = 150;
    constexpr float inset = 10;
    const float room = std::min(220.0F, easel.size().y / 2);
    const size_t listed = std::min(legend.labels.size(), static_cast<size_t>(room / line));
    const float height = legend.labels.empty() ? room : line * static_cast<float>(listed);
    const std::string title = easel.fitted(legend.title, widestText);
    float width = std::max(easel.widthOf(title), legend.labels.empty() ? colorBarWidth(easel, legend, height) : 0);
    std::vector<std::string> labels;
    for (size_t index = 0; index < listed; ++index) {
        const bool rest = index + 1 == listed && listed < legend.labels.size();
        labels.push_back(rest ? "+" + std::to_string(legend.labels.size() - index)
                              : easel.fitted(legend.labels[index], widestText));
        width = std::max(width, barWidth + gap + easel.widthOf(labels.back()));
    }

    const Rectangle area{{easel.size().x - 2 * inset - width, 2 * inset},
                         {easel.size().x - 2 * inset, 2 * inset + height}};
    easel.fill({area.low - inset, area.high + Vec2(inset, inset + line + gap)},
               withOpacity(chartColor::background, 200));
    easel.text(title, {area.low.x, area.high.y + gap + line / 2 + 2}, {0, 0.5});
    if (legend.labels.empty()) {
        drawColorBar(easel, legend, area);
    }
    for (size_t index = 0; index < listed; ++index) {
        const Vec2 place(area.low.x, area.high.y - line * (static_cast<float>(index) + 0.5F));
        if (index + 1 < listed || listed == legend.labels.size()) {
            easel.fill({place - Vec2(0, barWidth / 2), place + Vec2(barWidth, barWidth / 2)}, legend.colors[index]);
        }
        easel.text(labels[index], place + Vec2(barWidth + gap, 0), {0, 0.5});
    }
}

} // namespace warpbench
