#pragma once

#include "core/image.h"

namespace warpbench {

// Two images agree where the difference is no more than the tolerance.
struct ImageDifference {
    double difference;
    double tolerance;
};

// For renders with the same seed. The difference is the root mean square over the channels of `pixels`, with colour
// weighted by alpha: 0 for equal images, and 1 for opposite ones or those of different sizes.
ImageDifference compareImages(const Image& first, const Image& second);

// The same measure for coverage, albedo, normals and depth: the largest of the four. Depths are compared by their
// ratio. It is 0 where either image has none of these, or the sizes differ.
double guideDifference(const Image& first, const Image& second);

} // namespace warpbench
