#pragma once

#include "core/image.h"
#include "core/progress.h"

#include <vtkSmartPointer.h>

#include <glm/mat4x4.hpp>

class vtkRenderer;
class vtkRenderWindow;

namespace warpbench {

// Tells what draws in it the size of a whole picture, while its pixels hold one tile of that. VTK's own tile scale
// would allow only whole multiples of the window's size.
struct WholePicture {
    glm::ivec2 wholeSize{1};
};

template <class Window>
class TileWindow final : public Window, public WholePicture {
public:
    static vtkSmartPointer<TileWindow> make()
    {
        const auto window = vtkSmartPointer<TileWindow>::Take(new TileWindow);
        window->InitializeObjectBase();
        return window;
    }

    int* GetSize() override { return &wholeSize.x; }
};

// Narrows the camera's projection to the tile that is being drawn.
glm::dmat4 ontoTile(vtkRenderer& renderer);
// In pixels; on the screen, the whole view.
glm::ivec2 tileSizeOf(vtkRenderer& renderer);

// A blend from the top of a picture to its bottom, in levels from 0 to 255.
struct Backdrop {
    Vec3 top;
    Vec3 bottom;
};

// Draws what a TileWindow holds, tile by tile, into a picture with true alpha.
class Capture {
public:
    Capture(vtkRenderWindow& window, const glm::ivec2& size, int supersampling);

    size_t tiles() const { return static_cast<size_t>(m_grid.x) * m_grid.y; }
    void drawTile(size_t tile);
    const Image& picture() const { return m_picture; }
    // What the window would have shown behind it.
    const Backdrop& backdrop() const { return m_backdrop; }

private:
    glm::ivec2 cornerOf(size_t tile) const;
    glm::ivec2 windowCornerOf(size_t tile) const;
    void averageIntoPicture(size_t tile);

    vtkRenderWindow& m_window;
    int m_supersampling;
    // These count samples, from the bottom left.
    glm::ivec2 m_whole;
    glm::ivec2 m_tileSize;
    glm::ivec2 m_step; // a tile without its margins
    glm::ivec2 m_grid;
    std::vector<Rgba8> m_samples; // with premultiplied alpha
    Backdrop m_backdrop{};
    Image m_picture;
};

Image laidOver(const Image& picture, const Backdrop& backdrop);

} // namespace warpbench
