// How waves of paths are scheduled. The GPU takes a million paths at a time, which keeps its lanes busy and each
// launch short. Each CPU thread takes a small tile, whose queues stay in its cache.

#include "device/launch.h"
#include "raytrace/film.h"
#include "raytrace/wave.h"

namespace warpbench::raytrace {
namespace {

// A shadow ray that would pass more see-through triangles is stopped.
constexpr int mostShadowLayers = 8;

class WaveMemory {
public:
    WaveMemory(Device& device, uint32_t paths, int bounces)
        : m_paths(paths),
          m_rays(allocate<Ray>(device, size_t{4} * paths)),
          m_hits(allocate<Hit>(device, paths)),
          m_states(allocate<PathState>(device, paths)),
          m_lights(allocate<AlignedVec4>(device, size_t{2} * paths)),
          m_guides(allocate<AlignedGuide>(device, paths)),
          m_counts(allocate<uint32_t>(device, size_t{mostShadowLayers + 2} * (bounces + 1)))
    {
    }

    void prepare(Device& device, Wave& wave)
    {
        wave.states = m_states.writable().data();
        wave.lights = m_lights.writable().data();
        wave.lightsIfClear = wave.lights + m_paths;
        wave.guides = m_guides.writable().data();
        m_queuesMade = 0;
        if (device.isCuda()) {
            device.fillBytes(std::as_writable_bytes(m_counts.writable()), 0);
        } else {
            std::ranges::fill(m_counts.writable(), 0);
        }
    }

    Ray* rays(int buffer) { return m_rays.writable().data() + static_cast<size_t>(buffer) * m_paths; }
    Hit* hits() { return m_hits.writable().data(); }
    RayQueue emptyQueue(int buffer) { return {rays(buffer), &m_counts.writable()[m_queuesMade++]}; }
    // On the GPU, this waits for the work so far.
    uint32_t lengthOf(const RayQueue& queue) { return m_counts.at(queue.count - m_counts.writable().data()); }

private:
    // A Device is for one thread at a time, and on the CPU each makes its own.
    template <class T>
    static Array<T> allocate(Device& device, size_t count)
    {
        return device.isCuda() ? device.allocate<T>(count) : Array<T>(count);
    }

    uint32_t m_paths;
    Array<Ray> m_rays;
    Array<Hit> m_hits;
    Array<PathState> m_states;
    Array<AlignedVec4> m_lights;
    Array<AlignedGuide> m_guides;
    Array<uint32_t> m_counts;
    size_t m_queuesMade = 0;
};

#ifdef __CUDACC__
constexpr unsigned threadsPerBlock = 128;

template <class Stage>
__global__ void __launch_bounds__(threadsPerBlock, 4)
    runStage(const __grid_constant__ PathTracer tracer, const __grid_constant__ Wave wave, const RayBatch extent,
             const __grid_constant__ Stage stage)
{
    if (const uint32_t index = blockIdx.x * threadsPerBlock + threadIdx.x; index < extent.size()) {
        stage(tracer, wave, index);
    }
}
#endif

class WaveRun {
public:
    WaveRun(Device& device, const Scene& scene, WaveMemory& memory, const Wave& wave)
        : m_device(device), m_scene(scene), m_memory(memory), m_wave(wave), m_mostRays(wave.paths())
    {
        memory.prepare(device, m_wave);
    }

    void addTo(const AddToFilm& film)
    {
        RayBatch batch{m_memory.rays(0), m_memory.hits(), m_mostRays, nullptr, m_wave.size.x};
        run(batch, StartPaths{m_memory.rays(0)});
        for (int depth = 0; m_mostRays > 0; ++depth) {
            const RayQueue next = m_memory.emptyQueue((depth + 1) % 2);
            const RayQueue shadows = m_memory.emptyQueue(2);
            m_scene.tree().trace(m_device, batch, Search::Nearest);
            run(batch, FollowPaths{batch, depth, next, shadows});
            gatherLight(shadows);
            if (depth == m_scene.tracer().bounces) {
                break;
            }
            // Asking the GPU costs about as much as two bounces of nothing.
            if (!m_device.isCuda() || depth % 3 == 2) {
                m_mostRays = m_memory.lengthOf(next);
            }
            batch = batchOf(next);
        }
        run({.capacity = m_wave.pixels()}, film);
    }

private:
    RayBatch batchOf(const RayQueue& queue) { return {queue.rays, m_memory.hits(), m_mostRays, queue.count}; }

