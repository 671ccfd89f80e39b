#include "voxel/sample_volume.h"

#include "core/error.h"
#include "core/message.h"
#include "device/extent.h"
#include "device/reduce.h"
#include "voxel/memory_limit.h"
#include "voxel/sample_points.h"
#include "voxel/volume_view.h"

namespace warpbench {
namespace {

using namespace voxel;

constexpr double bytesPerSample = sizeof(Vec3) + sizeof(Rgba8) + sizeof(uint32_t);
// More points than this are refused even if few lie in the volume, since each must be tried.
constexpr uint64_t mostPoints = uint64_t{1} << 36;

// Counts each triangle's points. One that lies wholly beyond a side of the volume gets none.
struct PlanTriangles {
    Primitives primitives;
    const DVec3* precisePositions;
    double spacing;
    VolumeView volume;
    Divisions* divisions;
    uint64_t* counts; // with a spare one, and then the number of points passed over

    WB_HD void operator()(size_t index) const
    {
        const Triangle vertices = primitives.verticesOf(index);
        const bool isPoint = primitives.triangles == nullptr;
        const Divisions parts =
            isPoint ? Divisions(1, 0) : Divisions(partsOf(vertices.x, vertices.y), partsOf(vertices.x, vertices.z));
        const uint64_t count = isPoint ? 1 : glm::min(pointsFilling(parts), mostPoints + 1);
        const Corners corners = primitives.cornersOf(index);
        const Corners placed{volume.onLattice(corners.a), volume.onLattice(corners.b), volume.onLattice(corners.c)};
        const bool beyond = count <= mostPoints && placed.isFinite() &&
                            !(allAtMost(Vec3(-1), placed.high()) && allAtMost(placed.low(), volume.last + 1.0F));
        divisions[index] = parts;
        counts[index] = beyond ? 0 : count;
        if (beyond) {
            atomic::add(counts[primitives.count + 1], count);
        }
    }

    WB_HD uint32_t partsOf(uint32_t from, uint32_t to) const
    {
        const DVec3 edge = precisePositions != nullptr
                               ? precisePositions[to] - precisePositions[from]
                               : DVec3(primitives.positions[to]) - DVec3(primitives.positions[from]);
        constexpr double most = 0x1p31;
        const double parts = std::ceil(std::sqrt(glm::dot(edge, edge)) / spacing);
        return static_cast<uint32_t>(parts > 1 ? (parts < most ? parts : most) : 1);
    }
};

struct Destination {
    Vec3* positions;
    Rgba8* colors;
    uint32_t* triangles;
};

// The sequence in runs of equal length, each of which one thread walks.
struct Runs {
    PointSequence sequence;
    VolumeView volume;
    uint64_t points;
    uint32_t length;
    const uint64_t* starts; // where each run's samples go, and then the total; null where none is left out

    WB_HD size_t count() const { return divideRoundingUp(points, length); }
    WB_HD uint64_t startOf(size_t run) const
    {
        return starts != nullptr ? starts[run] : glm::min(uint64_t{run} * length, points);
    }

    template <class Visit>
    WB_HD void walk(size_t run, const Visit& visit) const
    {
        PointCursor cursor(sequence, run * length);
        for (auto left = static_cast<uint32_t>(glm::min(points - run * length, uint64_t{length}));; cursor.advance()) {
            visit(cursor.position(), cursor.triangle());
            if (--left == 0) {
                break;
            }
        }
    }

    // Writes the run's samples from `next` on.
    WB_HD void write(size_t run, const Destination& to, size_t next, Extent3<float>& extent) const
    {
        walk(run, [&](const Vec3& position, uint32_t triangle) {
            Rgba8 color{};
            if (volume.read(position, &color) || starts == nullptr) {
                to.positions[next] = position;
                to.colors[next] = color;
                to.triangles[next++] = triangle;
                extent.add(position);
            }
        });
    }
};

struct CountInside {
    Runs runs;
    uint64_t* counts;

    WB_HD void operator()(size_t run) const
    {
        uint32_t count = 0;
        if (run < runs.count()) {
            runs.walk(run,
                      [&](const Vec3& position, uint32_t) { count += runs.volume.read(position, nullptr) ? 1 : 0; });
        }
        counts[run] = count;
    }
};

struct WriteRuns {
    Runs runs;
    Destination to;
    Extent3<float>* extents;

