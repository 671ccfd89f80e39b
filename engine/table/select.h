#pragma once

#include "core/step.h"

namespace warpbench {

enum class UpperEnd { Included, Excluded };
enum class SelectResult { Marks, Rows };

struct SelectSettings {
    // A row passes where any of these columns is in the range.
    std::string columns;
    std::optional<double> min;
    std::optional<double> max;
    UpperEnd upper = UpperEnd::Included;
    // Where this is named, it must be in its range too.
    std::string secondColumn;
    std::optional<double> secondMin;
    std::optional<double> secondMax;
    UpperEnd secondUpper = UpperEnd::Included;
    SelectResult result = SelectResult::Marks;
};

// The column of a table, of vertices or of faces that holds 1 for a selected row and 0 for the others.
constexpr const char* selectionName = "selected";

// A byte for each point of a cloud that has a selection; else nothing.
Bytes selectedPoints(const Mesh& mesh);

// The columns are those of `values`, which is the data itself or has a row for each of its rows or faces.
// Marks: the data with a selection column and with the rest faded. Rows: a table of the selected rows.
Data select(Device& device, const Data& data, const Data& values, const SelectSettings& settings);

} // namespace warpbench