    void gatherLight(RayQueue shadows)
    {
        const int layers = m_scene.tracer().hasSeeThroughTriangles ? mostShadowLayers : 0;
        for (int layer = 0; layer < layers; ++layer) {
            const RayQueue onward = m_memory.emptyQueue(3 - layer % 2);
            m_scene.tree().trace(m_device, batchOf(shadows), Search::Nearest);
            run(batchOf(shadows), GatherLight<true>{batchOf(shadows), onward});
            shadows = onward;
            if (layer % 2 == 0 && m_memory.lengthOf(shadows) == 0) {
                return;
            }
        }
        m_scene.tree().trace(m_device, batchOf(shadows), Search::Any);
        run(batchOf(shadows), GatherLight<false>{batchOf(shadows), {}});
    }

    // Once for each of the batch's rays.
    template <class Stage>
    void run(const RayBatch& extent, const Stage& stage)
    {
        const PathTracer& tracer = m_scene.tracer();
#ifdef __CUDACC__
        if (m_device.isCuda()) {
            cuda::launch(runStage<Stage>, divideRoundingUp(extent.capacity, threadsPerBlock), threadsPerBlock, 0,
                         tracer, m_wave, extent, stage);
            return;
        }
#endif
        simd::run([&, count = extent.size()] {
            for (uint32_t index = 0; index < count; ++index) {
                stage(tracer, m_wave, index);
            }
        });
    }

    Device& m_device;
    const Scene& m_scene;
    WaveMemory& m_memory;
    Wave m_wave;
    uint32_t m_mostRays; // that any queue can still hold
};

// The largest wave, and the rows between two reports of progress.
struct Tiling {
    glm::uvec2 tile;
    uint32_t samples;
    uint32_t bandRows;
};

Tiling tilingFor(const Device& device, const glm::uvec2& size, uint32_t samples)
{
    if (device.isCuda()) {
        // Keeps a launch to some tens of milliseconds on the slowest card, and the queues to 280 MB.
        constexpr uint32_t mostPaths = 1U << 20;
        const uint32_t rows = std::clamp(mostPaths / size.x / std::min(samples, 8U), 1U, size.y);
        return {{size.x, rows}, std::min(samples, mostPaths / (size.x * rows)), rows};
    }
    constexpr uint32_t side = 16;
    const size_t tileRows = divideRoundingUp(size_t{65536} * device.processors(), size_t{size.x} * side * samples);
    return {{side, side}, std::min(samples, 4U), side * static_cast<uint32_t>(tileRows)};
}

void exposeBand(Device& device, const Scene& scene, const Tiling& tiling, const Wave& band, const AddToFilm& film)
{
    const auto across = static_cast<uint32_t>(divideRoundingUp(band.size.x, tiling.tile.x));
    const auto exposeTiles = [&](size_t begin, size_t end) {
        WaveMemory memory(device, tiling.tile.x * tiling.tile.y * tiling.samples, scene.tracer().bounces);
        for (size_t tile = begin; tile < end; ++tile) {
            const glm::uvec2 offset = glm::uvec2(tile % across, tile / across) * tiling.tile;
            for (uint32_t done = 0; done < band.samples; done += tiling.samples) {
                const Wave wave{band.corner + offset, glm::min(tiling.tile, band.size - offset),
                                band.firstSample + done, std::min(tiling.samples, band.samples - done)};
                WaveRun(device, scene, memory, wave).addTo(film);
            }
        }
    };
    if (device.isCuda()) {
        exposeTiles(0, 1);
    } else {
        parallelFor(across * divideRoundingUp(band.size.y, tiling.tile.y), 1, exposeTiles);
    }
}

} // namespace

void expose(Device& device, const Scene& scene, uint32_t samples, Film& film, const Progress& progress)
{
    // Bands of more samples would leave too long between chances to stop.
    constexpr uint32_t mostSamplesPerPass = 64;
    const KernelTimer timer(device, "trace paths");
    const AddToFilm sums{film.light.writable().data(), film.albedo.writable().data(),
                         film.normalAndDepth.writable().data()};
    const uint32_t first = film.samples;
    const uint32_t wanted = film.passRows > 0 ? film.passSamples : samples;
    while (film.samples < first + wanted) {
        film.passSamples = std::min(first + wanted - film.samples, mostSamplesPerPass);
        const Tiling tiling = tilingFor(device, film.size, film.passSamples);
        while (film.passRows < film.size.y) {
            const double done = film.samples - first + 1.0 * film.passSamples * film.passRows / film.size.y;
            // Waiting for the last band keeps the GPU's queue short, so the report is true and a stop is prompt.
            if (done > 0) {
                film.light.at(0);
                progress.report(done / wanted);
            }
            const uint32_t rows = std::min(tiling.bandRows, film.size.y - film.passRows);
            exposeBand(device, scene, tiling, {{0, film.passRows}, {film.size.x, rows}, film.samples, film.passSamples},
                       sums);
            film.passRows += rows;
        }
        film.passRows = 0;
        film.samples += film.passSamples;
    }
}

} // namespace warpbench::raytrace
