#pragma once

#include "io/formats.h"

namespace warpbench::io {

Data readPly(Reading& reading);
Data readObj(Reading& reading);
Data readStl(Reading& reading);
Data readOff(Reading& reading);
// FBX and glTF 1, through Assimp.
Data readScene(Reading& reading);

void writePly(const Data& data, Writing& writing);
void writeObj(const Data& data, Writing& writing);
void writeStl(const Data& data, Writing& writing);

} // namespace warpbench::io
