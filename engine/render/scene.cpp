#include "render/scene.h"

#include "render/color_bar.h"
#include "render/data_prop.h"

#include <vtkCamera.h>
#include <vtkCullerCollection.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>

#include <glm/gtc/type_ptr.hpp>

namespace warpbench {
namespace {

size_t primitivesOf(const Data& data)
{
    if (const Mesh* mesh = meshOf(data)) {
        return std::max(mesh->triangles.size(), mesh->positions.size());
    }
    const auto* voxels = std::get_if<Voxels>(&data);
    return voxels != nullptr ? 6 * voxels->cells.size() : 0;
}

// Multisampling smooths edges that are longer than a pixel; below that it only slows the drawing.
int samplesPerPixelFor(const std::vector<DataPointer>& layers)
{
    constexpr size_t mostSmoothed = 1'500'000;
    size_t primitives = 0;
    for (const DataPointer& layer : layers) {
        if (kindOf(*layer) == DataKind::Image) {
            return 0;
        }
        primitives += primitivesOf(*layer);
    }
    return primitives <= mostSmoothed ? 4 : 0;
}

} // namespace

Scene::Scene(vtkRenderWindow& window)
    : m_window(window), m_renderer(vtkSmartPointer<vtkRenderer>::New()), m_prop(vtkSmartPointer<DataProp>::New())
{
    m_renderer->GradientBackgroundOn();
    m_renderer->SetBackground(glm::value_ptr(DVec3(backdropBottom())));
    m_renderer->SetBackground2(glm::value_ptr(DVec3(backdropTop())));
    m_renderer->AddViewProp(m_prop);
    // VTK would cull a picture whose subject is out of sight.
    m_renderer->GetCullers()->RemoveAllItems();
    window.AddRenderer(m_renderer);
    setContents({});
    setCamera(framingCamera({}, 1));
}

Scene::~Scene() = default;

void Scene::setContents(SceneContents contents)
{
    m_window.SetMultiSamples(samplesPerPixelFor(contents.layers));
    showLegend(*m_renderer, contents.layers);
    m_prop->layers = std::move(contents.layers);
    m_prop->bounds = contents.bounds;
    m_renderer->ResetCameraClippingRange();
}

const Box& Scene::bounds() const
{
    return m_prop->bounds;
}

void Scene::setStyle(const SceneStyle& style)
{
    m_prop->style = style;
}

void Scene::setInteropWanted(bool wanted)
{
    m_prop->interopWanted = wanted;
}

Camera Scene::camera() const
{
    vtkCamera* camera = m_renderer->GetActiveCamera();
    return {glm::make_vec3(camera->GetPosition()), glm::make_vec3(camera->GetFocalPoint()),
            glm::make_vec3(camera->GetViewUp()), camera->GetViewAngle()};
}

void Scene::setCamera(const Camera& camera)
{
    vtkCamera* target = m_renderer->GetActiveCamera();
    target->SetPosition(glm::value_ptr(camera.position));
    target->SetFocalPoint(glm::value_ptr(camera.focus));
    target->SetViewUp(glm::value_ptr(camera.up));
    target->SetViewAngle(camera.fieldOfView);
    m_renderer->ResetCameraClippingRange();
}

glm::ivec2 Scene::size() const
{
    return glm::max(glm::make_vec2(m_window.GetSize()), 1);
}

double Scene::aspect() const
{
    return static_cast<double>(size().x) / size().y;
}

std::optional<PickedVoxel> Scene::voxelAt(const DVec2& place) const
{
    const Camera eye = camera();
    const DVec3 forward = glm::normalize(eye.focus - eye.position);
    const DVec3 right = glm::normalize(glm::cross(forward, eye.up));
    const DVec2 slope = (2.0 * place - 1.0) * DVec2(aspect(), -1) * std::tan(glm::radians(eye.fieldOfView) / 2);
    const DVec3 direction = forward + slope.x * right + slope.y * glm::cross(right, forward);
    std::optional<PickedVoxel> nearest;
    for (const DataPointer& layer : m_prop->layers) {
        const auto* voxels = std::get_if<Voxels>(layer.get());
        const auto picked =
            voxels != nullptr ? pickVoxel(*voxels, eye.position, direction, m_prop->style.cut, bounds()) : std::nullopt;
        if (picked &&
            (!nearest || glm::distance(picked->center, eye.position) < glm::distance(nearest->center, eye.position))) {
            nearest = picked;
        }
    }
    return nearest;
}

std::vector<StepTime> Scene::takeTimes()
{
    m_window.MakeCurrent();
    return m_prop->takeTimes();
}

bool Scene::usedInterop() const
{
    return m_prop->usedInterop();
}

const std::string& Scene::fault() const
{
    return m_prop->fault();
}

} // namespace warpbench
