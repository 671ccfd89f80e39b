#pragma once

#include "io/formats.h"

namespace warpbench::io {

Data readCsv(Reading& reading);
Data readNpy(Reading& reading);

std::vector<Parameter> csvParameters();

// These write reportOf(data).
void writeCsvFile(const Data& data, Writing& writing);
void writeTsvFile(const Data& data, Writing& writing);
void writeNpy(const Data& data, Writing& writing);

// `type` and `shape` are as Python writes them, the shape without its brackets.
std::string npyHeader(const std::string& type, const std::string& shape);

} // namespace warpbench::io
