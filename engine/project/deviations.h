#pragma once

#include "project/alignment.h"
#include "project/compare.h"

namespace warpbench {

// Fills in the counts, the largest errors and the worst element of `result`. Returns the largest error in each main
// row, or nothing where none of those differs.
std::vector<double> findDeviations(const std::vector<ColumnPair>& pairs, const Tolerance& tolerance, bool bitForBit,
                                   Comparison& result);

} // namespace warpbench
