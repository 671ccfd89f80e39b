#pragma once

#include "publish/ffmpeg/module.h"

namespace warpbench {

// An MP4 of H.264 in 4:2:0, which players and browsers open. As with an AtomicFile, nothing is at `path` before
// commit(), and callers add the file's name to errors.
class MovieFile {
public:
    MovieFile(const std::filesystem::path& path, int framesPerSecond);

    // All have one size, with even sides. Alpha is ignored.
    void add(const Image& picture);
    void commit();

private:
    AtomicFile m_destination;
    int m_framesPerSecond;
    std::unique_ptr<MovieEncoder> m_encoder;
};

} // namespace warpbench
