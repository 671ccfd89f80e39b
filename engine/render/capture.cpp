#include "render/capture.h"

#include "core/error.h"
#include "core/message.h"
#include "device/parallel.h"
#include "render/easel.h"
#include "render/gl_buffer.h"

#include <vtkContext2D.h>
#include <vtkContextActor.h>
#include <vtkContextItem.h>
#include <vtkContextScene.h>
#include <vtkObjectFactory.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>
#include <vtkRendererCollection.h>
#include <vtkTransform2D.h>
#include <vtkUnsignedCharArray.h>
#include <vtk_glad.h>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace warpbench {
namespace {

// Every OpenGL driver allows it.
constexpr int largestTile = 2048;

struct Tile {
    DVec2 whole;
    DVec2 corner;
    DVec2 size;
};

Tile tileOf(vtkRenderer& renderer)
{
    vtkRenderWindow* window = renderer.GetRenderWindow();
    const DVec2 whole = glm::max(glm::make_vec2(window->GetSize()), 1);
    const DVec2 corner = glm::round(glm::make_vec2(window->GetTileViewport()) * whole);
    return {whole, corner, glm::round(glm::make_vec2(window->GetTileViewport() + 2) * whole) - corner};
}

// VTK stretches 2D drawing by one pixel across a window, which would break it at each seam. Painted first, this
// undoes that for the items after it.
class SeamMender : public vtkContextItem {
public:
    static SeamMender* New();
    vtkTypeMacro(SeamMender, vtkContextItem);

    bool Paint(vtkContext2D* painter) override
    {
        const Tile tile = tileOf(*GetScene()->GetRenderer());
        const vtkNew<vtkTransform2D> exact;
        exact->Translate(0.5, 0.5);
        exact->Scale(1 - 1 / tile.size.x, 1 - 1 / tile.size.y);
        // Lines lie on whole coordinates, where rounding would decide between two rows of pixels.
        exact->Translate(0.25 - tile.corner.x, 0.25 - tile.corner.y);
        painter->SetTransform(exact);
        return true;
    }
};

vtkStandardNewMacro(SeamMender);

void mendSeams(vtkRenderer& renderer)
{
    for (int index = 0; index < renderer.GetViewProps()->GetNumberOfItems(); ++index) {
        auto* overlay = vtkContextActor::SafeDownCast(renderer.GetViewProps()->GetItemAsObject(index));
        if (overlay == nullptr) {
            continue;
        }
        vtkContextScene* scene = overlay->GetScene();
        std::vector<vtkSmartPointer<vtkAbstractContextItem>> items{vtkSmartPointer<SeamMender>::New()};
        for (unsigned item = 0; item < scene->GetNumberOfItems(); ++item) {
            items.emplace_back(scene->GetItem(item));
        }
        scene->ClearItems();
        for (vtkAbstractContextItem* item : items) {
            scene->AddItem(item);
        }
    }
}

} // namespace

glm::dmat4 ontoTile(vtkRenderer& renderer)
{
    const Tile tile = tileOf(renderer);
    const DVec2 shift = (tile.whole - 2.0 * tile.corner - tile.size) / tile.size;
    const double zoom = tile.whole.y / tile.size.y;
    return glm::scale(glm::translate(glm::dmat4(1), DVec3(shift, 0)), DVec3(zoom, zoom, 1));
}

glm::ivec2 tileSizeOf(vtkRenderer& renderer)
{
    return tileOf(renderer).size;
}

Capture::Capture(vtkRenderWindow& window, const glm::ivec2& size, int supersampling)
    : m_window(window),
      m_supersampling(supersampling),
      m_whole(size * supersampling),
      m_tileSize(glm::min(m_whole, largestTile)),
      m_step(m_whole),
      m_picture{size.x, size.y, Array<Rgba8>(static_cast<size_t>(size.x) * size.y)}
{
    // OpenGL drops a whole point once its centre has left the window, so tiles overlap.
    const auto margin = static_cast<int>(std::ceil(4 * pixelsPerUnitOf(window)));
    for (const int axis : {0, 1}) {
        if (m_whole[axis] > largestTile) {
            m_step[axis] = (largestTile - 2 * margin) / supersampling * supersampling;
        }
    }
    m_grid = (m_whole + m_step - 1) / m_step;

    window.SetSize(m_tileSize.x, m_tileSize.y);
    // VTK averages multisamples through a gamma curve and alpha without it, which would leave a fringe.
    window.SetMultiSamples(0);
    vtkRenderer& renderer = *window.GetRenderers()->GetFirstRenderer();
    const Vec3 bottom = 255.0 * glm::make_vec3(renderer.GetBackground());
    m_backdrop = {renderer.GetGradientBackground() ? Vec3(255.0 * glm::make_vec3(renderer.GetBackground2())) : bottom,
                  bottom};
    renderer.GradientBackgroundOff();
    renderer.SetBackground(0, 0, 0);
    renderer.SetBackgroundAlpha(0);
    mendSeams(renderer);
}

