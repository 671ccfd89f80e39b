#pragma once

#include "io/formats.h"

namespace warpbench::io {

// Arrow brings some 125 shared libraries, whose loading would double the time that a program takes to start. So the
// code that uses it is a module, loaded with the first Parquet file, which takes the engine's functions from the
// program.
struct ParquetModule {
    Data (*read)(Reading&);
    void (*write)(const Data&, Writing&);
};

extern "C" const ParquetModule warpbenchParquet;

} // namespace warpbench::io
