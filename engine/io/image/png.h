#pragma once

#include <string>

class QImage;

namespace warpbench::io {

// The resolution that written pictures state: 96 to an inch.
constexpr int dotsPerMeter = 3780;

bool isPng(std::string_view bytes);

// As it is stored: indexed, grey or colour, with 8 or 16 bits. Null where it is damaged, or takes more than
// `mostBytes`. Qt's own reader lets libpng print its errors.
QImage decodePng(std::string_view bytes, size_t mostBytes);

// Of an RGB888, RGBA8888 or RGBA64 picture, compressed on all threads. The bytes do not depend on their number.
std::string encodePng(const QImage& picture);

} // namespace warpbench::io