    WB_HD void operator()(size_t run) const
    {
        Extent3<float> extent;
        runs.write(run, to, runs.startOf(run), extent);
        extents[run] = extent;
    }
};

struct MergeExtents {
    using Value = Extent3<float>;

    const Value* extents;
    DVec3 origin;
    Box* bounds;

    WB_HD void add(Value& extent, size_t /*series*/, size_t index) const { extent.merge(extents[index]); }
    WB_HD void merge(Value& extent, const Value& other, size_t /*series*/) const { extent.merge(other); }
    WB_HD void finish(const Value& extent, size_t /*series*/) const { *bounds = extent.box(origin); }
};

// Odd, so that neighbouring threads use different banks of shared memory.
constexpr uint32_t cudaRunLength = 9;
constexpr uint32_t cpuRunLength = 2048;

#ifdef __CUDACC__
constexpr unsigned runsPerBlock = 128;

template <class Element>
__device__ void copyAsBlock(Element* to, const Element* from, unsigned count)
{
    for (unsigned word = threadIdx.x; word < count * (sizeof(Element) / 4); word += runsPerBlock) {
        reinterpret_cast<uint32_t*>(to)[word] = reinterpret_cast<const uint32_t*>(from)[word];
    }
}

// WriteRuns through shared memory, so that a warp stores whole lines. It leaves one extent for each warp.
__global__ void __launch_bounds__(runsPerBlock) writeRunsKernel(const __grid_constant__ WriteRuns work)
{
    __shared__ Vec3 positions[runsPerBlock * cudaRunLength];
    __shared__ Rgba8 colors[runsPerBlock * cudaRunLength];
    __shared__ uint32_t triangles[runsPerBlock * cudaRunLength];
    const Runs& runs = work.runs;
    const size_t runCount = divideRoundingUp(runs.points, cudaRunLength);
    const size_t firstRun = size_t{blockIdx.x} * runsPerBlock;
    const size_t run = firstRun + threadIdx.x;
    const uint64_t start = runs.startOf(firstRun);
    Extent3<float> extent;
    if (run < runCount) {
        runs.write(run, {positions, colors, triangles}, runs.startOf(run) - start, extent);
    }
    for (int distance = 16; distance > 0; distance /= 2) {
        auto words = std::bit_cast<std::array<int, 6>>(extent);
        for (int& word : words) {
            word = __shfl_down_sync(~0U, word, distance);
        }
        extent.merge(std::bit_cast<Extent3<float>>(words));
    }
    if (threadIdx.x % 32 == 0) {
        work.extents[run / 32] = extent;
    }
    __syncthreads();
    const auto count = static_cast<unsigned>(runs.startOf(glm::min(firstRun + runsPerBlock, runCount)) - start);
    copyAsBlock(work.to.positions + start, positions, count);
    copyAsBlock(work.to.colors + start, colors, count);
    copyAsBlock(work.to.triangles + start, triangles, count);
}
#endif

// Returns extents that together hold the samples.
Array<Extent3<float>> writeSamples(Device& device, const Runs& runs, const Destination& to)
{
#ifdef __CUDACC__
    if (device.isCuda()) {
        const size_t blocks = divideRoundingUp(runs.count(), runsPerBlock);
        auto extents = device.allocate<Extent3<float>>(blocks * (runsPerBlock / 32));
        cuda::launch(writeRunsKernel, blocks, runsPerBlock, 0, WriteRuns{runs, to, extents.writable().data()});
        return extents;
    }
#endif
    auto extents = device.allocate<Extent3<float>>(runs.count());
    forEach(device, "write samples", runs.count(), WriteRuns{runs, to, extents.writable().data()}, 1);
    return extents;
}

Error tooFine(double spacing, uint64_t points, double allowed)
{
    if (points > mostPoints) {
        return Error(phrase("spacing: {:.3g} gives more than {} points, and there is room for {:.0f}", spacing,
                            mostPoints, allowed));
    }
    const double fitting = 1.1 * spacing * std::sqrt(static_cast<double>(points) / allowed);
    return Error(phrase("spacing: {:.3g} gives {} points, and there is room for {:.0f}; try {:.3g}", spacing, points,
                        allowed, fitting));
}

struct ColorVertices {
    const Vec3* positions;
    const Rgba8* own;
    VolumeView volume;
    Rgba8* colors;

