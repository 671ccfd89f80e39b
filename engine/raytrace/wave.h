#pragma once

#include "device/atomic.h"
#include "raytrace/path.h"
#include "raytrace/trace.h"

// A wave of paths advances a bounce at a time, through queues of the rays that are left. These are its stages, each
// called once for every path, pixel or queued ray.
namespace warpbench::raytrace {

struct alignas(16) AlignedVec4 {
    Vec4 value;
};

struct alignas(16) AlignedGuide : Guide {};

// Some samples of a rectangle of pixels. Its paths are numbered by sample, then by row and column.
struct Wave {
    glm::uvec2 corner;
    glm::uvec2 size;
    uint32_t firstSample;
    uint32_t samples;

    // By path.
    PathState* states;
    AlignedVec4* lights;
    AlignedVec4* lightsIfClear;
    AlignedGuide* guides;

    WB_HD uint32_t pixels() const { return size.x * size.y; }
    WB_HD uint32_t paths() const { return pixels() * samples; }
    WB_HD glm::uvec2 pixelOf(uint32_t path) const { return corner + glm::uvec2(path % size.x, path / size.x % size.y); }
    WB_HD Sampler samplerOf(const PathTracer& tracer, uint32_t path) const
    {
        return tracer.samplerOf(pixelOf(path), firstSample + path / pixels());
    }
};

struct RayQueue {
    Ray* rays;
    uint32_t* count;

    WB_HD void push(Ray ray, uint32_t owner) const
    {
        ray.owner = owner;
#ifdef __CUDA_ARCH__
        rays[atomic::add(*count, 1)] = ray;
#else
        rays[(*count)++] = ray; // a wave on the CPU has one thread
#endif
    }
};

// A shadow ray's owner is its path, with this bit set where it left a floor that shows only shadows.
constexpr uint32_t onFloorBit = 1U << 31;

WB_HD inline void queueShadow(const Shadow& shadow, uint32_t path, const Wave& wave, const RayQueue& queue)
{
    if (shadow.ray.reach > 0) {
        queue.push(shadow.ray, path | (shadow.onFloor ? onFloorBit : 0));
        wave.lightsIfClear[path] = {shadow.lightIfClear};
    }
}

struct StartPaths {
    Ray* rays;

    WB_HD void operator()(const PathTracer& tracer, const Wave& wave, uint32_t path) const
    {
        Ray ray = tracer.cameraRay(wave.pixelOf(path), wave.samplerOf(tracer, path));
        ray.owner = path;
        rays[path] = ray;
    }
};

struct FollowPaths {
    RayBatch traced;
    int depth;
    RayQueue next;
    RayQueue shadows;

    WB_HD void operator()(const PathTracer& tracer, const Wave& wave, uint32_t place) const
    {
        const Ray ray = loadRecord(traced.rays + place);
        const uint32_t path = ray.owner;
        const Bounce bounce = tracer.follow(ray, traced.hits[place], depth == 0 ? PathState{} : wave.states[path],
                                            wave.samplerOf(tracer, path), depth);
        if (depth == 0) {
            wave.lights[path] = {bounce.light};
        } else if (bounce.light != Vec4(0)) {
            wave.lights[path].value += bounce.light;
        }
        if (depth == 0 || (bounce.guide.albedo.w > 0 && wave.guides[path].albedo.w == 0)) {
            wave.guides[path] = {bounce.guide};
        }
        queueShadow(bounce.shadow, path, wave, shadows);
        if (bounce.nextRay.reach > 0) {
            next.push(bounce.nextRay, path);
            wave.states[path] = bounce.next;
        }
    }
};

// Adds the light of the shadow rays that met nothing. With `GoesOn`, those that met something see-through are
// queued again.
template <bool GoesOn>
struct GatherLight {
    RayBatch traced;
    RayQueue onward;

    WB_HD void operator()([[maybe_unused]] const PathTracer& tracer, const Wave& wave, uint32_t place) const
    {
        const Hit hit = traced.hits[place];
        const uint32_t owner = traced.rays[place].owner;
        const uint32_t path = owner & ~onFloorBit;
        if (!hit.found()) {
            wave.lights[path].value += wave.lightsIfClear[path].value;
        } else if constexpr (GoesOn) {
            const Shadow shadow{traced.rays[place], wave.lightsIfClear[path].value, owner != path};
            queueShadow(tracer.beyond(shadow, hit), path, wave, onward);
        }
    }
};

struct AddToFilm {
    Vec4* light;
    Vec4* albedo;
    Vec4* normalAndDepth;

    WB_HD void operator()(const PathTracer& tracer, const Wave& wave, uint32_t offset) const
    {
        const size_t pixel = size_t{wave.pixelOf(offset).y} * tracer.stage.size.x + wave.pixelOf(offset).x;
        const bool blank = wave.firstSample == 0;
        Vec4 sum = blank ? Vec4(0) : light[pixel];
        Guide guide = blank ? Guide{} : Guide{albedo[pixel], normalAndDepth[pixel]};
        for (uint32_t path = offset; path < wave.paths(); path += wave.pixels()) {
            sum += wave.lights[path].value;
            guide.albedo += wave.guides[path].albedo;
            guide.normalAndDepth += wave.guides[path].normalAndDepth;
        }
        light[pixel] = sum;
        albedo[pixel] = guide.albedo;
        normalAndDepth[pixel] = guide.normalAndDepth;
    }
};

} // namespace warpbench::raytrace
