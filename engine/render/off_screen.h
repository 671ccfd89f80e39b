#pragma once

#include "render/chart.h"
#include "render/scene.h"

namespace warpbench {

enum class Background { Own, Transparent, White, Black };

// In the order of Background.
inline const std::vector<std::string> backgroundWords = {"own", "transparent", "white", "black"};

struct PictureSettings {
    static constexpr int shortestSide = 16;
    static constexpr int longestSide = 16384;
    static constexpr int mostSupersampling = 4;

    // None: a ray-tracing step's own size, and the usual one for the rest.
    std::optional<glm::ivec2> size;
    // Samples along a pixel's side. Ray tracing takes its own.
    int supersampling = 2;
    Background background = Background::Own;

    glm::ivec2 drawnSize() const { return size.value_or(glm::ivec2(1280, 960)); }
    double aspect() const { return 1.0 * drawnSize().x / drawnSize().y; }
};

// Draws views of any size, by default through EGL and with no display. The context is opened for the first picture;
// where there is none to be had, that throws an error which says what to install. One thread uses it throughout.
class OffScreenViews {
public:
    explicit OffScreenViews(bool interopWanted);
    virtual ~OffScreenViews();
    OffScreenViews(const OffScreenViews&) = delete;
    OffScreenViews& operator=(const OffScreenViews&) = delete;

    Image pictureOf(const SceneContents& contents, const std::optional<Camera>& camera, const PictureSettings& settings,
                    const Progress& progress);
    Image pictureOf(const Plot& plot, const PictureSettings& settings, const Progress& progress);

protected:
    // A TileWindow.
    virtual vtkSmartPointer<vtkRenderWindow> openWindow();
    // Throws an error where the context has been lost, since nothing was drawn in it then.
    virtual void checkContext() {}
    void closeWindow();

private:
    Image draw(const std::function<void()>& fill, const PictureSettings& settings, const Progress& progress);
    void emptyWindow();

    bool m_interopWanted;
    vtkSmartPointer<vtkRenderWindow> m_window;
    std::unique_ptr<Scene> m_scene;
    std::unique_ptr<ChartGrid> m_charts;
};

// The picture before a white or black background. Any other leaves it as it is.
Image withBackground(const Image& picture, Background background);

} // namespace warpbench
