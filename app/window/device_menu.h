#pragma once

#include "app/window/workspace.h"

#include <QMenu>

class QLabel;

namespace warpbench {

// Chooses where kernels run and how their results reach the view, and names both for the status bar.
class DeviceMenu : public QMenu {
    Q_OBJECT

public:
    explicit DeviceMenu(const Workspace& workspace);

    // Computes everything anew there.
    void switchTo(DeviceChoice choice);
    QLabel* deviceLabel() const { return m_deviceLabel; }
    QLabel* pathLabel() const { return m_pathLabel; }

Q_SIGNALS:
    void deviceChanged();

private:
    void applyChoices();
    void nameDisplayPath();

    Workspace m_workspace;
    QAction* m_cpu;
    QAction* m_cuda;
    QAction* m_interop;
    QLabel* m_deviceLabel;
    QLabel* m_pathLabel;
};

} // namespace warpbench
