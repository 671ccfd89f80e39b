#pragma once

#include "core/data.h"

namespace warpbench {

// One quantity on both sides of a comparison, row by row.
struct ColumnPair {
    Column expected;
    Column actual;
    // Whether its rows are the main ones: vertices, voxels, pixels, or the rows of a table.
    bool ofElements = true;
};

// Two results, or a result and a file of the same thing, laid side by side.
struct Alignment {
    std::vector<ColumnPair> pairs;
    // The result with a place for each main row. For voxels, it has those of both sides.
    DataPointer subject;
    // What could not be paired, and so is not compared.
    std::vector<std::string> notes;
    // Why the two cannot be the same whatever their values; empty where they can.
    std::string mismatch;
};

// Null where there is none.
const Column* columnNamed(const std::vector<Column>& columns, const std::string& name);

// Columns are paired by name, or in order where no name is shared. Voxels are paired by their cells, in any order.
// With `whole`, both are results of the same step, so nothing may be left unpaired.
Alignment align(const DataPointer& expected, const DataPointer& actual, bool whole);

} // namespace warpbench
