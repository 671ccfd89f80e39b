#include "widgets/live_results.h"

#include <utility>

namespace warpbench {
namespace {

SceneContents withOtherViews(SceneContents contents, const Project& project, const Frame& frame)
{
    for (const SideView& other : project.view.others) {
        if (const DataPointer shown = frame.result(other.shown)) {
            contents.layers.push_back(shown);
        }
    }
    return contents;
}

} // namespace

LiveResults::LiveResults(std::shared_ptr<Device> device)
    : m_wanted{std::move(device)},
      m_runner([this](const Request& request, Frame frame) { post(request, std::move(frame)); })
{
}

void LiveResults::setDevice(std::shared_ptr<Device> device)
{
    m_wanted.device = std::move(device);
    m_suspended = false;
    submit();
}

void LiveResults::suspend()
{
    m_suspended = true;
    submit();
    m_firstReadable = m_wanted.number;
    m_current = {};
    Q_EMIT arrived();
}

void LiveResults::request(const Project& project, const Viewpoint& viewpoint)
{
    m_wanted.project = project;
    m_wanted.viewpoint = viewpoint;
    submit();
}

void LiveResults::submit()
{
    ++m_wanted.number;
    Request request = m_wanted;
    if (m_suspended) {
        request.project.steps.clear();
    }
    m_runner.submit(std::move(request));
}

// On the runner's thread. A frame that the interface has not yet taken is replaced, but its times are kept.
void LiveResults::post(const Request& request, Frame frame)
{
    SceneContents contents;
    try {
        // The panels ask for bounds all the time, and should neither wait for the GPU nor fail with it.
        for (const auto& [name, result] : frame.results) {
            boundsOf(*result);
        }
        contents = SceneContents::of(request.project, frame);
        contents.slices = m_slices = VolumeSlices(contents.layers, m_slices);
        const SceneContents inAnyView = withOtherViews(contents, request.project, frame);
        if (m_viewNeedsHostCopy) {
            const double start = clockMilliseconds();
            inAnyView.fetchToHost();
            if (request.device->isCuda() && !frame.times.empty()) {
                frame.times.push_back(
                    {TimingLog::viewStep, "copy to host", clockMilliseconds() - start, start, {}, Activity::Transfer});
            }
        } else if (request.device->isCuda()) {
            inAnyView.sendTo(*request.device);
            for (const KernelTime& time : request.device->finish()) {
                frame.times.push_back(StepTime::of(TimingLog::viewStep, time));
            }
        }
    } catch (const std::exception& exception) {
        contents = {};
        frame.errors.emplace(request.project.view.shown, asError(exception).within(request.project.view.shown));
    }
    const Backend backend = request.device->backend();
    const std::scoped_lock lock(m_mutex);
    if (!m_posted) {
        QMetaObject::invokeMethod(this, &LiveResults::receive, Qt::QueuedConnection);
    } else if (m_posted->backend == backend) {
        frame.times.insert(frame.times.begin(), m_posted->frame.times.begin(), m_posted->frame.times.end());
    }
    m_posted = {request.number, backend, request.project, std::move(frame), std::move(contents)};
}

void LiveResults::receive()
{
    std::optional<Delivery> posted;
    {
        const std::scoped_lock lock(m_mutex);
        posted = std::exchange(m_posted, std::nullopt);
    }
    if (posted && posted->request >= m_firstReadable) {
        m_current = std::move(*posted);
        m_timings.add(nameOf(m_current.backend), m_current.frame.times);
        Q_EMIT arrived();
    }
}

} // namespace warpbench
