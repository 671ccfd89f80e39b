#include "render/scene.h"

#include "render/color_bar.h"
#include "render/data_prop.h"
#include "render/easel.h"
#include "render/overlay.h"
#include "render/view_marks.h"

#include <vtkCamera.h>
#include <vtkContextActor.h>
#include <vtkContextItem.h>
#include <vtkContextScene.h>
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

std::optional<Picked> pickAmong(const std::vector<DataPointer>& layers, const Sight& sight,
                                const std::optional<Cut>& cut, const Box& bounds)
{
    std::multimap<double, Picked> byDistance;
    for (const DataPointer& layer : layers) {
        if (const auto* voxels = std::get_if<Voxels>(layer.get())) {
            if (const auto voxel = pickVoxel(*voxels, sight, cut, bounds)) {
                byDistance.emplace(glm::distance(voxel->center, sight.from), Picked{layer, voxel->center, 0, voxel});
            }
        } else if (const Mesh* mesh = meshOf(*layer)) {
            if (const auto vertex = pickVertex(*mesh, sight, cut, bounds)) {
                byDistance.emplace(vertex->distance, Picked{layer, vertex->position, vertex->index});
            }
        }
    }
    return byDistance.empty() ? std::nullopt : std::optional(byDistance.begin()->second);
}

} // namespace

Scene::Scene(vtkRenderWindow& window)
    : m_window(window),
      m_renderer(vtkSmartPointer<vtkRenderer>::New()),
      m_prop(vtkSmartPointer<DataProp>::New()),
      m_overlay(&addOverlay(*m_renderer))
{
    m_renderer->GradientBackgroundOn();
    followTheme();
    m_renderer->AddViewProp(m_prop);
    m_overlay->GetScene()->AddItem(paintedItem([this](Easel& easel) { drawOverlay(easel); }));
    // VTK would cull a picture whose subject is out of sight.
    m_renderer->GetCullers()->RemoveAllItems();
    window.AddRenderer(m_renderer);
    setContents({});
    setCamera(framingCamera({}, 1));
}

// The window keeps the renderer.
Scene::~Scene()
{
    m_overlay->GetScene()->ClearItems();
}

void Scene::followTheme()
{
    const auto [bottom, top] = viewBackdrop();
    m_renderer->SetBackground(glm::value_ptr(DVec3(bottom)));
    m_renderer->SetBackground2(glm::value_ptr(DVec3(top)));
}

void Scene::setContents(SceneContents contents)
{
    m_window.SetMultiSamples(samplesPerPixelFor(contents.layers));
    m_prop->slices = contents.slices.cover(contents.layers) ? std::move(contents.slices)
                                                            : VolumeSlices(contents.layers, m_prop->slices);
    m_prop->layers = std::move(contents.layers);
    m_prop->bounds = contents.bounds;
    m_prop->extent = contents.bounds;
    for (const DataPointer& layer : m_prop->layers) {
        m_prop->extent.grow(boundsOf(*layer));
    }
    setStyle(contents.style);
    m_renderer->ResetCameraClippingRange();
}

const Box& Scene::bounds() const
{
    return m_prop->bounds;
}

void Scene::setStyle(const SceneStyle& style)
{
    m_prop->style = style;
    const bool marked = (style.axes || style.scale) && !bounds().empty();
    m_overlay->SetVisibility(marked || legend() != nullptr ? 1 : 0);
}

// Of the last mesh that has one, or else of the first volume.
const Legend* Scene::legend() const
{
    const Legend* shown = nullptr;
    for (const DataPointer& layer : m_prop->layers) {
        const Data* sliced = shown == nullptr ? m_prop->slices.of(layer) : nullptr;
        if (const Mesh* mesh = meshOf(sliced != nullptr ? *sliced : *layer); mesh != nullptr && mesh->legend) {
            shown = &*mesh->legend;
        }
    }
    return shown;
}

void Scene::drawOverlay(Easel& easel) const
{
    if (const Legend* shown = legend()) {
        drawLegend(easel, *shown);
    }
    if (m_prop->style.axes) {
        drawAxesMarker(easel, camera());
    }
    if (m_prop->style.scale) {
        drawScaleBar(easel, camera());
    }
}

void Scene::setInteropWanted(bool wanted)
{
    m_prop->interopWanted = wanted;
}

Camera Scene::camera() const
{
    vtkCamera* camera = m_renderer->GetActiveCamera();
    return {glm::make_vec3(camera->GetPosition()), glm::make_vec3(camera->GetFocalPoint()),
            glm::make_vec3(camera->GetViewUp()), camera->GetViewAngle(), m_prop->orthographic};
}

void Scene::setCamera(const Camera& camera)
{
    vtkCamera* target = m_renderer->GetActiveCamera();
    target->SetPosition(glm::value_ptr(camera.position));
    target->SetFocalPoint(glm::value_ptr(camera.focus));
    target->SetViewUp(glm::value_ptr(camera.up));
    target->SetViewAngle(camera.fieldOfView);
    m_prop->orthographic = camera.orthographic;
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

std::optional<DVec2> Scene::placeOf(const DVec3& point) const
{
    const Camera eye = camera();
    const DVec3 seen = (point - eye.position) * eye.axes();
    const double height = eye.heightSeen() * (eye.orthographic ? 1 : -seen.z / glm::distance(eye.position, eye.focus));
    return height > 0 ? std::optional(0.5 + DVec2(seen) / (height * DVec2(aspect(), -1))) : std::nullopt;
}

Sight Scene::sightThrough(const DVec2& place) const
{
    constexpr double clickRadius = 4; // device-independent pixels
    const Camera eye = camera();
    const glm::dmat3 axes = eye.axes();
    const DVec3 target = eye.focus + axes * DVec3((place - 0.5) * DVec2(aspect(), -1) * eye.heightSeen(), 0);
    const double radius = clickRadius * pixelsPerUnitOf(m_window) * eye.heightSeen() / size().y;
    if (!eye.orthographic) {
        return {eye.position, glm::normalize(target - eye.position), 0,
                radius / glm::distance(eye.position, eye.focus)};
    }
    const Box& extent = m_prop->extent;
    const double clear = extent.empty() ? 0 : glm::distance(extent.center(), eye.focus) + glm::length(extent.size());
    return {target + (clear + radius) * axes[2], -axes[2], radius, 0};
}

std::function<std::optional<Picked>()> Scene::pickerAt(const DVec2& place) const
{
    return std::bind_front(pickAmong, m_prop->layers, sightThrough(place), m_prop->style.cut, bounds());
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
