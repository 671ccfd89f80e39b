#pragma once

#include "device/gpu_faults.h"

#include <QObject>

#include <atomic>
#include <mutex>
#include <optional>
#include <semaphore>
#include <thread>

namespace warpbench {

// A fault in a kernel can take the card's OpenGL with it, and the interface's thread then never comes back from
// drawing. This notices that from a thread of its own, which sleeps while the window is idle.
class FreezeGuard : public QObject {
    Q_OBJECT

public:
    // The GPU is tried with `probe` once the interface has been silent for `patience`, and has as long to answer.
    explicit FreezeGuard(std::chrono::milliseconds patience = std::chrono::seconds(10),
                         std::function<void()> probe = probeGpu);
    ~FreezeGuard() override;

Q_SIGNALS:
    // Once, on the guard's thread. An interface that is only slow, beside a sound GPU, is never reported.
    void frozen(const QString& cause);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    void stir();
    void keepWatch();
    bool interfaceAnswers();
    std::optional<QString> troubleOfGpu();

    std::chrono::milliseconds m_patience;
    std::function<void()> m_probe;
    std::atomic<bool> m_stirred = true; // there were events since the last question
    std::atomic<bool> m_answered = false;
    std::atomic<bool> m_stopping = false;
    std::binary_semaphore m_alarmClock{0};
    std::mutex m_reporting;
    std::optional<QString> m_loss;
    GpuWatch m_watch;
    std::jthread m_thread;
};

} // namespace warpbench
