#pragma once

#include "core/step.h"

// Giving a table's rows a place in space. A column whose name is taken gets a number: x_2.
namespace warpbench {

enum class AttachTo { Auto, Vertices, Faces };

struct AttachSettings {
    AttachTo to = AttachTo::Auto;
};

// Throws an error that names the counts where they differ.
AttachTo elementsFor(const Mesh& mesh, size_t rows, AttachTo wanted);

Mesh attach(Mesh mesh, const Table& table, const AttachSettings& settings);

enum class PointScale { Original, Cube };

struct PointsSettings {
    std::string x;
    std::string y;
    std::string z;
    PointScale scale = PointScale::Original;
};

// A point for each row whose coordinates are finite, with the row's cells as its attributes.
Mesh pointsOf(Device& device, const Table& table, const PointsSettings& settings);

} // namespace warpbench
