#include "render/painter.h"

#include <utility>

namespace warpbench {
namespace {

class ImagePainter final : public Painter {
public:
    void load(const Data& data, const Canvas& /*canvas*/, gl::Transfer& transfer) override
    {
        m_stale |= transfer.add(m_pixels, std::get<Image>(data).pixels.bytes());
    }

    void draw(const Data& data, const Canvas& canvas) override
    {
        const auto& image = std::get<Image>(data);
        gl::Program program(canvas.window, "image", {});
        program.sampleImage("picture", m_texture);
        if (std::exchange(m_stale, false)) {
            m_texture.setImage(m_pixels, image.width, image.height, false);
        }
        // A traced picture was made for this view and fills it, also while it lags behind a resize.
        const Vec2 natural = Vec2(image.width, image.height) / Vec2(canvas.size);
        const Vec2 share = image.samples > 0 ? Vec2(1) : natural / std::max(natural.x, natural.y);
        glUniform2f(program.uniform("share"), share.x, share.y);
        m_vertexArray.bind();
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

private:
    gl::VertexArray m_vertexArray;
    gl::Buffer m_pixels;
    gl::Texture m_texture;
    bool m_stale = false;
};

} // namespace

std::unique_ptr<Painter> makeImagePainter()
{
    return std::make_unique<ImagePainter>();
}

} // namespace warpbench
