// How paths are scheduled. A CPU thread follows each to its end. The GPU advances a wave of them a bounce at a
// time, through queues of the rays that are left, which keeps its lanes busy and each launch short.

#include "device/atomic.h"
#include "device/launch.h"
#include "raytrace/film.h"
#include "raytrace/trace.h"

namespace warpbench::raytrace {
namespace {

// Some samples of some whole rows. Its paths are numbered by sample, then by pixel.
struct Wave {
    uint32_t firstPixel;
    uint32_t pixels;
    uint32_t firstSample;
    uint32_t samples;

    WB_HD uint32_t pixelOf(uint32_t path) const { return firstPixel + path % pixels; }
    WB_HD uint32_t sampleOf(uint32_t path) const { return firstSample + path / pixels; }
};

Vec4 lightOfPath(const PathTracer& tracer, const BvhView& bvh, uint32_t pixel, uint32_t sample)
{
    const Sampler sampler = tracer.samplerOf(pixel, sample);
    Bounce bounce{.nextRay = tracer.cameraRay(pixel, sampler)};
    Vec4 light(0);
    for (int depth = 0; bounce.nextRay.reach > 0; ++depth) {
        const Hit hit = trace<Search::Nearest>(bvh, bounce.nextRay);
        bounce = tracer.follow(bounce.nextRay, hit, bounce.next, sampler, depth);
        light += bounce.light;
        if (bounce.shadowRay.reach > 0 && !trace<Search::Any>(bvh, bounce.shadowRay).found()) {
            light += bounce.lightIfClear;
        }
    }
    return light;
}

void exposeOnCpu(const PathTracer& tracer, const BvhView& bvh, const Wave& wave, Vec4* sums)
{
    parallelFor(wave.pixels, 256, [&](size_t begin, size_t end) {
        simd::run([&] {
            for (auto pixel = static_cast<uint32_t>(begin); pixel < end; ++pixel) {
                for (uint32_t sample = wave.firstSample; sample < wave.firstSample + wave.samples; ++sample) {
                    sums[pixel] = (sample == 0 ? Vec4(0) : sums[pixel]) + lightOfPath(tracer, bvh, pixel, sample);
                }
            }
        });
    });
}

#ifdef __CUDACC__
// Keeps a launch to some tens of milliseconds on the slowest card, and the queues to 320 MB.
constexpr uint32_t mostPathsPerWave = 1U << 21;

struct alignas(16) Light {
    Vec4 value;
};

struct RayQueue {
    Ray* rays;
    uint32_t* count;