glm::ivec2 Capture::cornerOf(size_t tile) const
{
    return glm::ivec2(tile % m_grid.x, tile / m_grid.x) * m_step;
}

glm::ivec2 Capture::windowCornerOf(size_t tile) const
{
    return glm::clamp(cornerOf(tile) - (m_tileSize - m_step) / 2, glm::ivec2(0), m_whole - m_tileSize);
}

void Capture::drawTile(size_t tile)
{
    // VTK rounds these down on their way back to pixels.
    const auto shares = [this](const glm::ivec2& place) {
        return glm::min((DVec2(place) + 1e-6) / DVec2(m_whole), 1.0);
    };
    const DVec2 low = shares(windowCornerOf(tile));
    const DVec2 high = shares(windowCornerOf(tile) + m_tileSize);
    m_window.SetTileViewport(low.x, low.y, high.x, high.y);
    m_window.Render();
    // This also clears any harmless error, which VTK's reading would take for its own.
    if (gl::ranOutOfMemory()) {
        throw Error(phrase("the graphics card has no room to draw the picture"));
    }

    m_samples.resize(static_cast<size_t>(m_tileSize.x) * m_tileSize.y);
    const vtkNew<vtkUnsignedCharArray> bytes;
    bytes->SetNumberOfComponents(4);
    bytes->SetArray(&m_samples.front().r, 4 * std::ssize(m_samples), 1);
    constexpr int frontBuffer = 1;
    if (m_window.GetRGBACharPixelData(0, 0, m_tileSize.x - 1, m_tileSize.y - 1, frontBuffer, bytes, 0) != VTK_OK) {
        throw Error(phrase("OpenGL did not hand back the picture"));
    }
    averageIntoPicture(tile);
}

void Capture::averageIntoPicture(size_t tile)
{
    const glm::ivec2 first = cornerOf(tile) / m_supersampling;
    const glm::ivec2 count = glm::min(m_step, m_whole - cornerOf(tile)) / m_supersampling;
    const glm::ivec2 inset = cornerOf(tile) - windowCornerOf(tile);
    const std::span<Rgba8> pixels = m_picture.pixels.writable();
    const auto averageAt = [&](const glm::ivec2& corner) {
        glm::ivec4 sum(0);
        for (int row = corner.y; row < corner.y + m_supersampling; ++row) {
            for (const Rgba8 sample : std::span(m_samples).subspan(row * m_tileSize.x + corner.x, m_supersampling)) {
                sum += glm::ivec4(sample.r, sample.g, sample.b, sample.a);
            }
        }
        // Dividing by coverage keeps an edge's own colour, with none of the background in it.
        Rgba8 pixel = toRgba8(Vec3(sum) * (255.0F / static_cast<float>(std::max(sum.a, 1))));
        pixel.a = toByte(static_cast<float>(sum.a) / static_cast<float>(m_supersampling * m_supersampling));
        return pixel;
    };
    parallelFor(count.y, 16, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            Rgba8* line = &pixels[(m_picture.height - 1 - first.y - row) * m_picture.width + first.x];
            for (int column = 0; column < count.x; ++column) {
                line[column] = averageAt(inset + glm::ivec2(column, row) * m_supersampling);
            }
        }
    });
}

Image laidOver(const Image& picture, const Backdrop& backdrop)
{
    Image opaque{picture.width, picture.height, Array<Rgba8>(picture.pixels.size())};
    const std::span<const Rgba8> from = picture.pixels.host();
    const std::span<Rgba8> to = opaque.pixels.writable();
    parallelFor(picture.height, 16, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            const Vec3 behind = glm::mix(backdrop.top, backdrop.bottom,
                                         (static_cast<float>(row) + 0.5F) / static_cast<float>(picture.height));
            for (size_t index = row * picture.width; index < (row + 1) * picture.width; ++index) {
                to[index] = toRgba8(glm::mix(behind, levelsOf(from[index]), static_cast<float>(from[index].a) / 255));
            }
        }
    });
    return opaque;
}

} // namespace warpbench
