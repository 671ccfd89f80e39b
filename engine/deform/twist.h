#pragma once

#include "core/step.h"

namespace warpbench {

enum class AngleUnit { Degrees, RadiansPerUnit };
enum class Axis { X, Y, Z };
enum class NamedPivot { Center, Origin };

inline DVec3 pointOf(const std::variant<NamedPivot, DVec3>& pivot, const Box& bounds)
{
    if (const auto* point = std::get_if<DVec3>(&pivot)) {
        return *point;
    }
    return std::get<NamedPivot>(pivot) == NamedPivot::Center ? bounds.center() : DVec3(0);
}

struct TwistSettings {
    double angle = 90;
    AngleUnit angleUnit = AngleUnit::Degrees;
    double envelope = 1;
    Axis axis = Axis::Y;
    std::variant<NamedPivot, DVec3> pivot = NamedPivot::Center;
    DVec2 limits{0, 1};
    std::string weights;
};

// Positions keep their precision, normals follow, and everything else is shared with the input.
Mesh twist(Device& device, const Mesh& mesh, const TwistSettings& settings);

StepType twistStep();

} // namespace warpbench