    WB_HD void operator()(size_t vertex) const
    {
        Rgba8 color = own != nullptr ? own[vertex] : toRgba8(255.0F * plainSurfaceColor());
        volume.read(positions[vertex], &color);
        colors[vertex] = color;
    }
};

} // namespace

Samples sampleVolume(Device& device, const Mesh& mesh, const Volume& volume, const SampleVolumeSettings& settings)
{
    const VolumeReader reader(device, volume, mesh.origin, settings.interpolation == Interpolation::Linear);
    Samples samples;
    const Primitives primitives(device, mesh);
    if (primitives.count == 0) {
        return samples;
    }
    const DVec3 steps = glm::abs(volume.spacing);
    const double spacing = settings.spacing.value_or(std::min({steps.x, steps.y, steps.z}));
    Array<Divisions> divisions = device.allocate<Divisions>(primitives.count);
    Array<uint64_t> starts = device.allocate<uint64_t>(primitives.count + 2);
    {
        const KernelTimer timer(device, "count samples");
        device.fillBytes(std::as_writable_bytes(starts.writable().last(2)), 0);
        forEach(device, "plan triangles", primitives.count,
                PlanTriangles{primitives, device.read(mesh.precisePositions).data(), spacing, reader.view(),
                              divisions.writable().data(), starts.writable().data()});
        device.exclusiveScan("sum triangles", starts.writable().first(primitives.count + 1));
    }
    std::array<uint64_t, 2> totals{};
    starts.bytes().copyToHost(primitives.count * sizeof(uint64_t), std::as_writable_bytes(std::span(totals)));
    const auto [points, passedOver] = totals;
    const double limit = memoryLimit(device);
    Runs runs{{primitives, device.read(divisions).data(), device.read(starts).data()},
              reader.view(),
              points,
              device.isCuda() ? cudaRunLength : cpuRunLength,
              nullptr};
    if (const double room = std::min<double>(mostPoints, limit / (2.0 * sizeof(uint64_t)) * runs.length);
        static_cast<double>(points) > room) {
        throw tooFine(spacing, points, std::min(room, limit / bytesPerSample));
    }

    uint64_t count = points;
    Array<uint64_t> runStarts;
    const Box bounds = mesh.bounds();
    if (!reader.holdsAllOf({bounds.low - mesh.origin, bounds.high - mesh.origin})) {
        runStarts = device.allocate<uint64_t>(runs.count() + 1);
        forEach(device, "count samples", runStarts.size(), CountInside{runs, runStarts.writable().data()}, 1);
        device.exclusiveScan("count samples", runStarts.writable());
        runs.starts = device.read(runStarts).data();
        count = runStarts.at(runs.count());
    }
    if (static_cast<double>(count) * bytesPerSample > limit) {
        throw tooFine(spacing, count, limit / bytesPerSample);
    }
    samples.outside = passedOver + points - count;
    if (count == 0) {
        return samples;
    }

    Mesh& cloud = samples.points;
    cloud.origin = mesh.origin;
    cloud.positions = device.allocate<Vec3>(count);
    cloud.colors = device.allocate<Rgba8>(count);
    cloud.boundsCell = device.allocate<Box>(1);
    samples.triangles = device.allocate<uint32_t>(count);
    const KernelTimer timer(device, "sample volume");
    const Array<Extent3<float>> extents = writeSamples(
        device, runs,
        {cloud.positions.writable().data(), cloud.colors.writable().data(), samples.triangles.writable().data()});
    reduce(device, "bound samples", 1, extents.size(),
           MergeExtents{device.read(extents).data(), mesh.origin, cloud.boundsCell.writable().data()});
    return samples;
}

Mesh colorVertices(Device& device, const Mesh& mesh, const Volume& volume, Interpolation interpolation)
{
    const VolumeReader reader(device, volume, mesh.origin, interpolation == Interpolation::Linear);
    Mesh result = mesh;
    result.faceColors = {};
    result.colors = device.allocate<Rgba8>(mesh.positions.size());
    forEach(device, "sample volume", mesh.positions.size(),
            ColorVertices{device.read(mesh.positions).data(), device.read(mesh.colors).data(), reader.view(),
                          result.colors.writable().data()});
    return result;
}

} // namespace warpbench
