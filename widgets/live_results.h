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
    const Device& device() const { return *m_device; }
    // These hold from the next request on.
    void setDevice(std::shared_ptr<Device> device) { m_device = std::move(device); }
    void setViewNeedsHostCopy(bool needed) { m_viewNeedsHostCopy = needed; }

    void request(const Project& project, const Viewpoint& viewpoint);

    const Frame& frame() const { return m_current.frame; }
    const SceneContents& sceneContents() const { return m_current.contents; }
    // The project that the frame was made from.
    const Project& project() const { return m_current.project; }
    // Whether the frame answers the last request, and whether it is also fully refined.
    bool isCurrent() const { return m_current.request == m_lastRequest; }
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

    void post(const Request& request, Frame frame);
    void receive();

    std::shared_ptr<Device> m_device;
    uint64_t m_lastRequest = 0;
    Delivery m_current;
    TimingLog m_timings;
    std::atomic<bool> m_viewNeedsHostCopy = true;
    std::mutex m_mutex;
    std::optional<Delivery> m_posted;
    Runner m_runner; // last, so that it stops first
};

} // namespace warpbench
