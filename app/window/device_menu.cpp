#include "app/window/device_menu.h"

#include <QActionGroup>
#include <QLabel>

namespace warpbench {

DeviceMenu::DeviceMenu(const Workspace& workspace)
    : QMenu(tr("&Device"), &workspace.window),
      m_workspace(workspace),
      m_deviceLabel(new QLabel),
      m_pathLabel(new QLabel)
{
    m_cuda = addAction(tr("C&UDA"), this, [this] { switchTo(DeviceChoice::Cuda); });
    m_cpu = addAction(tr("&CPU"), this, [this] { switchTo(DeviceChoice::Cpu); });
    addSeparator();
    m_interop = addAction(tr("Use CUDA-GL &Interop"), this, &DeviceMenu::applyChoices);
    auto* devices = new QActionGroup(this);
    devices->addAction(m_cuda)->setObjectName("useCuda");
    devices->addAction(m_cpu)->setObjectName("useCpu");
    m_interop->setObjectName("useInterop");
    for (QAction* action : {m_cuda, m_cpu, m_interop}) {
        action->setCheckable(true);
    }
    m_interop->setChecked(true);
    m_deviceLabel->setObjectName("device");
    m_pathLabel->setObjectName("displayPath");
    connect(&workspace.view, &SceneView::drawn, this, &DeviceMenu::nameDisplayPath);
    applyChoices();
}

void DeviceMenu::switchTo(DeviceChoice choice)
{
    try {
        m_workspace.results.setDevice(openDevice(choice));
        Q_EMIT deviceChanged();
    } catch (const Error& error) {
        m_workspace.messages.fail(error.what());
    }
    applyChoices();
}

void DeviceMenu::applyChoices()
{
    const Device& device = m_workspace.results.device();
    (device.isCuda() ? m_cuda : m_cpu)->setChecked(true);
    m_interop->setEnabled(device.isCuda());
    m_deviceLabel->setText(device.isCuda()
                               ? tr("Device: %1").arg(QString::fromStdString(device.name()))
                               : tr("Device: CPU (%n thread(s))", nullptr, static_cast<int>(device.processors())));
    m_workspace.view.setInteropWanted(device.isCuda() && m_interop->isChecked() && !m_workspace.results.isSuspended());
    nameDisplayPath();
}

void DeviceMenu::nameDisplayPath()
{
    const bool interop = m_workspace.view.scene().usedInterop();
    const QString cudaPath = interop ? tr("CUDA-GL interop") : tr("CUDA with host copy");
    m_pathLabel->setText(tr("Display: %1").arg(m_workspace.results.device().isCuda() ? cudaPath : tr("CPU")));
}

} // namespace warpbench
