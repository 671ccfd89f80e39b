#include "benchmarks/harness.h"
#include "deform/deformer.h"
#include "device/parallel.h"
#include "raytrace/raytrace.h"
#include "raytrace/tree.h"

#include <embree4/rtcore.h>

#include <format>
#include <numbers>
#include <random>

namespace warpbench::bench {
namespace {

using namespace raytrace;

constexpr uint32_t raysPerRow = 4096;
constexpr uint32_t rayCount = raysPerRow * raysPerRow;

enum class Rays { Camera, Random };

Array<Ray> makeRays(Rays kind)
{
    Array<Ray> array(rayCount);
    const std::span<Ray> rays = array.writable();
    parallelFor(raysPerRow, 16, [&](size_t firstRow, size_t endRow) {
        for (size_t row = firstRow; row < endRow; ++row) {
            std::mt19937 engine(row);
            const auto signedUnit = [&engine] { return static_cast<float>(engine()) * 0x1p-31F - 1; };
            for (size_t column = 0; column < raysPerRow; ++column) {
                Ray& ray = rays[row * raysPerRow + column];
                if (kind == Rays::Camera) {
                    const Vec2 slope = 0.42F * ((Vec2(column, row) + 0.5F) * (2.0F / raysPerRow) - 1.0F);
                    ray = {{0, 0, 9}, endless, glm::normalize(Vec3(slope, -1)), 0};
                } else {
                    const Vec3 origin{3.5F * signedUnit(), 3.5F * signedUnit(), 1.5F * signedUnit()};
                    const float height = signedUnit();
                    const float angle = std::numbers::pi_v<float> * signedUnit();
                    const Vec2 level = std::sqrt(1 - height * height) * Vec2(std::cos(angle), std::sin(angle));
                    ray = {origin, endless, {level, height}, 0};
                }
            }
        }
    });
    return array;
}

const Array<Ray>& raysOf(Rays kind)
{
    static std::map<Rays, Array<Ray>> made;
    if (!made.contains(kind)) {
        made[kind] = makeRays(kind);
    }
    return made[kind];
}

// On the CPU each thread takes a part at a time, as it takes a tile of a picture.
void traceAll(Device& device, const Tree& tree, Rays kind, Array<Hit>& hits)
{
    const uint32_t rowLength = kind == Rays::Camera ? raysPerRow : 0;
    const uint32_t partSize = device.isCuda() ? rayCount : rayCount / 64;
    const Ray* rays = device.read(raysOf(kind)).data();
    Hit* found = hits.writable().data();
    parallelFor(rayCount / partSize, 1, [&](size_t begin, size_t end) {
        for (size_t first = begin * partSize; first < end * partSize; first += partSize) {
            tree.trace(device, {rays + first, found + first, partSize, nullptr, rowLength}, Search::Nearest);
        }
    });
}

// The share that hit is known, and each hit of a sample must lie on its triangle's plane.
void checkHits(const Mesh& mesh, Rays kind, const Array<Hit>& hitArray, double expectedShare)
{
    const std::span<const Hit> hits = hitArray.host();
    const double share = static_cast<double>(std::ranges::count_if(hits, &Hit::found)) / rayCount;
    require(std::abs(share - expectedShare) <= (expectedShare == 1 ? 0 : 0.001),
            std::format("{} of the rays hit; {:.4f} did", expectedShare, share));
    for (size_t index = 0; index < rayCount; index += 997) {
        if (hits[index].found()) {
            const Ray& ray = raysOf(kind).host()[index];
            const auto corner = [&](int which) {
                return DVec3(mesh.positions.host()[mesh.triangles.host()[hits[index].triangle][which]]);
            };
            const DVec3 normal = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
            const DVec3 point = ray.origin + hits[index].distance * ray.direction;
            require(std::abs(glm::dot(point - corner(0), normal)) < 1e-5, "each hit lies on its triangle");
        }
    }
}

struct Subject {
    std::string mesh;
    double cameraShare;
    double randomShare;
};

const Subject smallKnot{"knot-65k", 0.4423, 0.3899};
const Subject mediumKnot{"knot-1M", 0.4445, 0.3918};
const Subject largeKnot{"knot-16M", 0.4447, 0.3919};
const Subject room{"room", 1, 1};

void checkTree(Device& device, const Tree& tree, const Subject& subject)
{
    Array<Hit> hits = device.allocate<Hit>(rayCount);
    traceAll(device, tree, Rays::Camera, hits);
    checkHits(benchmarkMesh(subject.mesh), Rays::Camera, hits, subject.cameraShare);
}

double timeBuild(Device& device, const Subject& subject)
{
    const Mesh& mesh = benchmarkMesh(subject.mesh);
    geometryOf(device, mesh);
    Tree tree;
    const double milliseconds = medianMilliseconds(device, [&] {
        tree = {};
        tree.update(device, mesh);
    });
    checkTree(device, tree, subject);
    return milliseconds;
}

// Back and forth between the mesh and a twisted copy.
double timeRefit(Device& device, const Subject& subject)
{
    const Mesh poses[] = {benchmarkMesh(subject.mesh), twist(device, benchmarkMesh(subject.mesh), {.angle = 30})};
    Tree tree;
    tree.update(device, poses[0]);
    tree.update(device, poses[1]);
    size_t turn = 0;
    const double milliseconds = medianMilliseconds(device, [&] {
        require(tree.update(device, poses[turn++ % 2]) == Bvh::Update::Refitted, "the tree is refitted");
    });
    tree.update(device, poses[0]);
    checkTree(device, tree, subject);
    return milliseconds;
}

double timeRays(Device& device, const Subject& subject, Rays kind)
{
    const Mesh& mesh = benchmarkMesh(subject.mesh);
    Tree tree;
    tree.update(device, mesh);
    device.read(raysOf(kind));
    Array<Hit> hits = device.allocate<Hit>(rayCount);
    const double milliseconds = medianMilliseconds(device, [&] { traceAll(device, tree, kind, hits); });
    checkHits(mesh, kind, hits, kind == Rays::Camera ? subject.cameraShare : subject.randomShare);
    return milliseconds;
}

// The CPU's peer: Embree with its defaults, one ray at a time, on every thread.
double timeEmbree(const Subject& subject, Rays kind)
{
    const Mesh& mesh = benchmarkMesh(subject.mesh);
    const std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> embree(rtcNewDevice(nullptr), rtcReleaseDevice);
    const std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene(rtcNewScene(embree.get()), rtcReleaseScene);
    RTCGeometry shape = rtcNewGeometry(embree.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
    const auto give = [shape]<class T>(RTCBufferType type, RTCFormat format, const Array<T>& array) {
        std::ranges::copy(array.host(),
                          static_cast<T*>(rtcSetNewGeometryBuffer(shape, type, 0, format, sizeof(T), array.size())));
    };
    give(RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh.positions);
    give(RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh.triangles);
    rtcCommitGeometry(shape);
    rtcAttachGeometry(scene.get(), shape);
    rtcReleaseGeometry(shape);
    rtcCommitScene(scene.get());

    const std::span<const Ray> rays = raysOf(kind).host();
    Array<Hit> hitArray(rayCount);
    const std::span<Hit> hits = hitArray.writable();
    const double milliseconds = medianMilliseconds(*openDevice(DeviceChoice::Cpu), [&] {
        parallelFor(rayCount, raysPerRow, [&](size_t begin, size_t end) {
            for (size_t index = begin; index < end; ++index) {
                const auto& [from, reach, step, owner] = rays[index];
                RTCRayHit query{{from.x, from.y, from.z, 0, step.x, step.y, step.z, 0, reach, ~0U},
                                {.primID = noTriangle, .geomID = noTriangle}};
                rtcIntersect1(scene.get(), &query);
                hits[index] = {query.ray.tfar, query.hit.primID};
            }
        });
    });
    checkHits(mesh, kind, hitArray, kind == Rays::Camera ? subject.cameraShare : subject.randomShare);
    return milliseconds;
}

// The kernels of a slider's move: twist, refit, and one sample with four bounces at 1280 × 720.
double timeFirstPass(Device& device)
{
    const Mesh& mesh = benchmarkMesh(mediumKnot.mesh);
    const StepType step = raytraceStep();
    const Values values{{"bounces", std::vector{4.0}}, {"background", "transparent"}};
    const Viewpoint viewpoint{.size = glm::ivec2(1280, 720)};
    std::any memory;
    Image image;
    int moves = 0;
    const double milliseconds = medianMilliseconds(device, [&] {
        StepContext context{
            device, {share(twist(device, mesh, {.angle = 30.0 + moves++ % 30})), nullptr}, viewpoint, memory};
        image = std::get<Image>(step.run(context, values).data);
    });
    const auto lit =
        std::ranges::count_if(image.pixels.host(), [](Rgba8 pixel) { return pixel.a == 255 && pixel.r > 0; });
    require(lit > 1280 * 720 / 10 && lit < 1280 * 720 / 2, "the lit knot fills a part of the picture");
    return milliseconds;
}

bool addCases()
{
    for (const Subject& subject : {mediumKnot, largeKnot}) {
        addCase("bvh/build/" + subject.mesh, [subject](Device& device) { return timeBuild(device, subject); });
        addCase("bvh/refit/" + subject.mesh, [subject](Device& device) { return timeRefit(device, subject); });
    }
    for (const Subject& subject : {smallKnot, mediumKnot, largeKnot}) {
        addCase("rays/" + subject.mesh + "/camera",
                [subject](Device& device) { return timeRays(device, subject, Rays::Camera); });
        addCase("rays/" + subject.mesh + "/random",
                [subject](Device& device) { return timeRays(device, subject, Rays::Random); });
    }
    for (const auto& [name, kind] : {std::pair{"camera", Rays::Camera}, {"random", Rays::Random}}) {
        addCase(std::format("cpu-rays/{}/warpbench", name),
                [kind](Device&) { return timeRays(*openDevice(DeviceChoice::Cpu), mediumKnot, kind); });
        addCase(std::format("cpu-rays/{}/embree", name), [kind](Device&) { return timeEmbree(mediumKnot, kind); });
    }
    addCase("rays/room/random", [](Device& device) { return timeRays(device, room, Rays::Random); });
    return addCase("raytrace/first-pass/knot-1M", timeFirstPass);
}

[[maybe_unused]] const bool added = addCases();

} // namespace
} // namespace warpbench::bench
