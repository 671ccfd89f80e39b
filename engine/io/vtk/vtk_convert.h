#pragma once

#include "io/formats.h"

#include <vtkImageData.h>

namespace warpbench::io {

Volume volumeFrom(vtkImageData& image, Reading& reading);
// Checks the cells first, because VTK's filters trust them.
Mesh surfaceOf(vtkDataSet& dataset, Reading& reading);

} // namespace warpbench::io
