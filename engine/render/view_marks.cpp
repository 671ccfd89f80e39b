#include "render/view_marks.h"

#include "render/easel.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace warpbench {

void drawAxesMarker(Easel& easel, const Camera& camera)
{
    constexpr float arm = 32;
    constexpr float plate = 8;
    const Vec2 hub(arm + plate + 8);
    const std::array<Rgba8, 3> colors{{{214, 62, 62, 255}, {43, 148, 72, 255}, {46, 120, 224, 255}}};
    const glm::dmat3 toEye = glm::transpose(camera.axes());
    std::array farthestFirst{0, 1, 2};
    std::ranges::sort(farthestFirst, {}, [&toEye](int axis) { return toEye[axis].z; });
    for (const int axis : farthestFirst) {
        const Vec2 tip = hub + arm * Vec2(toEye[axis]);
        easel.line(std::array{hub, tip}, colors[axis], 2);
        easel.fill({tip - plate, tip + plate}, colors[axis]);
        easel.text(std::string(1, "XYZ"[axis]), tip, {0.5, 0.5}, {255, 255, 255, 255});
    }
}

void drawScaleBar(Easel& easel, const Camera& camera)
{
    const double perPixel = camera.heightSeen() / easel.size().y;
    const double longest = perPixel * std::min(160.0F, easel.size().x / 3);
    const double power = std::pow(10.0, std::floor(std::log10(longest)));
    const double length = power * (longest >= 5 * power ? 5 : (longest >= 2 * power ? 2 : 1));
    const auto half = static_cast<float>(length / perPixel / 2);
    if (!std::isfinite(half)) {
        return;
    }
    const Vec2 middle(easel.size().x / 2, 18);
    const std::string label = std::format("{:g}", length);
    const float plate = std::max(half, easel.widthOf(label) / 2) + 8;
    easel.fill({middle - Vec2(plate, 8), middle + Vec2(plate, 24)}, withOpacity(chartColor::background, 200));
    easel.fill({middle - Vec2(half, 2), middle + Vec2(half, 0)}, chartColor::text);
    for (const float end : {-half, half - 1}) {
        easel.fill({middle + Vec2(end, 0), middle + Vec2(end + 1, 5)}, chartColor::text);
    }
    easel.text(label, middle + Vec2(0, 13), {0.5, 0.5});
}

} // namespace warpbench
