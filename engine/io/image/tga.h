#pragma once

#include <string_view>

class QImage;

namespace warpbench::io {

// Colour, grey or with a palette; plain or in runs. Null where it is damaged. Qt's own reader takes only plain colour
// files that end in the footer of version 2, which few textures do.
QImage decodeTga(std::string_view bytes);

} // namespace warpbench::io
