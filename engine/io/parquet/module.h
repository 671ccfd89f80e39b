#pragma once

#include "io/formats.h"

namespace warpbench::io {

struct ParquetModule {
    Data (*read)(Reading&);
    // Of reportOf(data).
    void (*write)(const Data&, Writing&);
};

extern "C" const ParquetModule warpbenchParquet;

} // namespace warpbench::io
