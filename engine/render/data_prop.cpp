#include "render/data_prop.h"

#include "core/error.h"
#include "project/timing_log.h"
#include "render/capture.h"
#include "render/draw_timer.h"
#include "render/easel.h"
#include "render/painter.h"

#include <vtkCamera.h>
#include <vtkMatrix4x4.h>
#include <vtkObjectFactory.h>
#include <vtkOpenGLRenderWindow.h>
#include <vtkOpenGLResourceFreeCallback.h>
#include <vtkOpenGLState.h>
#include <vtkRenderer.h>

#include <glm/gtc/type_ptr.hpp>

#include <utility>

namespace warpbench {
namespace {

glm::dmat4 toGlm(vtkMatrix4x4* matrix)
{
    return glm::transpose(glm::make_mat4(matrix->GetData()));
}

// The parallel projection that agrees with `perspective` at the camera's focus, and is deep enough for all of `extent`.
glm::dmat4 flattened(const glm::dmat4& perspective, vtkCamera& camera, const Box& extent)
{
    const double middle = (toGlm(camera.GetViewTransformMatrix()) * glm::dvec4(extent.center(), 1)).z;
    const double reach = std::max(glm::length(extent.size()), 1e-6 * camera.GetDistance());
    glm::dmat4 parallel(1);
    parallel[0][0] = perspective[0][0] / camera.GetDistance();
    parallel[1][1] = perspective[1][1] / camera.GetDistance();
    parallel[2][2] = -1 / reach;
    parallel[3] = {-perspective[2][0], -perspective[2][1], middle / reach, 1};
    return parallel;
}

} // namespace

vtkStandardNewMacro(DataProp);

DataProp::DataProp()
    : m_contextWatch(std::make_unique<vtkOpenGLResourceFreeCallback<DataProp>>(this, &DataProp::dropPainters))
{
}

DataProp::~DataProp()
{
    m_contextWatch->Release();
}

double* DataProp::GetBounds()
{
    m_vtkBounds = {extent.low.x, extent.high.x, extent.low.y, extent.high.y, extent.low.z, extent.high.z};
    return extent.empty() ? nullptr : m_vtkBounds.data();
}

int DataProp::RenderOpaqueGeometry(vtkViewport* viewport)
{
    vtkRenderer* renderer = vtkRenderer::SafeDownCast(viewport);
    vtkOpenGLRenderWindow* window = vtkOpenGLRenderWindow::SafeDownCast(renderer->GetRenderWindow());
    m_contextWatch->RegisterGraphicsResources(window);
    m_fault.clear();
    // VTK's render passes cannot be unwound.
    try {
        paint(*renderer, *window);
    } catch (const std::exception& exception) {
        m_fault = asError(exception).what();
        m_painters.clear();
    }
    return 1;
}

void DataProp::paint(vtkRenderer& renderer, vtkOpenGLRenderWindow& window)
{
    if (interopWanted && !m_interopPossible) {
        m_interopPossible = gl::interopIsPossible();
    }
    gl::Transfer transfer(interopWanted && m_interopPossible == true);
    if (!transfer.usesInterop()) {
        m_gpu.reset(); // it may have been lost
    } else if (!m_gpu) {
        m_gpu = openDevice(DeviceChoice::Cuda);
    }
    const Canvas canvas = canvasFor(renderer, window);
    collectDrawTimes();
    load(canvas, transfer);
    m_usedInterop = transfer.usesInterop();
    if (interopWanted) {
        m_interopPossible = m_usedInterop;
    }
    draw(canvas);
}

Canvas DataProp::canvasFor(vtkRenderer& renderer, vtkOpenGLRenderWindow& window) const
{
    vtkCamera* camera = renderer.GetActiveCamera();
    const glm::dmat4 perspective = toGlm(camera->GetProjectionTransformMatrix(renderer.GetTiledAspectRatio(), -1, 1));
    return {.window = window,
            .size = glm::make_vec2(renderer.GetSize()),
            .tileSize = tileSizeOf(renderer),
            .worldToEye = toGlm(camera->GetViewTransformMatrix()),
            .eyeToClip = ontoTile(renderer) * (orthographic ? flattened(perspective, *camera, extent) : perspective),
            .bounds = bounds,
            .style = style,
            .orthographic = orthographic,
            .pixelsPerUnit = pixelsPerUnitOf(window),
            .multisampled = window.GetMultiSamples() > 0,
            .offScreen = dynamic_cast<WholePicture*>(&window) != nullptr,
            .gpu = m_gpu.get()};
}

std::pair<const Data&, Canvas> DataProp::drawnFor(size_t layer, const Canvas& canvas) const
{
    const Data* sliced = slices.of(layers[layer]);
    std::pair<const Data&, Canvas> drawn(sliced != nullptr ? *sliced : *layers[layer], canvas);
    // The slices' triangles are no part of the data.
    drawn.second.style.edges = style.edges && sliced == nullptr;
    return drawn;
}

void DataProp::load(const Canvas& canvas, gl::Transfer& transfer)
{
    const double loadStart = clockMilliseconds();
    m_painters.resize(layers.size());
    for (size_t layer = 0; layer < layers.size(); ++layer) {
        const auto [data, own] = drawnFor(layer, canvas);
        auto& [kind, painter] = m_painters[layer];
        if (!painter || kind != kindOf(data)) {
            kind = kindOf(data);
            painter = makePainter(kind);
        }
        painter->load(data, own, transfer);
    }
    const std::vector<KernelTime> kernels = m_gpu ? m_gpu->finish() : std::vector<KernelTime>();
    transfer.complete();
    for (const KernelTime& time : kernels) {
        m_times.push_back(StepTime::of(TimingLog::viewStep, time));
    }
    if (!layers.empty() && !std::ranges::equal(layers, m_loaded, {}, {}, &std::weak_ptr<const Data>::lock)) {
        m_times.push_back(
            {TimingLog::viewStep, "copy to view", clockMilliseconds() - loadStart, loadStart, {}, Activity::Transfer});
    }
    m_loaded.assign(layers.begin(), layers.end());
}

void DataProp::draw(const Canvas& canvas)
{
    canvas.window.GetState()->vtkglDepthMask(GL_TRUE);
    const StepTime drawing{TimingLog::viewStep, "draw", 0, clockMilliseconds(), {}, Activity::Draw};
    auto timer = gl::DrawTimer::isPossible() && !layers.empty() ? std::make_unique<gl::DrawTimer>() : nullptr;
    for (const auto pass : {&Painter::draw, &Painter::drawClear}) {
        for (size_t layer = 0; layer < layers.size(); ++layer) {
            const auto [data, own] = drawnFor(layer, canvas);
            std::invoke(pass, m_painters[layer].second, data, own);
        }
    }
    if (timer) {
        timer->stop();
        m_drawings.emplace_back(drawing, std::move(timer));
    }
}

void DataProp::collectDrawTimes()
{
    // Where nobody takes the times, only the latest are kept.
    constexpr size_t mostKept = 1024;
    for (; !m_drawings.empty(); m_drawings.pop_front()) {
        const std::optional<double> milliseconds = m_drawings.front().second->milliseconds();
        if (!milliseconds) {
            break;
        }
        m_times.emplace_back(m_drawings.front().first).milliseconds = *milliseconds;
    }
    if (m_times.size() > mostKept) {
        m_times.erase(m_times.begin(), m_times.end() - mostKept / 2);
    }
    if (m_drawings.size() > mostKept) {
        m_drawings.pop_front();
    }
}

std::vector<StepTime> DataProp::takeTimes()
{
    collectDrawTimes();
    std::ranges::stable_sort(m_times, {}, &StepTime::start);
    return std::exchange(m_times, {});
}

void DataProp::ReleaseGraphicsResources(vtkWindow* /*window*/)
{
    m_contextWatch->Release();
}

void DataProp::dropPainters(vtkWindow* /*window*/)
{
    m_painters.clear();
    m_drawings.clear();
    m_interopPossible.reset();
}

} // namespace warpbench
