#pragma once

#include "core/step.h"

namespace warpbench {

enum class AngleUnit { Degrees, RadiansPerUnit };
enum class Axis { X, Y, Z };
enum class NamedPivot { Center, Origin };
// The attributes that a deformer adds to its result.
enum class Recorded { None, Displacement, AreaChange, Both };

inline DVec3 pointOf(const std::variant<NamedPivot, DVec3>& pivot, const Box& bounds)
{
    if (const auto* point = std::get_if<DVec3>(&pivot)) {
        return *point;
    }
    return std::get<NamedPivot>(pivot) == NamedPivot::Center ? bounds.center() : DVec3(0);
}

// Where and how strongly any deformer acts.
struct DeformSettings {
    double envelope = 1;
    Axis axis = Axis::Y;
    std::variant<NamedPivot, DVec3> pivot = NamedPivot::Center;
    DVec2 limits{0, 1};
    std::string weights;
    Recorded record = Recorded::None;
};

struct TwistSettings : DeformSettings {
    double angle = 90;
    AngleUnit angleUnit = AngleUnit::Degrees;
};

struct BendSettings : DeformSettings {
    double angle = 90;
    AngleUnit angleUnit = AngleUnit::Degrees;
    double direction = 0; // degrees round the axis
};

struct TaperSettings : DeformSettings {
    double factor = -0.5;
};

struct StretchSettings : DeformSettings {
    double factor = 0.5;
};

// Positions keep their precision, normals follow, and everything else is shared with the input.
Mesh twist(Device& device, const Mesh& mesh, const TwistSettings& settings);
Mesh bend(Device& device, const Mesh& mesh, const BendSettings& settings);
Mesh taper(Device& device, const Mesh& mesh, const TaperSettings& settings);
Mesh stretch(Device& device, const Mesh& mesh, const StretchSettings& settings);

StepType twistStep();
StepType bendStep();
StepType taperStep();
StepType stretchStep();

// The settings of a step that is a deformer; else none.
std::optional<DeformSettings> deformSettingsOf(const StepType& type, const Values& values);

} // namespace warpbench
