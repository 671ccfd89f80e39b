#pragma once

#include "project/evaluator.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace warpbench {

struct Request {
    std::shared_ptr<Device> device;
    Project project;
    Viewpoint viewpoint;
    // Chosen by the caller, to tell which request a frame answers.
    uint64_t number = 0;
};

// Evaluates on a thread of its own. Only the newest request waits: a request's first pass always finishes, so
// frames keep coming during a drag, and unfinished pictures are refined until something newer comes.
class Runner {
public:
    // Called on the runner's thread.
    using Publisher = std::function<void(const Request&, Frame)>;

    explicit Runner(Publisher publish);

    // Never waits for a kernel.
    void submit(Request request);

private:
    std::optional<Request> take(const std::stop_token& stop, std::chrono::milliseconds patience);
    void work(const std::stop_token& stop);

    Publisher m_publish;
    std::mutex m_mutex;
    std::condition_variable_any m_submitted;
    std::optional<Request> m_mailbox;
    std::stop_source m_refinement; // replaced by the runner's thread, under the mutex
    std::jthread m_thread;         // last, so that it is joined first
};

} // namespace warpbench
