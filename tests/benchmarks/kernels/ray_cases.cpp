#include "benchmarks/harness.h"
#include "deform/twist.h"
#include "device/parallel.h"
#include "raytrace/bvh.h"
#include "raytrace/raytrace.h"
#include "raytrace/trace.h"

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

void traceAll(Device& device, const Bvh& bvh, Rays kind, Array<Hit>& hits)
{
    const uint32_t rowLength = kind == Rays::Camera ? raysPerRow : 0;
    traceRays(device, bvh.view(device),
              {device.read(raysOf(kind)).data(), hits.writable().data(), rayCount, nullptr, rowLength},
              Search::Nearest);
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

void checkTree(Device& device, const Bvh& bvh, const Subject& subject)
{
    Array<Hit> hits = device.allocate<Hit>(rayCount);
    traceAll(device, bvh, Rays::Camera, hits);
    checkHits(benchmarkMesh(subject.mesh), Rays::Camera, hits, subject.cameraShare);
}

double timeBuild(Device& device, const Subject& subject)
{
    const Mesh& mesh = benchmarkMesh(subject.mesh);
    geometryOf(device, mesh, {});
    Bvh bvh;
    const double milliseconds = medianMilliseconds(device, [&] {
        bvh = {};
        bvh.update(device, mesh);
    });
    checkTree(device, bvh, subject);
    return milliseconds;
}

// Back and forth between the mesh and a twisted copy.
double timeRefit(Device& device, const Subject& subject)
{
    const Mesh poses[] = {benchmarkMesh(subject.mesh), twist(device, benchmarkMesh(subject.mesh), {.angle = 30})};
    Bvh bvh;
    bvh.update(device, poses[1]);
    size_t turn = 0;
    const double milliseconds = medianMilliseconds(device, [&] {
        require(bvh.update(device, poses[turn++ % 2]) == Bvh::Update::Refitted, "the tree is refitted");
    });
    bvh.update(device, poses[0]);
    checkTree(device, bvh, subject);
    return milliseconds;
}

double timeRays(Device& device, const Subject& subject, Rays kind)
{
    const Mesh& mesh = benchmarkMesh(subject.mesh);
    Bvh bvh;
    bvh.update(device, mesh);
    device.read(raysOf(kind));
    Array<Hit> hits = device.allocate<Hit>(rayCount);
    const double milliseconds = medianMilliseconds(device, [&] { traceAll(device, bvh, kind, hits); });
    checkHits(mesh, kind, hits, kind == Rays::Camera ? subject.cameraShare : subject.randomShare);
    return milliseconds;
}

// The kernels of a slider's move: twist, refit, and one sample with four bounces at 1280 × 720.
double timeFirstPass(Device& device)
{
    const Mesh& mesh = benchmarkMesh(mediumKnot.mesh);
    const StepType step = raytraceStep();
    const Values values{{"bounces", std::vector{4.0}}, {"background", "transparent"}};
    const Viewpoint viewpoint;
    std::any memory;
    Image image;
    int moves = 0;
    const double milliseconds = medianMilliseconds(device, [&] {
        StepContext context{device, {share(twist(device, mesh, {.angle = 30.0 + moves++ % 30}))}, viewpoint, memory};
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
    addCase("rays/room/random", [](Device& device) { return timeRays(device, room, Rays::Random); });
    return addCase("raytrace/first-pass/knot-1M", timeFirstPass);
}

[[maybe_unused]] const bool added = addCases();

} // namespace
} // namespace warpbench::bench
