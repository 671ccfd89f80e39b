#pragma once

#include "render/off_screen.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace warpbench {

// Draws a background job's pictures on the job's thread, in a context of its own from the window's OpenGL driver.
class WindowViews final : public OffScreenViews {
public:
    using Surface = std::shared_ptr<QOffscreenSurface>;

    // Only the interface's thread may make one. Any thread may let go of it.
    static Surface makeSurface();

    WindowViews(Surface surface, bool interopWanted);
    ~WindowViews() override;

protected:
    vtkSmartPointer<vtkRenderWindow> openWindow() override;
    void checkContext() override;

private:
    Surface m_surface;
    QOpenGLContext m_context;
};

} // namespace warpbench
