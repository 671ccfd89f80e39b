#pragma once

#include "core/vector.h"

#include <vtk_glad.h>

#include <string>
#include <vector>

class vtkOpenGLRenderWindow;
class vtkShaderProgram;

// OpenGL objects that are made, used and destroyed with their window's context current.
namespace warpbench::gl {

class Buffer;

class VertexArray {
public:
    VertexArray() { glGenVertexArrays(1, &m_handle); }
    ~VertexArray() { glDeleteVertexArrays(1, &m_handle); }
    VertexArray(const VertexArray&) = delete;
    VertexArray& operator=(const VertexArray&) = delete;

    // With no attribute enabled.
    void bind() const;

private:
    GLuint m_handle = 0;
};

struct Attribute {
    GLuint location;
    GLint components;
    GLenum type; // GL_INT arrives as it is, GL_UNSIGNED_BYTE as 0 to 1, and the rest as floats
    GLsizei stride;
    GLuint divisor = 0;
    size_t first = 0; // the elements before it are passed over
};

// For the bound vertex array. An empty buffer feeds nothing.
void feed(const Attribute& attribute, const Buffer& buffer);

// Like glFinish(), but it waits outside the driver, whose locks the window's thread needs too.
void waitForDrawing();

// OpenGL takes an offset into a buffer as a pointer.
const void* atOffset(size_t bytes);

class Texture {
public:
    Texture() { glGenTextures(1, &m_handle); }
    ~Texture() { glDeleteTextures(1, &m_handle); }
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    // Copies RGBA rows from a buffer, without leaving the GPU.
    void setImage(const Buffer& pixels, int width, int height, bool repeating) const;
    GLuint handle() const { return m_handle; }

private:
    GLuint m_handle = 0;
};

// One of the files in shaders/, compiled with some features switched on, and in use while this lives.
class Program {
public:
    Program(vtkOpenGLRenderWindow& window, const char* name, const std::vector<std::string>& features);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    // Uniforms that the compiler dropped are passed over.
    GLint uniform(const char* name) const;
    void sampleImage(const char* name, const Texture& texture);
    // Lets the shader index a buffer, through `window`.
    void sampleBuffer(const char* name, const Texture& window, const Buffer& buffer, GLenum format);

private:
    void activateUnitOf(const char* name);

    vtkOpenGLRenderWindow& m_window;
    vtkShaderProgram* m_program;
    std::vector<std::string> m_samplers; // by texture unit
};

} // namespace warpbench::gl
