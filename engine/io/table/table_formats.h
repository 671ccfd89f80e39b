#pragma once

#include "io/formats.h"

namespace warpbench::io {

Data readCsv(Reading& reading);
Data readNpy(Reading& reading);
Data readParquet(Reading& reading);

std::vector<Parameter> csvParameters();

// These write reportOf(data).
void writeCsvFile(const Data& data, Writing& writing);
void writeTsvFile(const Data& data, Writing& writing);
void writeNpy(const Data& data, Writing& writing);
void writeParquet(const Data& data, Writing& writing);

} // namespace warpbench::io
