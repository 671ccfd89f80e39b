#include "core/error.h"
#include "core/message.h"
#include "core/srgb.h"
#include "scene/scenery.h"
#include "scene/steps.h"

#include <numbers>

namespace warpbench {
namespace {

struct LightSettings {
    Lamp::Form form = Lamp::Form::Directional;
    DVec3 from{-0.5, 0.8, 0.5};
    double angle = 2;
    std::optional<DVec3> position;
    DVec3 color{1};
    double strength = 1;
    std::optional<double> distance;
};

StepResult runLight(StepContext& context, const LightSettings& settings)
{
    Composition scene = context.kept<Scenery>().sceneOf(context, 0);
    Lamp lamp{settings.form, settings.from, DVec3(linearOf(settings.color)) * settings.strength * std::numbers::pi,
              settings.angle / 2};
    if (settings.form == Lamp::Form::Point) {
        const Box given = boundsOf(scene);
        const Box bounds = given.empty() ? Box{DVec3(-1), DVec3(1)} : given;
        const double diagonal = glm::length(bounds.size());
        lamp.place = settings.position.value_or(bounds.center() + diagonal * LightSettings().from);
        const double distance =
            settings.distance.value_or(std::max(glm::distance(lamp.place, bounds.center()), diagonal / 4));
        lamp.power = DVec3(lamp.power) * distance * distance;
    } else if (settings.from == DVec3(0)) {
        throw Error(phrase("from: a direction cannot be 0,0,0"), Error::Kind::Usage);
    }
    scene.lamps.push_back(lamp);
    return {std::move(scene)};
}

} // namespace

StepType lightStep()
{
    using Settings = LightSettings;
    const Parameter::Condition distant{"light", {"directional"}};
    const Parameter::Condition point{"light", {"point"}};
    Declarations<Settings> declarations;
    declarations
        .add(&Settings::form, {.key = "light",
                               .label = "Light",
                               .help = "Far away like the sun, or at a point.",
                               .words = {"directional", "point"}})
        .add(&Settings::from, {.key = "from",
                               .label = "From",
                               .help = "The direction from the scene to the light.",
                               .slider = Interval{-1, 1},
                               .shownWhen = distant})
        .add(&Settings::angle, {.key = "angle",
                                .label = "Angle",
                                .help = "How wide it looks, which softens its shadows. The sun's is 0.5.",
                                .unit = "degrees",
                                .range = {0, 120},
                                .shownWhen = distant})
        .add(&Settings::position, {.key = "position",
                                   .label = "Position",
                                   .help = "Of a point light; auto is above the scene and to its left.",
                                   .shownWhen = point})
        .add(&Settings::color,
             {.key = "color", .label = "Colour", .help = "In sRGB.", .range = {0, 1}, .role = Parameter::Role::Color})
        .add(&Settings::strength, {.key = "strength",
                                   .label = "Strength",
                                   .help = "At 1, a white surface that faces the light is just white.",
                                   .range = {0, 1e6},
                                   .slider = Interval{0, 5}})
        .add(&Settings::distance,
             {.key = "distance",
              .label = "At distance",
              .help = "Where a point light has that strength; auto is about as far as the scene's centre.",
              .range = {1e-15, Interval{}.high},
              .shownWhen = point});
    return StepType{.name = "light",
                    .label = "Light",
                    .help = "Puts a directional or a point light in a scene, which then needs no studio.",
                    .inputs = {sceneSoFar()}}
        .define(declarations, runLight);
}

} // namespace warpbench
