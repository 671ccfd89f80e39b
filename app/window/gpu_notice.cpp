#include "app/window/gpu_notice.h"

#include "app/window/device_menu.h"

namespace warpbench {

GpuNotice::GpuNotice(const Workspace& workspace, DeviceMenu& devices)
    : QObject(&workspace.window),
      m_workspace(workspace),
      m_devices(devices),
      m_watch([this](GpuFault fault, const Error& error) {
          // Queued even on this thread, which may be in the middle of drawing.
          QMetaObject::invokeMethod(
              this, [this, fault, cause = QString(error.what())] { notice(fault, cause); }, Qt::QueuedConnection);
      })
{
    connect(&devices, &DeviceMenu::deviceChanged, this, &GpuNotice::withdraw);
    connect(&workspace.results, &LiveResults::arrived, this, [this, &results = workspace.results] {
        if (!results.isSuspended() && results.isSettled() && results.frame().errors.empty()) {
            withdraw();
        }
    });
}

void GpuNotice::notice(GpuFault fault, const QString& cause)
{
    LiveResults& results = m_workspace.results;
    if (!results.device().isCuda() || results.isSuspended()) {
        return;
    }
    const NoticeBar::Choice useCpu{"continueOnCpu", tr("Continue on the CPU"),
                                   [this] { m_devices.switchTo(DeviceChoice::Cpu); }};
    if (fault == GpuFault::Lost) {
        results.suspend();
        m_workspace.view.setInteropWanted(false);
        m_workspace.messages.fail(cause);
        m_workspace.notices.post(NoticeBar::Topic::Gpu,
                                 tr("The GPU stopped working, and is back after a restart. The project is intact."),
                                 {useCpu, {"restartForGpu", tr("Restart Now"), [this] { Q_EMIT restartWanted(); }}});
    } else if (!results.isSettled() || !m_workspace.jobs.isIdle()) { // else it was nothing that the user waits for
        m_workspace.notices.post(NoticeBar::Topic::Gpu, tr("The GPU ran out of memory. Ask for less, or use the CPU."),
                                 {useCpu,
                                  {"retryOnGpu", tr("Try Again"), [this] { m_devices.switchTo(DeviceChoice::Cuda); }},
                                  {"ignoreGpu", tr("Ignore"), [this] { withdraw(); }}});
    }
}

void GpuNotice::withdraw()
{
    m_workspace.notices.withdraw(NoticeBar::Topic::Gpu);
}

} // namespace warpbench
