#include "deform/transform.h"
#include "scene/material_settings.h"
#include "scene/scenery.h"
#include "scene/shape_mesh.h"
#include "scene/steps.h"

namespace warpbench {
namespace {

struct ShapeSettings : MaterialSettings {
    Shape::Form form = Shape::Form::Sphere;
    double radius = 1;
    DVec3 size{2};
    DVec3 position{0};
    DVec3 rotation{0};
};

StepResult runShape(StepContext& context, const ShapeSettings& settings)
{
    Shape shape{settings.form, settings.position, rotationBy(settings.rotation),
                settings.form == Shape::Form::Sphere ? DVec3(settings.radius) : settings.size / 2.0};
    shape.halfSize.y *= settings.form == Shape::Form::Plane ? 0 : 1;
    Composition scene = context.kept<Scenery>().sceneOf(context, 0);
    scene.objects.push_back({withMaterial(meshOfShape(shape), settings), shape});
    return {std::move(scene)};
}

} // namespace

StepType shapeStep()
{
    using Settings = ShapeSettings;
    const Parameter::Condition flatSided{"shape", {"box", "plane"}};
    Declarations<Settings> declarations;
    declarations
        .add(&Settings::form, {.key = "shape",
                               .label = "Shape",
                               .help = "A plane is a rectangle that faces up y until it is rotated.",
                               .words = {"sphere", "box", "plane"}})
        .add(&Settings::radius, {.key = "radius",
                                 .label = "Radius",
                                 .help = "Of a sphere.",
                                 .range = {1e-30, 1e30},
                                 .slider = Interval{0.01, 1000},
                                 .logarithmic = true,
                                 .shownWhen = Parameter::Condition{"shape", {"sphere"}}})
        .add(&Settings::size, {.key = "size",
                               .label = "Size",
                               .help = "A box's edges along x, y and z. A plane takes the first and the last.",
                               .range = {0, 1e30},
                               .slider = Interval{0.01, 1000},
                               .logarithmic = true,
                               .shownWhen = flatSided})
        .add(&Settings::position, {.key = "position", .label = "Position", .help = "Of its centre."})
        .add(&Settings::rotation, {.key = "rotate",
                                   .label = "Rotate",
                                   .help = "Anticlockwise about x, then y, then z.",
                                   .unit = "degrees",
                                   .slider = Interval{-180, 180},
                                   .shownWhen = flatSided});
    declareMaterial(declarations, false);
    return StepType{.name = "shape",
                    .label = "Shape",
                    .help = "Puts an exact sphere, box or plane in a scene.",
                    .inputs = {sceneSoFar()}}
        .define(declarations, runShape);
}

} // namespace warpbench
