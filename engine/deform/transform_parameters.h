#pragma once

#include "deform/transform.h"

namespace warpbench {

// For each step whose settings are, or derive from, TransformSettings.
template <class Settings>
void declareTransform(Declarations<Settings>& declarations)
{
    declarations
        .add(&TransformSettings::translation,
             {.key = "translate", .label = "Translate", .help = "How far to move, after scaling and rotating."})
        .add(&TransformSettings::rotation, {.key = "rotate",
                                            .label = "Rotate",
                                            .help = "Anticlockwise about x, then y, then z.",
                                            .unit = "degrees",
                                            .slider = Interval{-180, 180}})
        .add(&TransformSettings::scale, {.key = "scale",
                                         .label = "Scale",
                                         .help = "The factor for all lengths.",
                                         .range = {1e-12, 1e12},
                                         .slider = Interval{0.001, 1000},
                                         .logarithmic = true})
        .add(&TransformSettings::pivot, {.key = "pivot",
                                         .label = "Pivot",
                                         .help = "The point that scaling and rotating leave in place.",
                                         .words = {"center", "origin"}});
}

} // namespace warpbench
