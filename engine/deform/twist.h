#pragma once

#include "deform/deformer.h"

namespace warpbench {

struct TwistSettings {
    double angle = 90;
    AngleUnit angleUnit = AngleUnit::Degrees;
    double envelope = 1;
    Axis axis = Axis::Y;
    std::variant<NamedPivot, DVec3> pivot = NamedPivot::Center;
    DVec2 limits{0, 1};
    std::string weights;
    Recorded record = Recorded::None;
};

// Positions keep their precision, normals follow, and everything else is shared with the input.
Mesh twist(Device& device, const Mesh& mesh, const TwistSettings& settings);

StepType twistStep();

} // namespace warpbench
