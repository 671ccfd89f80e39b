#pragma once

#include "render/off_screen.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace warpbench {

// Draws a background job's pictures. VTK's text renderer serves one thread only, so each tile is drawn on the
// interface's thread, between its events, in a context of its own.
class WindowViews final : public QObject, public OffScreenViews {
public:
    // On the interface's thread. Any thread may let go of it.
    static std::shared_ptr<WindowViews> make(bool interopWanted);
    ~WindowViews() override;

protected:
    vtkSmartPointer<vtkRenderWindow> openWindow() override;
    void perform(const std::function<void()>& task, const Progress& progress) override;

private:
    explicit WindowViews(bool interopWanted);

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
};

} // namespace warpbench
