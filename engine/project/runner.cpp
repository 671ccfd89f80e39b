#include "project/runner.h"

#include "device/device.h"

#include <utility>

namespace warpbench {
namespace {

// Pictures are costly, so one that is neither shown nor read by another step is left out.
void dropUnseenPictures(Project& project)
{
    for (const std::string& name : project.names()) {
        const Step* step = project.step(name);
        if (step != nullptr && step->type->usesViewpoint && name != project.view.shown &&
            project.downstreamOf(name).size() == 1) {
            project.remove(name);
        }
    }
}

// A CPU answers a change with a small picture, and only then starts on the full one.
std::optional<Viewpoint> previewOf(const Request& request)
{
    if (!request.project.hasPicture() || request.device->isCuda() || !request.viewpoint.size) {
        return std::nullopt;
    }
    constexpr int shrink = 3;
    return Viewpoint{request.viewpoint.camera, glm::max(*request.viewpoint.size / shrink, 1)};
}

} // namespace

Runner::Runner(Publisher publish)
    : m_publish(std::move(publish)), m_thread([this](const std::stop_token& stop) { work(stop); })
{
}

void Runner::submit(Request request)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_mailbox = std::move(request);
        m_refinement.request_stop();
    }
    m_submitted.notify_one();
}

std::optional<Request> Runner::take(const std::stop_token& stop, std::chrono::milliseconds patience)
{
    std::unique_lock lock(m_mutex);
    m_submitted.wait_for(lock, stop, patience, [this] { return m_mailbox.has_value(); });
    m_refinement = {};
    return std::exchange(m_mailbox, std::nullopt);
}

void Runner::work(const std::stop_token& stop)
{
    using namespace std::chrono_literals;
    constexpr std::chrono::milliseconds idle = 24h;
    // Longer than the gaps within a drag, which a refining pass would otherwise hold up.
    constexpr std::chrono::milliseconds afterPreview = 150ms;
    constexpr std::chrono::milliseconds afterFirstPass = 50ms;

    Request current;
    std::optional<Evaluator> evaluator;
    std::chrono::milliseconds patience = idle;
    while (true) {
        std::optional<Request> next = take(stop, patience);
        if (stop.stop_requested()) {
            return;
        }
        std::optional<Viewpoint> preview;
        if (next) {
            if (next->device != current.device) {
                evaluator.emplace(*next->device);
            }
            dropUnseenPictures(next->project);
            if (next->project.steps != current.project.steps || next->viewpoint != current.viewpoint) {
                preview = previewOf(*next);
            }
            current = std::move(*next);
        }
        if (!evaluator) {
            continue;
        }
        const std::stop_callback onQuit(stop, [this] { m_refinement.request_stop(); });
        try {
            const Progress progress{.stop = next ? stop : m_refinement.get_token()};
            Frame frame = evaluator->evaluate(current.project, preview.value_or(current.viewpoint), progress);
            frame.completion = preview ? 0 : frame.completion;
            const std::chrono::milliseconds pause = preview ? afterPreview : (next ? afterFirstPass : 0ms);
            patience = frame.completion < 1 ? pause : idle;
            m_publish(current, std::move(frame));
        } catch (const Cancelled&) {
            patience = 0ms;
        }
    }
}

} // namespace warpbench
