#pragma once

#include "device/device.h"
#include "project/runner.h"
#include "project/timing_log.h"
#include "render/scene.h"

#include <QObject>

#include <atomic>

namespace warpbench {

// The interface's side of the runner: it sends projects there, and holds the newest frame that has come back.
class LiveResults : public QObject {
    Q_OBJECT

public:
    explicit LiveResults(std::shared_ptr<Device> device);

    // For its name and kind only: it belongs to the runner's thread.
    const Device& device() const { return *m_wanted.device; }
    // For work on another thread, which opens a device of its own.
    DeviceChoice deviceChoice() const { return device().isCuda() ? DeviceChoice::Cuda : DeviceChoice::Cpu; }
    // Answers the last request anew.
    void setDevice(std::shared_ptr<Device> device);
    // Holds from the next frame on.
    void setViewNeedsHostCopy(bool needed) { m_viewNeedsHostCopy = needed; }
    // For a device that is lost: drops what it made, and runs no step until there is another.
    void suspend();
    bool isSuspended() const { return m_suspended; }

    void request(const Project& project, const Viewpoint& viewpoint);

    const Frame& frame() const { return m_current.frame; }
    const SceneContents& sceneContents() const { return m_current.contents; }
    // The project that the frame was made from.
    const Project& project() const { return m_current.project; }
    // Whether the frame answers the last request, and whether it is also fully refined.
    bool isCurrent() const { return m_current.request == m_wanted.number; }
    bool isSettled() const { return isCurrent() && frame().completion >= 1; }
    TimingLog& timings() { return m_timings; }

Q_SIGNALS:
    void arrived();

private:
    struct Delivery {
        uint64_t request = 0;
        Backend backend = Backend::Cpu;
        Project project;
        Frame frame;
        SceneContents contents;
    };

    void submit();
    void post(const Request& request, Frame frame);
    void receive();

    Request m_wanted;
    bool m_suspended = false;
    uint64_t m_firstReadable = 0; // frames of earlier requests lie on a device that is lost
    Delivery m_current;
    TimingLog m_timings;
    std::atomic<bool> m_viewNeedsHostCopy = true;
    VolumeSlices m_slices; // the runner's thread keeps them from frame to frame
    std::mutex m_mutex;
    std::optional<Delivery> m_posted;
    Runner m_runner; // last, so that it stops first
};

} // namespace warpbench
