#include "raytrace/embree_tree.h"

#include "core/error.h"
#include "core/message.h"
#include "device/parallel.h"

#include <numeric>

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

// Rays that start near each other and go the same way visit the same nodes, so they are put in order of their
// origin's cell and their direction's octant.
std::vector<uint32_t> coherentOrderOf(std::span<const Ray> rays)
{
    Bounds origins = Bounds::none();
    for (const Ray& ray : rays) {
        origins = origins.with({ray.origin, ray.origin});
    }
    const int bitsPerAxis = std::clamp((static_cast<int>(std::bit_width(rays.size())) - 5) / 3, 0, 5);
    const Vec3 scale = (std::ldexp(1.0F, bitsPerAxis) - 0.5F) / glm::max(origins.high - origins.low, 1e-20F);
    const auto spread = [](uint32_t bits) { return (((bits * 0x101) & 0x100F) * 0x11 & 0x10C3) * 5 & 0x1249; };
    std::vector<uint32_t> keys(rays.size());
    std::vector<uint32_t> starts((size_t{8} << 3 * bitsPerAxis) + 1);
    for (size_t index = 0; index < rays.size(); ++index) {
        const glm::uvec3 cell = (rays[index].origin - origins.low) * scale;
        const glm::uvec3 backward = glm::lessThan(rays[index].direction, Vec3(0));
        const uint32_t place = spread(cell.x) << 2 | spread(cell.y) << 1 | spread(cell.z);
        keys[index] = (place << 3 | backward.x << 2 | backward.y << 1 | backward.z) & (starts.size() - 2);
        ++starts[keys[index] + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<uint32_t> order(rays.size());
    for (uint32_t index = 0; index < rays.size(); ++index) {
        order[starts[keys[index]]++] = index;
    }
    return order;
}

constexpr uint32_t packetSide = 4;
constexpr uint32_t packetSize = packetSide * packetSide;

static_assert(noTriangle == RTC_INVALID_GEOMETRY_ID);

} // namespace

EmbreeTree::EmbreeTree() : m_device(rtcNewDevice(nullptr), rtcReleaseDevice)
{
    if (!m_device) {
        throw Error(phrase("Embree cannot start: {}", rtcGetDeviceLastErrorMessage(nullptr)));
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
                : Error(phrase("Embree failed: {}", rtcGetDeviceLastErrorMessage(m_device.get())));
        }
    };
    check();
    RTCGeometry shape = rtcGetGeometry(m_scene.get(), 0);
    std::ranges::copy(m_positions.host(),
                      static_cast<Vec3*>(rtcGetGeometryBufferData(shape, RTC_BUFFER_TYPE_VERTEX, 0)));
    rtcUpdateGeometryBuffer(shape, RTC_BUFFER_TYPE_VERTEX, 0);
    rtcCommitGeometry(shape);
    // Embree builds with subnormal numbers flushed to zero, and oneTBB keeps the mode of a thread's first parallel
    // loop for all its later ones. So Embree's must not be the first.
    parallelFor(1, 1, [](size_t /*begin*/, size_t /*end*/) {});
    rtcCommitScene(m_scene.get());
    check();
}

void EmbreeTree::trace(const RayBatch& batch, Search search) const
{
    const uint32_t count = batch.size();
    if (batch.rowLength == 0) {
        const std::vector<uint32_t> order = coherentOrderOf({batch.rays, count});
        for (uint32_t first = 0; first < count; first += packetSize) {
            for (uint32_t ahead = first + packetSize; ahead < std::min(first + 2 * packetSize, count); ++ahead) {
                __builtin_prefetch(batch.rays + order[ahead]);
            }
            tracePacket(batch, std::span(order).subspan(first, std::min(packetSize, count - first)), search);
        }
        return;
    }
    for (uint32_t rows = 0; rows < count; rows += packetSide * batch.rowLength) {
        for (uint32_t column = 0; column < batch.rowLength; column += packetSide) {
            uint32_t indices[packetSize];
            size_t lanes = 0;
            for (uint32_t pixel = 0; pixel < packetSize; ++pixel) {
                indices[lanes] = rows + pixel / packetSide * batch.rowLength + column + pixel % packetSide;
                lanes += column + pixel % packetSide < batch.rowLength && indices[lanes] < count ? 1 : 0;
            }
            tracePacket(batch, {indices, lanes}, search);
        }
    }
}

void EmbreeTree::tracePacket(const RayBatch& batch, std::span<const uint32_t> indices, Search search) const
{
    alignas(64) int valid[packetSize] = {};
    RTCRayHit16 packet;
    RTCRay16& rays = packet.ray;
    rays = {};
    for (size_t lane = 0; lane < indices.size(); ++lane) {
        const Ray& ray = batch.rays[indices[lane]];
        rays.org_x[lane] = ray.origin.x;
        rays.org_y[lane] = ray.origin.y;
        rays.org_z[lane] = ray.origin.z;
        rays.dir_x[lane] = ray.direction.x;
        rays.dir_y[lane] = ray.direction.y;
        rays.dir_z[lane] = ray.direction.z;
        rays.tfar[lane] = ray.reach;
        valid[lane] = -1;
    }
    std::ranges::fill(rays.mask, ~0U);
    std::ranges::fill(packet.hit.geomID, noTriangle);
    std::ranges::fill(packet.hit.instID[0], noTriangle);
    std::ranges::fill(packet.hit.primID, noTriangle);
    if (search == Search::Any) {
        rtcOccluded16(valid, m_scene.get(), &rays);
    } else {
        RTCIntersectArguments arguments;
        rtcInitIntersectArguments(&arguments);
        arguments.flags = batch.rowLength != 0 ? RTC_RAY_QUERY_FLAG_COHERENT : RTC_RAY_QUERY_FLAG_INCOHERENT;
        rtcIntersect16(valid, m_scene.get(), &packet, &arguments);
    }
    // A blocked ray is told by its reach alone.
    for (size_t lane = 0; lane < indices.size(); ++lane) {
        batch.hits[indices[lane]] = {rays.tfar[lane], rays.tfar[lane] < 0 ? 0 : packet.hit.primID[lane]};
    }
}

} // namespace warpbench::raytrace
