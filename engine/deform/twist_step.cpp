#include "deform/twist.h"

namespace warpbench {
namespace {

StepResult runTwist(StepContext& context, const TwistSettings& settings)
{
    return {twist(context.device, *meshOf(*context.inputs.front()), settings)};
}

} // namespace

StepType twistStep()
{
    Declarations<TwistSettings> declarations;
    declarations
        .add(&TwistSettings::angle, {.key = "angle",
                                     .label = "Angle",
                                     .help = "How far to twist, in the angle unit.",
                                     .slider = Interval{-720, 720}})
        .add(&TwistSettings::angleUnit, {.key = "angle-unit",
                                         .label = "Angle unit",
                                         .help = "Degrees in total between the limits, or radians per unit of length.",
                                         .words = {"degrees", "radians-per-unit"}})
        .add(&TwistSettings::envelope, {.key = "envelope",
                                        .label = "Envelope",
                                        .help = "Scales the twist; 0 leaves the mesh as it is.",
                                        .slider = Interval{0, 1}})
        .add(&TwistSettings::axis,
             {.key = "axis", .label = "Axis", .help = "The direction to twist about.", .words = {"x", "y", "z"}})
        .add(&TwistSettings::pivot, {.key = "pivot",
                                     .label = "Pivot",
                                     .help = "A point on the axis, where the angle is zero.",
                                     .words = {"center", "origin"}})
        .add(&TwistSettings::limits,
             {.key = "limits",
              .label = "Limits",
              .help = "The stretch that twists: 0 is the mesh's low end along the axis and 1 its high end.",
              .slider = Interval{0, 1}})
        .add(&TwistSettings::weights, {.key = "weights",
                                       .label = "Weights",
                                       .help = "The name of a per-vertex attribute that scales the angle."});
    return StepType{.name = "twist",
                    .label = "Twist",
                    .help = "Turns each point about an axis, by an angle that grows along it.",
                    .inputs = {{"input", "Mesh", {DataKind::Mesh, DataKind::Samples}}}}
        .define(declarations, runTwist);
}

} // namespace warpbench
