#include "raytrace/embree_tree.h"

#include "core/error.h"

#include <cstring>
#include <format>

namespace warpbench::raytrace {
namespace {

Bounds boundsOf(const Geometry& geometry, std::span<const uint32_t> triangles)
{
    Bounds bounds = Bounds::none();
    for (const uint32_t triangle : triangles) {
        bounds = bounds.with(Bounds::of(geometry.cornersOf(triangle)));
    }
    return bounds;
}

// Embree does not tell how good its tree is, so a small tree of our own, split at medians, stands in for it.
void splitAtMedians(const Geometry& geometry, std::span<uint32_t> triangles)
{
    if (triangles.size() > 1) {
        const Bounds bounds = boundsOf(geometry, triangles);
        const Vec3 size = bounds.high - bounds.low;
        const int axis = size.x == largestOf(size) ? 0 : (size.y > size.z ? 1 : 2);
        const size_t half = triangles.size() / 2;
        std::ranges::nth_element(triangles, triangles.begin() + static_cast<ptrdiff_t>(half), {},
                                 [&](uint32_t triangle) { return geometry.cornersOf(triangle).a[axis]; });
        splitAtMedians(geometry, triangles.first(half));
        splitAtMedians(geometry, triangles.subspan(half));
    }
}

float areaOfBoxes(const Geometry& geometry, std::span<const uint32_t> triangles)
{
    const size_t half = triangles.size() / 2;
    return half == 0 ? 0
                     : boundsOf(geometry, triangles).halfArea() + areaOfBoxes(geometry, triangles.first(half)) +
                           areaOfBoxes(geometry, triangles.subspan(half));
}

// How many of that tree's boxes a ray is expected to touch.
float spreadOf(const Geometry& geometry, std::span<const uint32_t> probes)
{
    return areaOfBoxes(geometry, probes) / std::max(boundsOf(geometry, probes).halfArea(), 1e-30F);
}

RTCRay toEmbree(const Ray& ray)
{
    const Vec3& from = ray.origin;
    const Vec3& step = ray.direction;
    return {from.x, from.y, from.z, 0, step.x, step.y, step.z, 0, ray.reach, ~0U, 0, 0};
}

static_assert(noTriangle == RTC_INVALID_GEOMETRY_ID);

} // namespace

EmbreeTree::EmbreeTree() : m_device(rtcNewDevice(nullptr), rtcReleaseDevice)
{
    if (!m_device) {
        throw Error(std::format("Embree cannot start: {}", rtcGetErrorString(rtcGetDeviceError(nullptr))));
    }
}

Bvh::Update EmbreeTree::update(Device& cpu, const Mesh& mesh)
{
    const bool sameTriangles = m_scene && mesh.triangles == m_triangles;
    if (sameTriangles && (mesh.triangles.empty() || mesh.positions == m_positions)) {
        return Bvh::Update::Unchanged;
    }
    const Geometry geometry = geometryOf(cpu, mesh);
    m_positions = mesh.positions;
    m_triangles = mesh.triangles;
    if (sameTriangles && m_refittable && spreadOf(geometry, m_probes) <= toleratedSlowdown * m_spreadWhenBuilt) {
        const KernelTimer timer(cpu, "fit BVH");
        commit();
        return Bvh::Update::Refitted;
    }
    // A tree that can be refitted is slower, so a mesh gets one only once it has moved.
    const KernelTimer timer(cpu, "build BVH");
    m_refittable = sameTriangles;
    build(geometry, m_refittable ? RTC_BUILD_QUALITY_REFIT : RTC_BUILD_QUALITY_MEDIUM);
    return Bvh::Update::Built;
}

void EmbreeTree::build(const Geometry& geometry, RTCBuildQuality quality)
{
    m_scene.reset(rtcNewScene(m_device.get()));
    rtcSetSceneFlags(m_scene.get(),
                     RTC_SCENE_FLAG_ROBUST | (m_refittable ? RTC_SCENE_FLAG_DYNAMIC : RTC_SCENE_FLAG_NONE));
    rtcSetSceneBuildQuality(m_scene.get(), m_refittable ? RTC_BUILD_QUALITY_LOW : quality);
    RTCGeometry shape = rtcNewGeometry(m_device.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcAttachGeometry(m_scene.get(), shape);
    rtcReleaseGeometry(shape);
    rtcSetGeometryBuildQuality(shape, quality);
    rtcSetSharedGeometryBuffer(shape, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, geometry.triangles, 0,
                               sizeof(Triangle), geometry.count);
    // Embree reads past the last vertex, so it needs a padded copy.
    rtcSetNewGeometryBuffer(shape, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(Vec3), m_positions.size());
    commit();

    constexpr size_t mostProbes = 2048;
    m_probes.resize(m_refittable ? std::min<size_t>(geometry.count, mostProbes) : 0);
    for (size_t probe = 0; probe < m_probes.size(); ++probe) {
        m_probes[probe] = static_cast<uint32_t>(probe * geometry.count / m_probes.size());
    }
    splitAtMedians(geometry, m_probes);
    m_spreadWhenBuilt = spreadOf(geometry, m_probes);
}

void EmbreeTree::commit()
{
    const auto check = [this] {
        if (const RTCError fault = rtcGetDeviceError(m_device.get()); fault != RTC_ERROR_NONE) {
            m_scene.reset();
            throw fault == RTC_ERROR_OUT_OF_MEMORY
                ? asError(std::bad_alloc())
                : Error(std::format("Embree failed: {}", rtcGetDeviceLastErrorMessage(m_device.get())));
        }
    };
    check();
    RTCGeometry shape = rtcGetGeometry(m_scene.get(), 0);
    std::ranges::copy(m_positions.host(),
                      static_cast<Vec3*>(rtcGetGeometryBufferData(shape, RTC_BUFFER_TYPE_VERTEX, 0)));
    rtcUpdateGeometryBuffer(shape, RTC_BUFFER_TYPE_VERTEX, 0);
    rtcCommitGeometry(shape);
    rtcCommitScene(m_scene.get());
    check();
}

void EmbreeTree::trace(const RayBatch& batch, Search search) const
{
    if (batch.rowLength != 0 && search == Search::Nearest) {
        traceInPackets(batch);
    } else {
        traceSingly(batch, search);
    }
}

void EmbreeTree::traceSingly(const RayBatch& batch, Search search) const
{
    const uint32_t count = batch.size();
    for (uint32_t index = 0; index < count; ++index) {
        RTCRayHit query;
        query.ray = toEmbree(batch.rays[index]);
        query.hit.geomID = query.hit.primID = noTriangle;
        if (search == Search::Nearest) {
            rtcIntersect1(m_scene.get(), &query);
            batch.hits[index] = {query.ray.tfar, query.hit.primID};
        } else {
            rtcOccluded1(m_scene.get(), &query.ray);
            batch.hits[index] = {batch.rays[index].reach, query.ray.tfar < 0 ? 0 : noTriangle};
        }
    }
}

// The rays of 4 × 4 pixels mostly visit the same nodes.
void EmbreeTree::traceInPackets(const RayBatch& batch) const
{
    constexpr uint32_t side = 4;
    RTCIntersectArguments arguments;
    rtcInitIntersectArguments(&arguments);
    arguments.flags = RTC_RAY_QUERY_FLAG_COHERENT;
    const uint32_t count = batch.size();
    for (uint32_t rows = 0; rows < count; rows += side * batch.rowLength) {
        for (uint32_t column = 0; column < batch.rowLength; column += side) {
            const auto indexOf = [&](uint32_t lane) {
                return rows + lane / side * batch.rowLength + column + lane % side;
            };
            alignas(64) int valid[side * side];
            RTCRayHit16 packet;
            RTCRay16& rays = packet.ray;
            for (uint32_t lane = 0; lane < side * side; ++lane) {
                valid[lane] = column + lane % side < batch.rowLength && indexOf(lane) < count ? -1 : 0;
                const Ray& ray = batch.rays[indexOf(valid[lane] != 0 ? lane : 0)];
                std::tie(rays.org_x[lane], rays.org_y[lane], rays.org_z[lane]) =
                    std::tie(ray.origin.x, ray.origin.y, ray.origin.z);
                std::tie(rays.dir_x[lane], rays.dir_y[lane], rays.dir_z[lane]) =
                    std::tie(ray.direction.x, ray.direction.y, ray.direction.z);
                rays.tnear[lane] = rays.time[lane] = 0;
                rays.tfar[lane] = ray.reach;
                rays.mask[lane] = ~0U;
                rays.flags[lane] = 0;
                packet.hit.geomID[lane] = packet.hit.primID[lane] = noTriangle;
            }
            rtcIntersect16(valid, m_scene.get(), &packet, &arguments);
            for (uint32_t lane = 0; lane < side * side; ++lane) {
                if (valid[lane] != 0) {
                    batch.hits[indexOf(lane)] = {rays.tfar[lane], packet.hit.primID[lane]};
                }
            }
        }
    }
}

} // namespace warpbench::raytrace
