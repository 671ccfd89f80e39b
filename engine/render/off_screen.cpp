#include "render/off_screen.h"

#include "core/message.h"
#include "render/capture.h"

#include <vtkEGLRenderWindow.h>
#include <vtkLogger.h>
#include <vtkRendererCollection.h>
#include <vtkglad/include/glad/egl.h>

namespace warpbench {

OffScreenViews::OffScreenViews(bool interopWanted) : m_interopWanted(interopWanted) {}

OffScreenViews::~OffScreenViews() = default;

vtkSmartPointer<vtkRenderWindow> OffScreenViews::openWindow()
{
    // VTK logs each device that it tries and passes over; the one message that matters is below.
    vtkLogger::SetStderrVerbosity(vtkLogger::VERBOSITY_OFF);
    if (gladLoaderLoadEGL(EGL_NO_DISPLAY) != 0) {
        const auto window = TileWindow<vtkEGLRenderWindow>::make();
        window->SetOffScreenRendering(1);
        window->SetSize(PictureSettings::shortestSide, PictureSettings::shortestSide);
        window->Initialize();
        if (window->GetInitialized()) {
            return window;
        }
    }
    throw Error(
        phrase("no EGL driver can draw the view; install the GPU's driver, or Mesa's (on Debian: libegl-mesa0)"));
}

void OffScreenViews::emptyWindow()
{
    while (vtkRenderer* renderer = m_window != nullptr ? m_window->GetRenderers()->GetFirstRenderer() : nullptr) {
        m_window->RemoveRenderer(renderer);
    }
    m_scene.reset();
    m_charts.reset();
}

void OffScreenViews::closeWindow()
{
    emptyWindow();
    m_window = nullptr;
}

Image OffScreenViews::draw(const std::function<void()>& fill, const PictureSettings& settings, const Progress& progress)
{
    const glm::ivec2 size = settings.drawnSize();
    // A large picture is a magnified one, so that its text stays legible when it is shrunk onto a page.
    const double magnification = std::max(std::min(size.x / 1280.0, size.y / 720.0), 1.0);
    // A label is one texture, and larger ones than this makes would pass OpenGL's limit.
    constexpr double largestScale = 32;
    const int supersampling = std::min(settings.supersampling, static_cast<int>(largestScale / magnification));

    emptyWindow();
    if (m_window == nullptr) {
        m_window = openWindow();
    }
    dynamic_cast<WholePicture&>(*m_window).wholeSize = size * supersampling;
    m_window->SetTileViewport(0, 0, 1, 1);
    constexpr int unscaledDpi = 72;
    m_window->SetDPI(static_cast<int>(std::lround(unscaledDpi * magnification * supersampling)));
    fill();
    Capture capture(*m_window, size, supersampling);
    for (size_t tile = 0; tile < capture.tiles(); ++tile) {
        progress.report(static_cast<double>(tile) / static_cast<double>(capture.tiles()));
        capture.drawTile(tile);
        checkContext();
        if (m_scene && !m_scene->fault().empty()) {
            throw Error(m_scene->fault());
        }
    }
    emptyWindow();
    return settings.background == Background::Own ? laidOver(capture.picture(), capture.backdrop())
                                                  : withBackground(capture.picture(), settings.background);
}

Image OffScreenViews::pictureOf(const SceneContents& contents, const std::optional<Camera>& camera,
                                const PictureSettings& settings, const Progress& progress)
{
    if (!m_interopWanted) {
        contents.fetchToHost();
    }
    const auto fill = [&] {
        m_scene = std::make_unique<Scene>(*m_window);
        m_scene->setInteropWanted(m_interopWanted);
        m_scene->setContents(contents);
        m_scene->setCamera(camera.value_or(framingCamera(contents.bounds, settings.aspect(), contents.style.upAxis)));
    };
    return draw(fill, settings, progress);
}

Image OffScreenViews::pictureOf(const Plot& plot, const PictureSettings& settings, const Progress& progress)
{
    const auto fill = [&] {
        m_charts = std::make_unique<ChartGrid>(*m_window);
        plot(*m_charts);
    };
    return draw(fill, settings, progress);
}

Image withBackground(const Image& picture, Background background)
{
    const Vec3 level(background == Background::White ? 255 : 0);
    return background == Background::White || background == Background::Black ? laidOver(picture, {level, level})
                                                                              : picture;
}

} // namespace warpbench
