#include "raytrace/scene.h"

#include "core/error.h"
#include "core/message.h"
#include "device/launch.h"
#include "raytrace/lighting.h"

namespace warpbench::raytrace {
namespace {

// As integers, whose sums do not depend on their order. No triangle's area counts as more than 1, so they cannot
// overflow.
struct WeighEmitters {
    SurfaceView surface;
    float brightest;
    uint64_t* weights;

    WB_HD void operator()(size_t triangle) const
    {
        const float area = 0.5F * glm::length(areaVectorOf(surface.geometry.cornersOf(triangle)));
        const float peak = surface.lookOf(static_cast<uint32_t>(triangle)).peakEmission();
        weights[triangle] = static_cast<uint64_t>(std::ceil(glm::min(area, 1.0F) * (peak / brightest) * 0x1p33F));
    }
};

TextureView viewOf(Device& device, const Image& image)
{
    return {device.read(image.pixels).data(), image.width, image.height};
}

Look lookOf(Device& device, const Material& material, const Box& bounds, const Placement& placement)
{
    // The imaginary part of an index takes 4πk / λ of the light for each metre.
    const DVec3 absorption =
        DVec3(material.absorption) + 4e9 * std::numbers::pi * DVec3(material.extinction) / DVec3(channelWavelengths());
    const DVec3 size = bounds.size() * placement.scale;
    return {.finish = material.finish,
            .opacity = glm::clamp(material.opacity, 0.0F, 1.0F),
            .roughness = glm::clamp(material.roughness, 0.0F, 1.0F),
            .metallic = glm::clamp(material.metallic, 0.0F, 1.0F),
            .index = material.index,
            .extinction = material.extinction,
            .absorption = glm::min(absorption / placement.scale, 1e30),
            .priority = material.priority,
            .filmNanometres = material.filmNanometres,
            .filmVariation = material.filmVariation,
            .emission = glm::max(material.emission, 0.0F),
            .glow = material.glow,
            .backGlows = material.backGlows,
            .normalMap = viewOf(device, material.normalMap),
            .roughnessMap = viewOf(device, material.roughnessMap),
            .opacityMap = viewOf(device, material.opacityMap),
            .center = placement.placed(bounds.center()),
            .radius = static_cast<float>(std::max({size.x, size.y, size.z, 1e-30}) / 2)};
}

// Before exposure, which leaves the background alone.
Vec3 backgroundLightOf(const RaytraceSettings& settings)
{
    const auto* color = std::get_if<DVec3>(&settings.background);
    const Vec3 shown = color != nullptr ? Vec3(*color) : 0.5F * (backdropTop() + backdropBottom());
    return linearOf(shown) * static_cast<float>(std::exp2(-settings.exposure));
}

EventCounts limitsOf(const RaytraceSettings& settings)
{
    const auto limit = [&](const std::optional<int>& given) {
        return static_cast<uint8_t>(given.value_or(settings.bounces));
    };
    return {{limit(settings.diffuseBounces), limit(settings.reflectionBounces), limit(settings.transmissionBounces)}};
}

} // namespace

// The scene's tables while they are gathered on the host.
struct Scene::Parts {
    Placement placement;
    std::vector<Light> lights;
    std::vector<const Mesh*> meshes;
    std::vector<MeshView> meshViews;
    std::vector<Solid> solids;
    std::vector<Look> looks;
    std::vector<Look> looksOfTriangles;
    size_t triangles = 0;
};

void Scene::add(Device& device, const SceneObject& object, Parts& parts)
{
    const Mesh& mesh = object.mesh;
    const auto firstLook = static_cast<uint32_t>(parts.looks.size());
    for (const Material& material : mesh.materials) {
        parts.looks.push_back(lookOf(device, material, mesh.bounds(), parts.placement));
    }
    const Look& look = parts.looks.at(firstLook);
    const bool glows = look.peakEmission() > 0;
    const bool round = object.shape && object.shape->form == Shape::Form::Sphere;
    // A glowing box or plane is exact as triangles too, and those can be aimed at.
    if (object.shape && (round || !glows)) {
        const Solid solid{round,
                          parts.placement.placed(object.shape->center),
                          object.shape->axes,
                          object.shape->halfSize * parts.placement.scale,
                          linearOf(mesh.materials.front().color),
                          firstLook,
                          glows ? static_cast<int>(parts.lights.size()) : -1};
        parts.solids.push_back(solid);
        if (glows) {
            parts.lights.push_back(
                {false, solid.center, solid.halfSize.x, look.opacity * (look.emission + look.glow * solid.albedo)});
        }
    } else if (!mesh.triangles.empty()) {
        parts.meshes.push_back(&mesh);
        parts.meshViews.push_back({static_cast<uint32_t>(parts.triangles), firstLook,
                                   m_colors.emplace_back(device, mesh).view(), device.read(mesh.normals).data(),
                                   device.read(mesh.cornerNormals).data(), device.read(mesh.cornerUvs).data(),
                                   device.read(mesh.faceMaterials).data()});
        parts.looksOfTriangles.insert(parts.looksOfTriangles.end(), parts.looks.begin() + firstLook, parts.looks.end());
        parts.triangles += mesh.triangles.size();
    }
}

void Scene::weighEmitters(Device& device, float brightest)
{
    const uint32_t count = m_tracer.surface.geometry.count;
    m_emitterWeights = {};
    if (brightest > 0) {
        const KernelTimer timer(device, "weigh emitters");
        m_emitterWeights = device.allocateZeroed<uint64_t>(count + 1);
        forEach(device, "weigh", count, WeighEmitters{m_tracer.surface, brightest, m_emitterWeights.writable().data()});
        device.exclusiveScan("sum weights", m_emitterWeights.writable());
    }
    m_tracer.lights.emitters = {device.read(m_emitterWeights).data(), count};
}

void Scene::update(Device& device, Composition composition, const Image* panorama, const RaytraceSettings& settings,
                   const Viewpoint& viewpoint)
{
    m_composition = std::move(composition);
    const Stage stage = stageFor(boundsOf(m_composition), settings, viewpoint, framedBounds(m_composition));
    Rig rig = rigFor(m_composition, stage, settings, panorama != nullptr);
    Parts parts{stage.placement, std::move(rig.lights)};
    m_colors.clear();
    for (const SceneObject& object : m_composition.objects) {
        add(device, object, parts);
    }
    const auto refracts = [](const Look& look) { return look.finish == Finish::Refractive; };
    if (parts.looks.size() > Media::mostLooks && std::ranges::any_of(parts.looks, refracts)) {
        throw Error(phrase("a scene with glass can have at most {} materials", Media::mostLooks));
    }
    parts.looks.push_back({.finish = Finish::Diffuse, .opacity = 1}); // the floor's

    const Mesh& joined = m_joined.update(device, parts.meshes, stage.placement);
    m_tree.update(device, joined);
    m_meshes = device.upload(parts.meshViews);
    m_solids = device.upload(parts.solids);
    m_looks = device.upload(parts.looks);
    m_lights = device.upload(parts.lights);
    if (m_facetAlbedos.empty()) {
        m_facetAlbedos = device.upload(FacetAlbedo::tabulated());
    }

    const bool catchesShadows = settings.floor == Floor::Shadows;
    const bool transparent = settings.hasBackground(NamedBackground::Transparent);
    const auto showsWhatIsBehind = [&](bool glassDoes) {
        return [=](const Look& look) { return look.isSeeThrough() || (glassDoes && refracts(look)); };
    };
    m_tracer = {.surface = {geometryOf(device, joined), device.read(m_meshes).data(),
                            static_cast<uint32_t>(m_meshes.size()), device.read(m_looks).data()},
                .solids = device.read(m_solids).data(),
                .solidCount = static_cast<int>(m_solids.size()),
                .lights = {device.read(m_lights).data(), static_cast<int>(m_lights.size()), rig.dome},
                .facetAlbedo = {device.read(m_facetAlbedos).data()},
                .stage = stage,
                .floorLook = static_cast<uint32_t>(m_looks.size() - 1),
                .seed = settings.seed,
                .sampleBits = static_cast<int>(std::bit_width(settings.samples - 1U)),
                .bounces = settings.bounces,
                .limits = limitsOf(settings),
                .showsSurroundings = settings.hasBackground(NamedBackground::Environment),
                .transparent = transparent,
                .backgroundLight = backgroundLightOf(settings),
                .hasSeeThroughTriangles =
                    std::ranges::any_of(parts.looksOfTriangles, showsWhatIsBehind(catchesShadows))};
    m_coverageIsNoisy =
        catchesShadows || settings.aperture > 0 || std::ranges::any_of(parts.looks, showsWhatIsBehind(transparent));
    if (panorama != nullptr) {
        m_tracer.lights.environment = m_environment.viewOf(device, *panorama, environmentAxesFor(stage, settings),
                                                           static_cast<float>(settings.brightness));
    } else {
        m_environment = {};
    }
    float brightest = 0;
    for (const Look& look : parts.looksOfTriangles) {
        brightest = std::max(brightest, look.peakEmission());
    }
    weighEmitters(device, brightest);
}

} // namespace warpbench::raytrace
