#pragma once

#include "io/formats.h"

namespace warpbench::io {

Data readNifti(Reading& reading);
Data readNrrd(Reading& reading);
Data readMetaImage(Reading& reading);
Data readTiff(Reading& reading);
Data readRawBlock(Reading& reading);

std::vector<Parameter> rawParameters();
std::vector<Parameter> sliceParameters();

// For a folder of slices or of bricks.
const Reader& folderReader();

void writeNrrd(const Data& data, Writing& writing);

} // namespace warpbench::io
