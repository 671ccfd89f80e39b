#pragma once

#include "core/data.h"

namespace warpbench {

// Any data as a table, sharing its memory where it can: a row for each vertex, sample, voxel, pixel or series.
Table tableOf(const Data& data);

// The table that a CSV report holds. It is tableOf(), but a histogram has a row for each bin.
Table reportOf(const Data& data);

// The kinds whose table holds values worth counting and summarising.
inline std::vector<DataKind> tabularKinds()
{
    return {DataKind::Table, DataKind::Mesh, DataKind::Samples, DataKind::Voxels, DataKind::Volume, DataKind::Image};
}

} // namespace warpbench
