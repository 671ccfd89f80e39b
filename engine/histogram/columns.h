#pragma once

#include "core/data.h"

namespace warpbench {

// The numeric columns with these names, which have commas between them; with no names, every numeric one.
std::vector<Column> numericColumns(const Table& table, const std::string& names);

// Throws a usage error where the column holds text.
const Column& numericColumn(const Table& table, const std::string& name);

// Whether the first of these names is that of a face attribute, and of no column of the vertices.
bool namesFaces(const Data& data, const std::string& names);

// The data's table, or that of a mesh's faces where the names are theirs.
Table tableHolding(const Data& data, const std::string& names);

} // namespace warpbench
