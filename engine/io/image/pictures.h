#pragma once

#include "io/formats.h"

class QImage;

namespace warpbench::io {

// A PNG, a TGA, or any picture that Qt reads: as it is stored, as textures are used, or turned as its camera was held.
QImage decodePicture(std::string_view bytes, const std::string& extension, bool upright = false);
Image toImage(const QImage& picture);
std::string pngOf(const Image& image);

// The picture that the file `owner` refers to. One that is missing or damaged gives a warning and no pixels.
Image readTexture(Reading& reading, const std::filesystem::path& owner, std::string_view reference);
Image readEmbeddedTexture(Reading& reading, const std::string& name, std::string_view bytes,
                          const std::string& extension = {});
// If it has pixels, the material turns white, since its colour multiplies them.
void setTexture(Material& material, Image texture);

// With what a screen shows of it, clipped.
Image imageOfLight(int width, int height, Array<Vec4> linear);

Data readPicture(Reading& reading);
Data readRadiance(Reading& reading);
Data readExr(Reading& reading);

void writePng(const Data& data, Writing& writing);
void writeDeepPng(const Data& data, Writing& writing);
void writeJpeg(const Data& data, Writing& writing);
void writeExr(const Data& data, Writing& writing);

} // namespace warpbench::io
