#include "voxel/sample_volume.h"

#include "benchmarks/harness.h"

#include <format>

namespace warpbench::bench {
namespace {

constexpr int side = 128;

// 4 × 4 × 3 bricks that the knot just fills. A sample's colour is its index, modulo 256.
Volume bricksAbout(const Box& bounds)
{
    const IVec3 counts(4, 4, 3);
    Volume volume{.components = 3, .spacing = bounds.size() / DVec3(side * counts - 1), .valueRange = {0, 255}};
    for (int index = 0; index < counts.x * counts.y * counts.z; ++index) {
        const IVec3 first = side * IVec3(index % counts.x, index / counts.x % counts.y, index / counts.x / counts.y);
        std::vector<glm::u8vec3> values(size_t{side} * side * side);
        for (int sample = 0; sample < side * side * side; ++sample) {
            values[sample] = first + IVec3(sample % side, sample / side % side, sample / side / side);
        }
        volume.bricks.push_back(
            {IVec3(side), bounds.low + DVec3(first) * volume.spacing, Array(std::move(values)).bytes()});
    }
    return volume;
}

double sampleBricks(Device& device)
{
    const std::string name = "knot-1M";
    const Mesh& mesh = benchmarkMesh(name);
    const Volume volume = bricksAbout(mesh.bounds());
    Samples samples;
    const double milliseconds = medianMilliseconds(device, [&] {
        samples = {};
        samples = sampleVolume(device, mesh, volume, {.spacing = 0.00158, .interpolation = Interpolation::Nearest});
    });
    const size_t count = samples.triangles.size();
    require(count >= 100'000'000 && count < 103'000'000 && samples.outside == 0,
            std::format("{} samples are about 100 million, with none outside", count));
    require(samples.triangles.at(count - 1) == mesh.triangles.size() - 1, "the last triangle comes last");
    for (size_t sample = 0; sample < count; sample += count / 997) {
        const DVec3 index = (DVec3(samples.points.positions.at(sample)) - mesh.bounds().low) / volume.spacing;
        const DVec3 error = glm::mod(DVec3(levelsOf(samples.points.colors.at(sample))) - index + 128.0, 256.0) - 128.0;
        require(glm::all(glm::lessThan(glm::abs(error), DVec3(0.501))), "a sample has the nearest stored colour");
    }
    return milliseconds;
}

[[maybe_unused]] const bool added = addCase("sample-volume/100M", sampleBricks);

} // namespace
} // namespace warpbench::bench
