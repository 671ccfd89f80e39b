#include "render/off_screen.h"

#include "render/capture.h"
#include "render/histogram_chart.h"
#include "render/timing_chart.h"

#include <vtkEGLRenderWindow.h>
#include <vtkLogger.h>
#include <vtkRendererCollection.h>
#include <vtkglad/include/glad/egl.h>

namespace warpbench {
namespace {

vtkSmartPointer<vtkRenderWindow> openWindow(const glm::ivec2& size)
{
    // VTK logs each device that it tries and passes over; the one message that matters is below.
    vtkLogger::SetStderrVerbosity(vtkLogger::VERBOSITY_OFF);
    // A chart makes a window of its own before it is given ours, and on a desktop that would be a GLX one.
    setenv("VTK_DEFAULT_OPENGL_WINDOW", "vtkEGLRenderWindow", 1);
    if (gladLoaderLoadEGL(EGL_NO_DISPLAY) != 0) {
        const auto window = vtkSmartPointer<vtkEGLRenderWindow>::New();
        window->SetOffScreenRendering(1);
        window->SetSize(size.x, size.y);
        window->Initialize();
        if (window->GetInitialized()) {
            return window;
        }
    }
    throw Error("no EGL driver can draw the view; install the GPU's driver, or Mesa's (on Debian: libegl-mesa0)");
}

} // namespace

OffScreenViews::OffScreenViews(const glm::ivec2& size, bool interopWanted)
    : m_size(size), m_interopWanted(interopWanted)
{
}

OffScreenViews::~OffScreenViews() = default;

vtkRenderWindow& OffScreenViews::emptyWindow()
{
    if (m_window == nullptr) {
        m_window = openWindow(m_size);
    }
    while (vtkRenderer* renderer = m_window->GetRenderers()->GetFirstRenderer()) {
        m_window->RemoveRenderer(renderer);
    }
    return *m_window;
}

Image OffScreenViews::pictureOf(const SceneContents& contents, const std::optional<Camera>& camera)
{
    Scene scene(emptyWindow());
    scene.setInteropWanted(m_interopWanted);
    scene.setContents(contents);
    scene.setCamera(camera.value_or(framingCamera(contents.bounds, scene.aspect())));
    Image picture = capture(*m_window);
    if (!scene.fault().empty()) {
        throw Error(scene.fault());
    }
    return picture;
}

Image OffScreenViews::pictureOf(const Histogram& histogram)
{
    constexpr size_t mostCharts = 12;
    ChartGrid grid(emptyWindow());
    plotHistogram(grid, histogram, 0, mostCharts);
    return capture(*m_window);
}

Image OffScreenViews::pictureOf(const std::vector<SweepPoint>& sweep, const std::string& quantity)
{
    ChartGrid grid(emptyWindow());
    plotSweep(grid, sweep, quantity);
    return capture(*m_window);
}

Image OffScreenViews::pictureOf(const TimingLog& timings)
{
    constexpr size_t mostBars = 30;
    ChartGrid grid(emptyWindow());
    plotTimings(grid, timings.statistics(), mostBars);
    return capture(*m_window);
}

} // namespace warpbench
