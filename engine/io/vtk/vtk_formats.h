#pragma once

#include "io/formats.h"

namespace warpbench::io {

// An image gives a volume; any other dataset gives its outer surface.
Data readVtkXml(Reading& reading);
Data readVtkLegacy(Reading& reading);

void writeVtp(const Data& data, Writing& writing);
void writeVti(const Data& data, Writing& writing);

} // namespace warpbench::io
