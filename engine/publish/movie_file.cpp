#include "publish/movie_file.h"

#include "io/support/modules.h"

namespace warpbench {

MovieFile::MovieFile(const std::filesystem::path& path, int framesPerSecond)
    : m_destination(path), m_framesPerSecond(framesPerSecond)
{
}

void MovieFile::add(const Image& picture)
{
    if (!m_encoder) {
        const auto* module = static_cast<const MovieModule*>(io::findInModule("movie", "warpbenchMovie"));
        m_encoder = module->start(picture, m_framesPerSecond);
    }
    m_encoder->add(picture);
}

void MovieFile::commit()
{
    m_encoder->finishInto(m_destination);
    m_destination.commit();
}

} // namespace warpbench
