#include "generate/color_field.h"

#include "device/parallel.h"

#include <glm/trigonometric.hpp>

#include <numbers>

namespace warpbench {
namespace {

// `point` runs from -1 to 1 along each axis.
Rgba8 marble(const DVec3& point, double bands)
{
    const DVec3 swirl = 0.18 * glm::sin(4.0 * DVec3(point.y, point.z, point.x));
    const double phase = 2 * std::numbers::pi * bands * glm::length(point + swirl) / std::numbers::sqrt3;
    return toRgba8(255.0 * (DVec3(0.58, 0.58, 0.62) + DVec3(0.40, 0.28, 0.30) * glm::cos(phase + DVec3(0, 0.9, 2.4))));
}

StepResult runColorField(StepContext& /*context*/, const ColorFieldSettings& settings)
{
    return {colorField(settings)};
}

} // namespace

Volume colorField(const ColorFieldSettings& settings)
{
    const auto side = static_cast<size_t>(settings.resolution);
    Array<std::array<uint8_t, 3>> values(side * side * side);
    const auto samples = values.writable();
    parallelFor(samples.size(), 4096, [&](size_t begin, size_t end) {
        for (size_t sample = begin; sample < end; ++sample) {
            const DVec3 index(sample % side, sample / side % side, sample / (side * side));
            const Rgba8 color = marble(2.0 * index / (settings.resolution - 1.0) - 1.0, settings.bands);
            samples[sample] = {color.r, color.g, color.b};
        }
    });
    Volume volume{.components = 3,
                  .spacing = DVec3(settings.size / (settings.resolution - 1)),
                  .bricks = {{IVec3(settings.resolution), DVec3(-settings.size / 2), values.bytes()}}};
    volume.findValueRange();
    return volume;
}

StepType colorFieldStep()
{
    Declarations<ColorFieldSettings> declarations;
    declarations
        .add(&ColorFieldSettings::resolution, {.key = "resolution",
                                               .label = "Resolution",
                                               .help = "Samples along each side.",
                                               .range = {2, 1024},
                                               .slider = Interval{8, 256},
                                               .logarithmic = true})
        .add(&ColorFieldSettings::size, {.key = "size",
                                         .label = "Size",
                                         .help = "The cube's edge.",
                                         .range = positive,
                                         .slider = Interval{0.01, 1000},
                                         .logarithmic = true})
        .add(&ColorFieldSettings::bands, {.key = "bands",
                                          .label = "Bands",
                                          .help = "Cycles of colour from the centre to a corner.",
                                          .range = {0, 1000},
                                          .slider = Interval{0, 12}});
    return StepType{.name = "color-field", .label = "Colour field", .help = "Makes a colour volume to try steps on."}
        .define(declarations, runColorField);
}

} // namespace warpbench
