#pragma once

#include "io/support/input_file.h"

namespace warpbench::io {

// VTK's readers allocate and index by the counts that a file states, so these throw first where they cannot be true.
void checkLegacyCounts(const InputFile& file);
void checkXmlCounts(const InputFile& file);

} // namespace warpbench::io
