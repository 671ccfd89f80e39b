#include "render/data_prop.h"

#include "core/error.h"
#include "device/device.h"
#include "render/painter.h"

#include <vtkCamera.h>
#include <vtkMatrix4x4.h>
#include <vtkObjectFactory.h>
#include <vtkOpenGLRenderWindow.h>
#include <vtkOpenGLResourceFreeCallback.h>
#include <vtkOpenGLState.h>
#include <vtkRenderer.h>

#include <glm/gtc/type_ptr.hpp>

namespace warpbench {
namespace {

glm::dmat4 toGlm(vtkMatrix4x4* matrix)
{
    return glm::transpose(glm::make_mat4(matrix->GetData()));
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
    m_vtkBounds = {bounds.low.x, bounds.high.x, bounds.low.y, bounds.high.y, bounds.low.z, bounds.high.z};
    return bounds.empty() ? nullptr : m_vtkBounds.data();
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
    if (transfer.usesInterop() && !m_gpu) {
        m_gpu = openDevice(DeviceChoice::Cuda);
    }
    vtkCamera* camera = renderer.GetActiveCamera();
    const Canvas canvas{window,
                        {renderer.GetSize()[0], renderer.GetSize()[1]},
                        toGlm(camera->GetViewTransformMatrix()),
                        toGlm(camera->GetProjectionTransformMatrix(renderer.GetTiledAspectRatio(), -1, 1)),
                        bounds,
                        style,
                        window.GetMultiSamples() > 0,
                        transfer.usesInterop() ? m_gpu.get() : nullptr};

    m_painters.resize(layers.size());
    for (size_t layer = 0; layer < layers.size(); ++layer) {
        auto& [kind, painter] = m_painters[layer];
        if (!painter || kind != kindOf(*layers[layer])) {
            kind = kindOf(*layers[layer]);
            painter = makePainter(kind);
        }
        painter->load(*layers[layer], canvas, transfer);
    }
    if (m_gpu) {
        m_gpu->finish();
    }
    transfer.complete();
    m_usedInterop = transfer.usesInterop();
    if (interopWanted) {
        m_interopPossible = m_usedInterop;
    }

    window.GetState()->vtkglDepthMask(GL_TRUE);
    for (size_t layer = 0; layer < layers.size(); ++layer) {
        m_painters[layer].second->draw(*layers[layer], canvas);
    }
}

void DataProp::ReleaseGraphicsResources(vtkWindow* /*window*/)
{
    m_contextWatch->Release();
}

void DataProp::dropPainters(vtkWindow* /*window*/)
{
    m_painters.clear();
    m_interopPossible.reset();
}

} // namespace warpbench