    __device__ uint32_t push(Ray ray, uint32_t path) const
    {
        const uint32_t place = atomic::add(*count, 1);
        ray.owner = path;
        rays[place] = ray;
        return place;
    }
};

// What the kernels of one wave share. States and lights are by path, the rest by place in a queue.
struct WaveMemory {
    PathState* states;
    Light* lights;
    Light* lightsIfClear;
    Hit* hits;
};

__device__ uint32_t threadNumber()
{
    return blockIdx.x * blockDim.x + threadIdx.x;
}

__global__ void startPaths(const __grid_constant__ PathTracer tracer, const Wave wave, Ray* rays)
{
    if (const uint32_t path = threadNumber(); path < wave.pixels * wave.samples) {
        Ray ray = tracer.cameraRay(wave.pixelOf(path), tracer.samplerOf(wave.pixelOf(path), wave.sampleOf(path)));
        ray.owner = path;
        rays[path] = ray;
    }
}

__global__ void __launch_bounds__(cuda::blockSize, 3)
    followPaths(const __grid_constant__ PathTracer tracer, const Wave wave, const WaveMemory memory, int depth,
                const RayBatch traced, const RayQueue next, const RayQueue shadows)
{
    const uint32_t place = threadNumber();
    if (place >= traced.size()) {
        return;
    }
    const Ray ray = loadRecord(traced.rays + place);
    const uint32_t path = ray.owner;
    const Bounce bounce = tracer.follow(ray, traced.hits[place], depth == 0 ? PathState{} : memory.states[path],
                                        tracer.samplerOf(wave.pixelOf(path), wave.sampleOf(path)), depth);
    if (depth == 0) {
        memory.lights[path] = {bounce.light};
    } else if (bounce.light != Vec4(0)) {
        memory.lights[path].value += bounce.light;
    }
    if (bounce.shadowRay.reach > 0) {
        memory.lightsIfClear[shadows.push(bounce.shadowRay, path)] = {bounce.lightIfClear};
    }
    if (bounce.nextRay.reach > 0) {
        next.push(bounce.nextRay, path);
        memory.states[path] = bounce.next;
    }
}

__global__ void addClearLight(const WaveMemory memory, const RayBatch shadows)
{
    if (const uint32_t place = threadNumber(); place < shadows.size() && !shadows.hits[place].found()) {
        memory.lights[shadows.rays[place].owner].value += memory.lightsIfClear[place].value;
    }
}

__global__ void addToFilm(const Wave wave, const Light* lights, Vec4* sums)
{
    if (const uint32_t offset = threadNumber(); offset < wave.pixels) {
        Vec4 sum = wave.firstSample == 0 ? Vec4(0) : sums[wave.firstPixel + offset];
        for (uint32_t sample = 0; sample < wave.samples; ++sample) {
            sum += lights[sample * wave.pixels + offset].value;
        }
        sums[wave.firstPixel + offset] = sum;
    }
}

void exposeWave(Device& device, const PathTracer& tracer, const BvhView& bvh, const Wave& wave, Vec4* sums)
{
    const uint32_t paths = wave.pixels * wave.samples;
    Array<Ray> rays = device.allocate<Ray>(3 * paths);
    Array<Hit> hits = device.allocate<Hit>(paths);
    Array<PathState> states = device.allocate<PathState>(paths);
    Array<Light> lights = device.allocate<Light>(2 * paths);
    Array<uint32_t> counts = device.allocateZeroed<uint32_t>(2 * (tracer.bounces + 1));
    const WaveMemory memory{states.writable().data(), lights.writable().data(), lights.writable().data() + paths,
                            hits.writable().data()};
    const auto queue = [&](int index) { return rays.writable().data() + index * paths; };
    const auto launch = [](auto kernel, uint32_t threads, const auto&... arguments) {
        cuda::launch(kernel, divideRoundingUp(threads, cuda::blockSize), cuda::blockSize, 0, arguments...);
    };

    launch(startPaths, paths, tracer, wave, queue(0));
    RayBatch batch{queue(0), memory.hits, paths, nullptr, tracer.stage.size.x};
    for (int depth = 0; depth <= tracer.bounces; ++depth) {
        const RayQueue next{queue((depth + 1) % 2), &counts.writable()[2 * depth]};
        const RayQueue shadows{queue(2), next.count + 1};
        traceRays(device, bvh, batch, Search::Nearest);
        launch(followPaths, paths, tracer, wave, memory, depth, batch, next, shadows);
        // The floor's shadows need no bounce.
        if (depth < tracer.bounces || depth == 0) {
            const RayBatch shadowBatch{shadows.rays, memory.hits, paths, shadows.count};
            traceRays(device, bvh, shadowBatch, Search::Any);
            launch(addClearLight, paths, memory, shadowBatch);
        }
        batch = {next.rays, memory.hits, paths, next.count};
    }
    launch(addToFilm, wave.pixels, wave, memory.lights, sums);
}

void exposeOnGpu(Device& device, const PathTracer& tracer, const BvhView& bvh, const Wave& whole, Vec4* sums)
{
    const uint32_t width = tracer.stage.size.x;
    const uint32_t pixelsPerWave = std::min(whole.pixels, mostPathsPerWave / width * width);
    const uint32_t samplesPerWave = mostPathsPerWave / pixelsPerWave;
    for (uint32_t done = 0; done < whole.samples; done += samplesPerWave) {
        for (uint32_t pixel = 0; pixel < whole.pixels; pixel += pixelsPerWave) {
            const Wave wave{pixel, std::min(pixelsPerWave, whole.pixels - pixel), whole.firstSample + done,
                            std::min(samplesPerWave, whole.samples - done)};
            exposeWave(device, tracer, bvh, wave, sums);
        }
    }
}
#endif

} // namespace

void expose(Device& device, const Scene& scene, uint32_t samples, Film& film)
{
    if (film.samples == 0) {
        film.size = scene.tracer().stage.size;
        film.sums = device.allocate<Vec4>(film.size.x * film.size.y);
    }
    const Wave whole{0, film.size.x * film.size.y, film.samples, samples};
    film.samples += samples;
    const KernelTimer timer(device, "trace paths");
#ifdef __CUDACC__
    if (device.isCuda()) {
        exposeOnGpu(device, scene.tracer(), scene.bvh(device), whole, film.sums.writable().data());
        return;
    }
#endif
    exposeOnCpu(scene.tracer(), scene.bvh(device), whole, film.sums.writable().data());
}

} // namespace warpbench::raytrace
