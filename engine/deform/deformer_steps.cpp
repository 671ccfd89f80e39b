#include "deform/deformer.h"
#include "deform/subdivide.h"

namespace warpbench {
namespace {

template <class Settings>
Declarations<Settings>& addAngle(Declarations<Settings>& declarations, const char* help)
{
    return declarations
        .add(&Settings::angle, {.key = "angle",
                                .label = "Angle",
                                .help = help,
                                .slider = Interval{-720, 720},
                                .sliderWhen = {{{"angle-unit", {"radians-per-unit"}}, {-4, 4}}}})
        .add(&Settings::angleUnit, {.key = "angle-unit",
                                    .label = "Angle unit",
                                    .help = "Degrees in total between the limits, or radians per unit of length.",
                                    .words = {"degrees", "radians-per-unit"}});
}

template <class Settings>
Declarations<Settings>& addPlacement(Declarations<Settings>& declarations)
{
    return declarations
        .add(&Settings::envelope, {.key = "envelope",
                                   .label = "Envelope",
                                   .help = "Scales the effect; 0 leaves the mesh as it is.",
                                   .slider = Interval{0, 1}})
        .add(&Settings::axis, {.key = "axis",
                               .label = "Axis",
                               .help = "The direction along which the effect grows.",
                               .words = {"x", "y", "z"}})
        .add(&Settings::pivot, {.key = "pivot",
                                .label = "Pivot",
                                .help = "The point on the axis that the effect is counted from.",
                                .words = {"center", "origin"}})
        .add(&Settings::limits,
             {.key = "limits",
              .label = "Limits",
              .help = "The part that is deformed: 0 is the mesh's low end along the axis and 1 its high end.",
              .slider = Interval{0, 1}})
        .add(&Settings::weights, {.key = "weights",
                                  .label = "Weights",
                                  .help = "The name of a per-vertex attribute that scales the effect.",
                                  .role = Parameter::Role::Column})
        .add(&Settings::record, {.key = "record",
                                 .label = "Record",
                                 .help = "Adds attributes: how far each point moved, and by what share the area grew.",
                                 .words = {"none", "displacement", "area-change", "both"}});
}

template <class Settings, Mesh (*Compute)(Device&, const Mesh&, const Settings&)>
StepResult runOnMesh(StepContext& context, const Settings& settings)
{
    return {Compute(context.device, *meshOf(*context.inputs.front()), settings)};
}

template <class Settings, Mesh (*Compute)(Device&, const Mesh&, const Settings&)>
StepType deformerStep(const char* name, const char* label, const char* help, Declarations<Settings>& own)
{
    return StepType{
        .name = name, .label = label, .help = help, .inputs = {{"input", "Mesh", {DataKind::Mesh, DataKind::Samples}}}}
        .define(addPlacement(own), runOnMesh<Settings, Compute>);
}

} // namespace

StepType twistStep()
{
    Declarations<TwistSettings> declarations;
    return deformerStep<TwistSettings, twist>("twist", "Twist",
                                              "Turns each point about an axis, by an angle that grows along it.",
                                              addAngle(declarations, "How far to twist, in the angle unit."));
}

StepType bendStep()
{
    Declarations<BendSettings> declarations;
    addAngle(declarations, "How far to bend, in the angle unit.")
        .add(&BendSettings::direction,
             {.key = "direction",
              .label = "Direction",
              .help = "Where to bend to, round the axis: 0 takes x towards z, y towards x and z towards y.",
              .unit = "°",
              .slider = Interval{-180, 180}});
    return deformerStep<BendSettings, bend>("bend", "Bend", "Curves an axis into an arc of the same length.",
                                            declarations);
}

StepType taperStep()
{
    Declarations<TaperSettings> declarations;
    declarations.add(&TaperSettings::factor,
                     {.key = "factor",
                      .label = "Factor",
                      .help = "How much the section's scale grows from the low limit to the high one.",
                      .slider = Interval{-2, 2}});
    return deformerStep<TaperSettings, taper>("taper", "Taper", "Widens or narrows a mesh evenly along an axis.",
                                              declarations);
}

StepType stretchStep()
{
    Declarations<StretchSettings> declarations;
    declarations.add(&StretchSettings::factor, {.key = "factor",
                                                .label = "Factor",
                                                .help = "The share by which the length grows; below 0 it is squashed.",
                                                .range = {-0.6},
                                                .slider = Interval{-0.6, 2}});
    return deformerStep<StretchSettings, stretch>(
        "stretch", "Stretch", "Stretches or squashes a mesh along an axis, and keeps its volume.", declarations);
}

StepType subdivideStep()
{
    Declarations<SubdivideSettings> declarations;
    declarations
        .add(&SubdivideSettings::levels, {.key = "levels",
                                          .label = "Levels",
                                          .help = "How many times each triangle is cut into four.",
                                          .range = {0, 12},
                                          .slider = Interval{0, 5},
                                          .shownWhen = Parameter::Condition{"edge-length", {"none"}}})
        .add(&SubdivideSettings::edgeLength,
             {.key = "edge-length",
              .label = "Edge length",
              .help = "In place of levels, halves only the edges that are longer than this, until none is.",
              .words = {"none"},
              .range = positive});
    return StepType{.name = "subdivide",
                    .label = "Subdivide",
                    .help = "Cuts triangles into smaller ones of the same surface, so that it deforms smoothly.",
                    .inputs = {{"input", "Mesh", {DataKind::Mesh}}}}
        .define(declarations, runOnMesh<SubdivideSettings, subdivide>);
}

std::optional<DeformSettings> deformSettingsOf(const StepType& type, const Values& values)
{
    Declarations<DeformSettings> shared;
    Values given;
    for (const Parameter& parameter : addPlacement(shared).parameters()) {
        if (std::ranges::find(type.parameters, parameter.key, &Parameter::key) == type.parameters.end()) {
            return std::nullopt;
        }
        given[parameter.key] = parameter.valueIn(values);
    }
    return shared.settingsFrom(given);
}

} // namespace warpbench
