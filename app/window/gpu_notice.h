#pragma once

#include "app/window/workspace.h"
#include "device/gpu_faults.h"

namespace warpbench {

class DeviceMenu;

// Gives notice that the GPU is full or has stopped, whichever work met that, and offers the CPU.
class GpuNotice : public QObject {
    Q_OBJECT

public:
    GpuNotice(const Workspace& workspace, DeviceMenu& devices);

Q_SIGNALS:
    void restartWanted();

private:
    void notice(GpuFault fault, const QString& cause);
    void withdraw();

    Workspace m_workspace;
    DeviceMenu& m_devices;
    GpuWatch m_watch;
};

} // namespace warpbench
