#pragma once

#include "core/composition.h"
#include "core/statistics.h"
#include "core/volume.h"
#include "core/voxels.h"

#include <variant>

namespace warpbench {

// What a file holds or a step makes.
using Data = std::variant<Mesh, Samples, Voxels, Volume, Image, Table, Histogram, Measurements, Composition>;
using DataPointer = std::shared_ptr<const Data>;

// In the order of Data's alternatives.
enum class DataKind { Mesh, Samples, Voxels, Volume, Image, Table, Histogram, Measurements, Composition };

inline DataKind kindOf(const Data& data)
{
    return static_cast<DataKind>(data.index());
}

inline DataPointer share(Data data)
{
    return std::make_shared<const Data>(std::move(data));
}

// With its article, for messages: "a mesh", "voxels".
std::string nounFor(DataKind kind);

// The mesh itself or the samples' points; else null.
const Mesh* meshOf(const Data& data);

// Empty for data that has no place in space.
Box boundsOf(const Data& data);

} // namespace warpbench
