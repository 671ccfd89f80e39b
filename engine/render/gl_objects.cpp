#include "render/gl_objects.h"

#include "core/error.h"
#include "core/message.h"
#include "render/gl_buffer.h"

#include <QFile>

#include <vtkOpenGLRenderWindow.h>
#include <vtkOpenGLShaderCache.h>
#include <vtkOpenGLState.h>
#include <vtkShaderProgram.h>

#include <thread>

namespace warpbench::gl {
namespace {

constexpr GLuint attributeLocations = 5;

std::string shaderSource(const char* name)
{
    QFile file(QString(":/shaders/%1.glsl").arg(name));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(phrase("the shader '{}' is missing from the program", name));
    }
    return file.readAll().toStdString();
}

GLint limitOf(GLenum name)
{
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return limit;
}

} // namespace

void VertexArray::bind() const
{
    glBindVertexArray(m_handle);
    for (GLuint location = 0; location < attributeLocations; ++location) {
        glDisableVertexAttribArray(location);
    }
}

void feed(const Attribute& attribute, const Buffer& buffer)
{
    if (buffer.size() == 0) {
        return;
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffer.handle());
    glEnableVertexAttribArray(attribute.location);
    const void* start = atOffset(attribute.first * attribute.stride);
    if (attribute.type == GL_INT) {
        glVertexAttribIPointer(attribute.location, attribute.components, attribute.type, attribute.stride, start);
    } else {
        glVertexAttribPointer(attribute.location, attribute.components, attribute.type,
                              attribute.type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE, attribute.stride, start);
    }
    // VTK may ask for OpenGL 3.2, which has this only as an extension.
    glVertexAttribDivisorARB(attribute.location, attribute.divisor);
}

void waitForDrawing()
{
    GLsync drawn = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    while (glClientWaitSync(drawn, 0, 0) == GL_TIMEOUT_EXPIRED) {
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    glDeleteSync(drawn);
}

const void* atOffset(size_t bytes)
{
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

void Texture::setImage(const Buffer& pixels, int width, int height, bool repeating) const
{
    if (const GLint limit = limitOf(GL_MAX_TEXTURE_SIZE); std::max(width, height) > limit) {
        throw Error(phrase("an image of {} × {} is beyond this display's limit of {}", width, height, limit));
    }
    glBindTexture(GL_TEXTURE_2D, m_handle);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, pixels.handle());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (const GLenum direction : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
        glTexParameteri(GL_TEXTURE_2D, direction, repeating ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, repeating ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    if (repeating) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

Program::Program(vtkOpenGLRenderWindow& window, const char* name, const std::vector<std::string>& features)
    : m_window(window)
{
    const std::string version = "#version 150\n#extension GL_ARB_explicit_attrib_location : require\n";
    std::string source;
    for (const std::string& feature : features) {
        source += "#define " + feature + '\n';
    }
    source += shaderSource("common") + shaderSource(name);
    m_program = window.GetShaderCache()->ReadyShaderProgram((version + "#define VERTEX\n" + source).c_str(),
                                                            (version + source).c_str(), "");
    if (m_program == nullptr) {
        throw Error(phrase("the shader '{}' does not compile here; views need OpenGL 3.3", name));
    }
}

Program::~Program()
{
    glBindVertexArray(0);
    m_window.GetState()->vtkglActiveTexture(GL_TEXTURE0);
}

GLint Program::uniform(const char* name) const
{
    return glGetUniformLocation(m_program->GetHandle(), name);
}

void Program::activateUnitOf(const char* name)
{
    const auto unit = static_cast<GLint>(std::ranges::find(m_samplers, name) - m_samplers.begin());
    if (unit == std::ssize(m_samplers)) {
        m_samplers.emplace_back(name);
    }
    m_window.GetState()->vtkglActiveTexture(GL_TEXTURE0 + unit);
    glUniform1i(uniform(name), unit);
}

void Program::sampleImage(const char* name, const Texture& texture)
{
    activateUnitOf(name);
    glBindTexture(GL_TEXTURE_2D, texture.handle());
}

void Program::sampleBuffer(const char* name, const Texture& window, const Buffer& buffer, GLenum format)
{
    if (uniform(name) < 0) {
        return;
    }
    if (buffer.size() / 4 > static_cast<size_t>(limitOf(GL_MAX_TEXTURE_BUFFER_SIZE))) {
        throw Error(phrase("the mesh has more {} than this display can index", name));
    }
    activateUnitOf(name);
    glBindTexture(GL_TEXTURE_BUFFER, window.handle());
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.handle());
}

} // namespace warpbench::gl
