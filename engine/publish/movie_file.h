#pragma once

#include "core/image.h"
#include "io/atomic_write.h"

namespace warpbench {

// An MP4 of H.264 in 4:2:0, which players and browsers open. As with an AtomicFile, nothing is at `path` before
// commit(), and callers add the file's name to errors.
class MovieFile {
public:
    MovieFile(const std::filesystem::path& path, int framesPerSecond);
    ~MovieFile();

    // All have one size, with even sides. Alpha is ignored.
    void add(const Image& picture);
    void commit();

private:
    struct Encoder;

    AtomicFile m_destination;
    int m_framesPerSecond;
    std::unique_ptr<Encoder> m_encoder;
};

} // namespace warpbench
