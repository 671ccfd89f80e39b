#include "raytrace/scene.h"

#include "core/error.h"
#include "device/launch.h"

namespace warpbench::raytrace {
namespace {

// As integers, whose sums do not depend on their order. No triangle's area reaches 1, so they cannot overflow.
struct WeighEmitters {
    SurfaceView surface;
    float brightest;
    uint64_t* weights;

    WB_HD void operator()(size_t triangle) const
    {
        const float area = 0.5F * glm::length(areaVectorOf(surface.geometry.cornersOf(triangle)));
        const float share = glm::min(area, 1.0F) * (surface.emissionOf(triangle).peak() / brightest);
        weights[triangle] = static_cast<uint64_t>(std::ceil(share * 0x1p33F));
    }
};

Error unknownMaterial(const Mesh& mesh, const std::string& name)
{
    std::string names;
    for (const Material& material : mesh.materials) {
        names += material.name.empty() ? "" : (names.empty() ? "" : ", ") + material.name;
    }
    return Error("glow-material: the mesh has no material '" + name + "'; it has " + (names.empty() ? "none" : names),
                 Error::Kind::Usage);
}

std::vector<Emission> emissionsOf(const Mesh& mesh, const RaytraceSettings& settings)
{
    const std::string& wanted = settings.glowMaterial;
    bool found = wanted.empty();
    std::vector<Emission> emissions;
    for (const Material& material : mesh.materials) {
        const bool glows = wanted.empty() || material.name == wanted;
        found = found || glows;
        emissions.push_back({glm::max(material.emission, 0.0F), glows ? static_cast<float>(settings.glow) : 0});
    }
    if (!found) {
        throw unknownMaterial(mesh, wanted);
    }
    if (emissions.empty()) {
        emissions.push_back({Vec3(0), static_cast<float>(settings.glow)});
    }
    return emissions;
}

} // namespace

void Scene::update(Device& device, const Mesh& mesh, const RaytraceSettings& settings, const Viewpoint& viewpoint)
{
    const Stage stage = stageFor(mesh, settings, viewpoint);
    const std::vector<Emission> emissions = emissionsOf(mesh, settings);
    m_mesh = mesh;
    m_bvh.update(device, mesh, stage.placement);
    m_emissions = device.upload(emissions);
    const SurfaceView surface{geometryOf(device, mesh, stage.placement),
                              m_colors.emplace(device, mesh).view(),
                              device.read(mesh.normals).data(),
                              device.read(mesh.cornerNormals).data(),
                              mesh.materials.empty() ? nullptr : device.read(mesh.faceMaterials).data(),
                              device.read(m_emissions).data(),
                              settings.glowSide == GlowSide::Both};

    float brightest = 0;
    for (const Emission& emission : emissions) {
        brightest = std::max(brightest, emission.peak());
    }
    const uint32_t count = surface.geometry.count;
    m_emitterWeights = {};
    if (brightest > 0 && count > 0) {
        const KernelTimer timer(device, "weigh emitters");
        m_emitterWeights = device.allocateZeroed<uint64_t>(count + 1);
        forEach(device, "weigh", count, WeighEmitters{surface, brightest, m_emitterWeights.writable().data()});
        device.exclusiveScan("sum weights", m_emitterWeights.writable());
    }
    m_tracer = {surface,          {device.read(m_emitterWeights).data(), count},          stage, settings.seed,
                settings.bounces, static_cast<int>(std::bit_width(settings.samples - 1U))};
}

} // namespace warpbench::raytrace
