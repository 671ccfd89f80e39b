#pragma once

#include "core/image.h"
#include "io/atomic_write.h"

namespace warpbench {

class MovieEncoder {
public:
    virtual ~MovieEncoder() = default;
    virtual void add(const Image& picture) = 0;
    virtual void finishInto(AtomicFile& destination) = 0;
};

struct MovieModule {
    // For frames of this picture's size.
    std::unique_ptr<MovieEncoder> (*start)(const Image& picture, int framesPerSecond);
};

extern "C" const MovieModule warpbenchMovie;

} // namespace warpbench
