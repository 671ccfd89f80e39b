#pragma once

#include <vtk_glad.h>

#include <optional>

namespace warpbench::gl {

// Times the drawing between its making and stop(). It lives within its window's context.
class DrawTimer {
public:
    // Timer queries came with OpenGL 3.3.
    static bool isPossible() { return glGetQueryObjectui64v != nullptr; }

    DrawTimer()
    {
        glGenQueries(1, &m_query);
        glBeginQuery(GL_TIME_ELAPSED, m_query);
    }
    ~DrawTimer()
    {
        stop();
        glDeleteQueries(1, &m_query);
    }
    DrawTimer(const DrawTimer&) = delete;
    DrawTimer& operator=(const DrawTimer&) = delete;

    void stop()
    {
        if (m_running) {
            glEndQuery(GL_TIME_ELAPSED);
        }
        m_running = false;
    }

    // None while the drawing is under way: it never waits.
    std::optional<double> milliseconds() const
    {
        GLuint ready = 0;
        glGetQueryObjectuiv(m_query, GL_QUERY_RESULT_AVAILABLE, &ready);
        if (ready == 0) {
            return std::nullopt;
        }
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(m_query, GL_QUERY_RESULT, &nanoseconds);
        return static_cast<double>(nanoseconds) / 1e6;
    }

private:
    GLuint m_query = 0;
    bool m_running = true;
};

} // namespace warpbench::gl
