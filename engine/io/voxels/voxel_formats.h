#pragma once

#include "io/formats.h"

namespace warpbench::io {

void writeVox(const Data& data, Writing& writing);
void writeBinvox(const Data& data, Writing& writing);
// A uint8 array of shape (z, y, x, 4).
void writeVoxelNpy(const Data& data, Writing& writing);

// RGBA samples at the voxels' centres, all zero where there is none. Throws if they would not fit in memory.
Data voxelsAsVolume(const Voxels& voxels);
// Their centres.
Data voxelsAsPoints(const Voxels& voxels);
Data voxelsAsFaces(const Voxels& voxels);

// A writer of voxels, from one of another kind of data.
template <Data (*Convert)(const Voxels&), void (*Write)(const Data&, Writing&)>
void writeVoxels(const Data& data, Writing& writing)
{
    Write(Convert(std::get<Voxels>(data)), writing);
}

} // namespace warpbench::io
