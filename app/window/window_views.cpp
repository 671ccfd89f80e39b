#include "app/window/window_views.h"

#include "render/capture.h"

#include <QCoreApplication>

#include <vtkGenericOpenGLRenderWindow.h>

#include <condition_variable>

namespace warpbench {

WindowViews::WindowViews(bool interopWanted) : OffScreenViews(interopWanted) {}

std::shared_ptr<WindowViews> WindowViews::make(bool interopWanted)
{
    return {new WindowViews(interopWanted), std::mem_fn(&QObject::deleteLater)};
}

WindowViews::~WindowViews()
{
    if (m_context.isValid()) {
        m_context.makeCurrent(&m_surface);
    }
    closeWindow();
}

vtkSmartPointer<vtkRenderWindow> WindowViews::openWindow()
{
    m_surface.create();
    if (!m_context.create() || !m_context.makeCurrent(&m_surface)) {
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

void WindowViews::perform(const std::function<void()>& task, const Progress& progress)
{
    // A closing window stops the job and waits for it, and then never gets to the task.
    struct Call {
        std::mutex mutex;
        std::condition_variable_any ended;
        bool over = false;
        std::exception_ptr fault;
    };
    const auto call = std::make_shared<Call>();
    QMetaObject::invokeMethod(this, [this, call, &task] {
        const std::scoped_lock lock(call->mutex);
        if (std::exchange(call->over, true)) {
            return;
        }
        try {
            if (m_context.isValid()) {
                m_context.makeCurrent(&m_surface);
            }
            task();
        } catch (...) {
            call->fault = std::current_exception();
        }
        m_context.doneCurrent();
        call->ended.notify_all();
    });
    std::unique_lock lock(call->mutex);
    if (!call->ended.wait(lock, progress.stop, [&call] { return call->over; })) {
        call->over = true;
        throw Cancelled{};
    }
    if (call->fault) {
        std::rethrow_exception(call->fault);
    }
}

} // namespace warpbench
