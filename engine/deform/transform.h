#pragma once

#include "deform/deformer.h"

namespace warpbench {

// Scales and rotates about the pivot, and then translates.
struct TransformSettings {
    DVec3 translation{0};
    DVec3 rotation{0}; // degrees about x, then y, then z
    double scale = 1;
    std::variant<NamedPivot, DVec3> pivot = NamedPivot::Center;
};

// About x, then y, then z; exact for multiples of 90 degrees.
glm::dmat3 rotationBy(const DVec3& degrees);

// Positions keep their precision, normals follow, and everything else is shared with the input.
Mesh transform(Device& device, const Mesh& mesh, const TransformSettings& settings);

// The samples are shared with the input; only their placement changes.
Volume transform(const Volume& volume, const TransformSettings& settings);

StepType transformStep();

} // namespace warpbench
