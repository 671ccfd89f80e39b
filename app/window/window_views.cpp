#include "app/window/window_views.h"

#include "render/capture.h"

#include <QCoreApplication>

#include <vtkGenericOpenGLRenderWindow.h>

namespace warpbench {

WindowViews::Surface WindowViews::makeSurface()
{
    Surface surface(new QOffscreenSurface, std::mem_fn(&QObject::deleteLater));
    surface->create();
    return surface;
}

WindowViews::WindowViews(Surface surface, bool interopWanted)
    : OffScreenViews(interopWanted), m_surface(std::move(surface))
{
}

WindowViews::~WindowViews()
{
    closeWindow();
}

vtkSmartPointer<vtkRenderWindow> WindowViews::openWindow()
{
    if (!m_context.create() || !m_context.makeCurrent(m_surface.get())) {
        throw Error(
            QCoreApplication::translate("WindowViews", "OpenGL gave no context to draw the picture in.").toStdString());
    }
    const auto window = TileWindow<vtkGenericOpenGLRenderWindow>::make();
    const auto load = [](void* context, const char* name) {
        return static_cast<QOpenGLContext*>(context)->getProcAddress(name);
    };
    window->SetOpenGLSymbolLoader(load, &m_context);
    window->SetIsCurrent(true);
    window->SetReadyForRendering(true);
    window->SetFrameBlitModeToNoBlit();
    window->OpenGLInit();
    return window;
}

void WindowViews::checkContext()
{
    if (!m_context.makeCurrent(m_surface.get())) {
        throw Error(
            QCoreApplication::translate("WindowViews", "The graphics driver was reset. Export the picture again.")
                .toStdString());
    }
}

} // namespace warpbench
